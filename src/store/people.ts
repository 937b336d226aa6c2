/** Queries on avatars and their characters. */
import { sql } from 'kysely';
import { find, query, rows } from './query.ts';
import type { Sql } from './sql.ts';
import type { Row } from './tables.ts';

export const lastCharacter = query((db) => db.selectFrom('characters').select('n').orderBy('n', 'desc').limit(rows(1)));

/** Without their sheets, so that the answer can be remembered from one move to the next. */
export const characterIdsOf = query((db, p: { avatar: string }) =>
  db.selectFrom('characters').select('id').where('avatar', '=', p.avatar).where('deletedAt', 'is', null).orderBy('n'),
);

export function charactersOf(store: Sql, avatar: string): Row<'characters'>[] {
  return characterIdsOf.all(store, { avatar }).map(({ id }) => find(store, 'characters', { id }) as Row<'characters'>);
}

export const npcsOf = query((db, p: { ruleset: string }) =>
  db
    .selectFrom('characters')
    .selectAll()
    .where('npc', '=', sql.lit(1 as const))
    .where('ruleset', '=', p.ruleset)
    .where('deletedAt', 'is', null)
    .orderBy('n'),
);

export const peopleInZone = query((db, p: { zone: string; seenAfter: number }) =>
  db.selectFrom('people').selectAll().where('zone', '=', p.zone).where('seenAt', '>', p.seenAfter),
);

export const peopleSeen = query((db, p: { seenAfter: number }) =>
  db.selectFrom('people').selectAll().where('zone', '>', '').where('seenAt', '>', p.seenAfter),
);

export const pairedKeys = query((db) =>
  db.selectFrom('keys').select(['id', 'owner', 'staff']).where('staff', '>', '').where('revokedAt', 'is', null),
);
