/** Queries that delete what has outlived its use. */
import { query } from './query.ts';

type Before = { before: number };

export const dropOldReplies = query((db, p: Before) => db.deleteFrom('replies').where('at', '<', p.before));

export const dropOldTickets = query((db, p: Before) => db.deleteFrom('tickets').where('expiresAt', '<', p.before));

export const dropOldStones = query((db, p: Before) => db.deleteFrom('stones').where('seenAt', '<', p.before));

/** Lines are in order of time, so the search ends at the first that is kept. */
export const dropOldLines = query((db, p: Before & { last: number }) =>
  db
    .deleteFrom('lines')
    .where((eb) =>
      eb(
        'n',
        '<',
        eb.fn.coalesce(
          eb.selectFrom('lines').select('n').where('at', '>=', p.before).orderBy('n').limit(1),
          eb.val(p.last),
        ),
      ),
    ),
);

export const dropOldPresence = query((db, p: Before) =>
  db
    .updateTable('people')
    .set({ region: null, x: null, y: null, z: null, zone: null, since: null, postedAt: null })
    .where('zone', '>', '')
    .where('seenAt', '<', p.before),
);
