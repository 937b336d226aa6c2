/** The Cloudflare Worker. */
import { jsonText } from '../../http/json.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { SHORTEST_SECRET } from '../root-secret.ts';
import type { Env } from './env.ts';
import { appOf, listOf, locationOf } from './front.ts';

export { SimList } from './sim-list.ts';
export { SimObject } from './sim-object.ts';

const NO_SECRET =
  `Obelisk is deployed, but lets nobody in until it has a secret of at least ${SHORTEST_SECRET} characters. ` +
  "In Cloudflare's dashboard, open this Worker's Settings, then Variables and Secrets, and add a Secret named " +
  'OBELISK_SECRET with a long random password. Then sign in with that password.';

const LOCATIONS = ['wnam', 'enam', 'sam', 'weur', 'eeur', 'apac', 'oc', 'afr', 'me'];

function problemWith({ OBELISK_SECRET: secret = '', ...env }: Env): Refusal | undefined {
  if (secret.trim().length < SHORTEST_SECRET) return refuse('no-secret', NO_SECRET);
  return LOCATIONS.includes(locationOf(env))
    ? undefined
    : refuse('bad-location', `The variable OBELISK_LOCATION must be one of: ${LOCATIONS.join(', ')}.`);
}

export default {
  async fetch(request, env) {
    const problem = problemWith(env);
    if (problem) return jsonText(JSON.stringify({ ok: false, error: problem.error, message: problem.message }), 503);
    // The free plan gives this Worker 10 ms of processor time, which is too little to read a file. An object has 30 s.
    const isImport = request.method === 'POST' && new URL(request.url).pathname === '/api/sims/import';
    return (isImport ? listOf(env) : appOf(env)).fetch(request);
  },
} satisfies ExportedHandler<Env>;
