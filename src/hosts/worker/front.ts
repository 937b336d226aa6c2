import { frontApp } from '../../app/front.ts';
import type { Host } from '../../http/host.ts';
import { Throttle } from '../../sim/throttle.ts';
import { sameSecret } from '../root-secret.ts';
import { type Env, report } from './env.ts';
import { IMPORT_PATH } from './sim-object.ts';

/** An object stays where it is first made, which would otherwise be near the owner. Second Life runs in Oregon. */
export const locationOf = (env: Pick<Env, 'OBELISK_LOCATION'>) =>
  (env.OBELISK_LOCATION?.trim().toLowerCase() || 'wnam') as DurableObjectLocationHint;

const FREE_ROWS_A_DAY = 100_000;

export const listOf = (env: Env) => env.SIM_LIST.getByName('sims');

const notesOf = (env: Env): Host['notes'] => ({
  get: async (name) => JSON.parse((await listOf(env).note(name)) ?? 'null') ?? undefined,
  set: (name, value, until) => listOf(env).keepNote(name, JSON.stringify(value), until),
});

function simsOf(env: Env): Host['sims'] {
  const object = (id: string) => env.SIMS.getByName(id, { locationHint: locationOf(env) });
  const list = () => listOf(env);
  return {
    get: (id) => ({ handle: (request) => object(id).fetch(request) }),
    // The id is listed first, so that a failure in between cannot leave a sim that nobody can find.
    async create(about) {
      await list().add(about.id);
      return object(about.id).found(about);
    },
    async import(id, body, provenance) {
      await list().add(id);
      const sim = object(id);
      const ticket = await sim.expectImport(provenance);
      return (await sim.fetch(`https://sim${IMPORT_PATH}${id}?${ticket}`, { method: 'POST', body })).json();
    },
    standing: (id) => object(id).standing(),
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

const throttle = new Throttle();
const apps = new WeakMap<Env, ReturnType<typeof frontApp>>();

export function appOf(env: Env): ReturnType<typeof frontApp> {
  const secret = env.OBELISK_SECRET ?? '';
  const admits = (code: string): boolean => sameSecret(code, secret);
  const app =
    apps.get(env) ??
    frontApp({
      secret,
      admits,
      now: () => Date.now(),
      report,
      publicUrl: env.OBELISK_PUBLIC_URL || undefined,
      sims: simsOf(env),
      notes: notesOf(env),
      throttle,
      freeRowsADay: FREE_ROWS_A_DAY,
    });
  apps.set(env, app);
  return app;
}
