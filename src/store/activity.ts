/** Queries behind the activity chart. Each reads only the days that it is asked for. */
import { sql } from 'kysely';
import type { AvatarId } from '../shared/ids.ts';
import { query } from './query.ts';

const EARNED = sql<boolean>`thing = 'xp' AND amount > 0 AND scene IS NOT NULL`;

export const xpSince = query((db, p: { since: number }) =>
  db
    .selectFrom('ledger')
    .innerJoin('characters', 'characters.id', 'ledger.holder')
    .select(['at', 'amount', 'holder', 'avatar'])
    .where('at', '>=', p.since)
    .where(EARNED),
);

/** By each character's own rows, from the ledger's first row of that time on. */
export const xpOfAvatarSince = query((db, p: { since: number; avatar: AvatarId }) =>
  db
    .selectFrom('characters')
    .crossJoin('ledger')
    .select(['at', 'amount', 'holder', 'avatar'])
    .where('avatar', '=', p.avatar)
    .whereRef('holder', '=', 'characters.id')
    .where(
      'ledger.n',
      '>=',
      db.selectFrom('ledger').select('n').where('at', '>=', p.since).orderBy('at').limit(sql.lit(1)),
    )
    .where(EARNED),
);

export const openingsSince = query((db, p: { since: number }) =>
  db
    .selectFrom('scenes')
    .select(['openedAt', 'kind'])
    .where('kind', '!=', sql.lit('aside' as const))
    .where('openedAt', '>=', p.since),
);
