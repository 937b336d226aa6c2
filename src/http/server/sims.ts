/** Founding, importing and deleting sims. */

import { z } from 'zod';
import { DAY_MS } from '../../shared/calendar.ts';
import { id, words } from '../../shared/input.ts';
import { isPrivate } from '../../shared/private-address.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { scriptAddress } from '../../shared/script-address.ts';
import { type Standing, standingsIn } from '../../sim/restore/standing.ts';
import type { Imported } from '../../sim/restore/take-in.ts';
import { IMPORT_LIMITS } from '../../store/export-file.ts';
import { deletedNote, type Host, noSuchSim, originOf, SIM_NAME, simExists, standingNote } from '../host.ts';
import { DONE, whole } from '../route.ts';
import { twinOf } from './practice-twin.ts';
import { type ServerCall, serverRoute, type Upload } from './route.ts';

/** Short enough that its practice sim's id is an id too. */
const simId = id.max(50).refine((text) => text !== 'import', 'is a reserved word');

export const newSim = z.strictObject({ id: simId, name: words(60), practice: z.boolean().default(false) });

const deleteSim = z.object({
  confirm: z.string().max(64).describe("The sim's id again"),
  keepPractice: z
    .enum(['true', 'false'])
    .optional()
    .describe('Leave its practice twin, since a backup is to take its place'),
});

/** Longer than a server keeps the backups of a sim that is deleted. */
const KEEP_STANDING_MS = 30 * DAY_MS;

/** That of the sim itself is read from it while it can be, and is otherwise as it was last noted. */
async function standingsOf(host: Host, id: string): Promise<Standing[]> {
  const present = (await host.sims.standing(id)) ?? (await host.notes.get(standingNote(id)));
  return standingsIn(present, await host.notes.get(deletedNote(id)));
}

/** An owner who tries out many sims under one id needs only the last few remembered. */
const MOST_DELETED = 10;

const noteDeleted = (host: Host, id: string, standings: Standing[]): void | Promise<void> =>
  host.notes.set(deletedNote(id), standings.slice(0, MOST_DELETED), host.now() + KEEP_STANDING_MS);

export async function bringIn(
  host: Host,
  request: Request,
  { heading, file }: Upload,
  mending = false,
): Promise<Imported | Refusal> {
  const address = scriptAddress.safeParse(host.publicUrl ?? originOf(request)).data;
  const standings = await standingsOf(host, heading.id);
  const imported = await host.sims.import(heading.id, file, {
    exportedAt: Date.parse(heading.exportedAt ?? '') || 0,
    address: address && !isPrivate(address) ? address : null,
    standings,
    mending,
  });
  if (isRefusal(imported) || standings.length === 0) return imported;
  // What was known of this sim is now in it, where erasing reaches it.
  const identity = (await host.sims.standing(heading.id))?.identity;
  await noteDeleted(
    host,
    heading.id,
    standings.filter((standing) => standing.identity !== identity),
  );
  return imported;
}

async function remove(host: Host, id: string): Promise<boolean> {
  const standings = await standingsOf(host, id);
  if (!(await host.sims.delete(id))) return false;
  await noteDeleted(host, id, standings);
  return true;
}

export const simsRoutes = [
  serverRoute({
    method: 'GET',
    path: '/api/sims',
    access: 'server owner',
    summary: 'Every sim that can be opened',
    handle: async ({ host }) => whole(await host.sims.list()),
  }),
  serverRoute({
    method: 'POST',
    path: '/api/sims',
    access: 'server owner',
    summary: 'Found a sim, and get its enrollment key',
    body: newSim,
    status: 201,
    async handle({ host, body }) {
      const enrollKey = await host.sims.create(body);
      return enrollKey ? { ...body, enrollKey } : simExists(body.id);
    },
  }),
  serverRoute({
    method: 'POST',
    path: '/api/sims/import',
    access: 'server owner',
    summary: 'Make a sim from its export, wholly or not at all. Revocations and bans that this server knew of stay',
    upload: { type: 'application/x-ndjson', bytes: IMPORT_LIMITS.file },
    status: 201,
    handle: ({ host, request, body }: ServerCall<Upload>) => bringIn(host, request, body),
  }),
  serverRoute({
    method: 'DELETE',
    path: '/api/sims/:sim',
    access: 'server owner',
    summary: 'Delete a sim and all that is in it, and its practice twin',
    query: deleteSim,
    async handle({ host, sim, query }) {
      if (query.confirm !== sim) return invalid('confirm', "must be the sim's id");
      if (!SIM_NAME.test(sim) || !(await remove(host, sim))) return noSuchSim(sim);
      if (
        query.keepPractice !== 'true' &&
        (await host.sims.list()).some(({ id, practice }) => practice && id === twinOf(sim))
      )
        await remove(host, twinOf(sim));
      return DONE;
    },
  }),
] as const;
