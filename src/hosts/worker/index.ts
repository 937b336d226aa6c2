/** The Cloudflare Worker: the panel, the server's own routes, and the way to each sim's Durable Object. */
import { frontApp } from '../../http/app.ts';
import type { Host } from '../../http/host.ts';
import { jsonText } from '../../http/json.ts';
import { PANEL_HEADERS, PANEL_PATH } from '../../http/panel-headers.ts';
import { SHORTEST_SECRET, sameSecret } from '../root-secret.ts';
import { type Env, report } from './env.ts';
import { IMPORT_PATH } from './sim-object.ts';

export { SimList } from './sim-list.ts';
export { SimObject } from './sim-object.ts';

const NO_SECRET =
  `Obelisk is deployed, but lets nobody in until it has a secret of at least ${SHORTEST_SECRET} characters. ` +
  "In Cloudflare's dashboard, open this Worker's Settings, then Variables and Secrets, and add a Secret named " +
  'OBELISK_SECRET with a long random password. Then open this address again, and sign in with that password.';

function simsOf(env: Env): Host['sims'] {
  const object = (id: string) => env.SIMS.getByName(id);
  const list = () => env.SIM_LIST.getByName('sims');
  return {
    get: (id) => ({ handle: (request) => object(id).fetch(request) }),
    // The id is listed first, so that a failure in between cannot leave a sim that nobody can find.
    async create(about) {
      await list().add(about.id);
      return object(about.id).found(about);
    },
    async import(id, body) {
      await list().add(id);
      return (await object(id).fetch(`https://sim${IMPORT_PATH}${id}`, { method: 'POST', body })).json();
    },
    async list() {
      const found = await Promise.all((await list().ids()).map((id) => object(id).about()));
      return found.filter((about) => about !== undefined);
    },
    async delete(id) {
      const erased = await object(id).erase();
      if (erased) await list().remove(id);
      return erased;
    },
  };
}

const apps = new WeakMap<Env, ReturnType<typeof frontApp>>();

function appOf(env: Env, secret: string): ReturnType<typeof frontApp> {
  const admits = (code: string): boolean => sameSecret(code, secret);
  const app = apps.get(env) ?? frontApp({ secret, admits, now: () => Date.now(), report, sims: simsOf(env) });
  apps.set(env, app);
  return app;
}

async function panelFile(env: Env, request: Request): Promise<Response | undefined> {
  const file = await env.PANEL.fetch(request);
  if (file.status === 404) return undefined;
  const response = new Response(file.body, file);
  for (const [name, value] of Object.entries(PANEL_HEADERS)) response.headers.set(name, value);
  return response;
}

export default {
  async fetch(request, env) {
    const secret = env.OBELISK_SECRET ?? '';
    const forPanel = ['GET', 'HEAD'].includes(request.method) && PANEL_PATH.test(new URL(request.url).pathname);
    if (secret.trim().length < SHORTEST_SECRET) {
      return forPanel
        ? new Response(NO_SECRET, { status: 503, headers: PANEL_HEADERS })
        : jsonText(JSON.stringify({ ok: false, error: 'no-secret', message: NO_SECRET }), 503);
    }
    return (forPanel && (await panelFile(env, request))) || appOf(env, secret).fetch(request);
  },
} satisfies ExportedHandler<Env>;
