/** The keys that sign in-world requests. */
import { z } from 'zod';
import { refuse } from '../../shared/refusal.ts';
import { currentEnrollKey, revokeKey, rotateEnrollKey } from '../../sim/devices/keys.ts';
import { keysPage } from '../../store/lists.ts';
import { find, select } from '../../store/query.ts';
import { pageAt, route, searchQuery } from '../route.ts';

export const keyRoutes = [
  route({
    method: 'GET',
    path: '/keys',
    access: 'admin',
    evenIfMoved: true,
    summary: "Keys, without their secrets. Search by id, or by the owner's username or UUID",
    query: searchQuery.extend({ enroll: z.enum(['true', 'false']).optional() }),
    handle: ({ sim, query, work }) =>
      pageAt(
        query,
        (page) =>
          keysPage[query.enroll ? (query.enroll === 'true' ? 'enrollment' : 'devices') : 'any'].all(sim.sql, {
            ...page,
            text: query.q,
          }),
        ({ id, kind, owner, parent, createdAt, revokedAt, staff }) => {
          return {
            id,
            kind,
            owner,
            username: owner && (work.person(owner)?.username ?? null),
            parent,
            createdAt,
            revokedAt,
            staff,
            current: id === sim.meta('enrollKey'),
          };
        },
      ),
  }),
  route({
    method: 'POST',
    path: '/keys/rotate',
    access: 'admin',
    summary: 'Make a new enrollment key. The old one works on until it is revoked',
    status: 201,
    handle({ sim, log }) {
      const enrollKey = rotateEnrollKey(sim);
      log('Rotated the enrollment key', enrollKey.key);
      return { enrollKey };
    },
  }),
  route({
    method: 'POST',
    path: '/keys/:id/revoke',
    access: 'admin',
    evenIfMoved: true,
    summary:
      'Revoke a key; with `enrolled`, also every key that it enrolled. The current enrollment key is replaced by a new one',
    body: z.strictObject({ enrolled: z.boolean().default(false) }),
    handle({ sim, params: { id }, body, log }) {
      const key = find(sim.sql, 'keys', { id });
      if (!key) return refuse('not-found', 'There is no such key.');
      const live = [key, ...(body.enrolled ? select(sim.sql, 'keys', { parent: id }) : [])].filter(
        ({ revokedAt }) => revokedAt === null,
      );
      for (const one of live) revokeKey(sim, one.id);
      // The owner goes in the log, since a revoked key is pruned in time.
      const whose = key.owner ? `The ${key.kind === 'hud' ? 'HUD' : key.kind} of ${key.owner}` : 'An enrollment key';
      if (live.length > 0) log('Revoked a key', id, body.enrolled ? `${whose}, with those it enrolled` : whose);
      if (!currentEnrollKey(sim)) log('Rotated the enrollment key', rotateEnrollKey(sim).key);
      return { revoked: live.length };
    },
  }),
] as const;
