/** Bringing back a deleted character, for 30 days. */
import { z } from 'zod';
import { pageBefore, pageQuery, route } from '../../http/route.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import type { Feature } from '../../sim/feature.ts';
import { showCharacter } from '../../sim/people/characters.ts';
import { deletedLately, RESTORABLE_MS, restoreCharacter } from './restoring.ts';
import { usesOf } from './uses.ts';

const routes = [
  route({
    method: 'GET',
    path: '/deleted-characters',
    access: 'dm',
    summary: 'The characters that were deleted in the last 30 days, and can be restored',
    query: pageQuery,
    handle: ({ sim, work, query }) =>
      pageBefore(
        query,
        (page) => deletedLately.all(sim.sql, { ...page, since: work.now - RESTORABLE_MS }),
        (row) => Object.assign(showCharacter(work, row), { deletedAt: row.deletedAt ?? 0 }),
      ),
  }),
  route({
    method: 'POST',
    path: '/characters/:id/restore',
    access: 'admin',
    summary: 'Bring back a character that was deleted in the last 30 days, with its pack',
    body: z.strictObject({ reason }),
    handle({ work, params, body, log }) {
      const deleted = work.character(params.id);
      if (!deleted) return refuse('not-found', `There is no character "${params.id.slice(0, 64)}".`);
      const restored = restoreCharacter(work, deleted, body.reason);
      if (isRefusal(restored)) return restored;
      log('Restored a character', restored.id, body.reason);
      return showCharacter(work, restored);
    },
  }),
] as const;

export const undelete = { name: 'Deleted characters', routes, usesOf } satisfies Feature;
