/** Queries behind the staff's lists. Searches use `instr`: a Durable Object refuses a LIKE pattern over 50 bytes. */
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { query } from './query.ts';

export interface Page {
  before: number;
  limit: number;
}

type Search = Page & { text: string };

const holds = (text: string, ...columns: string[]): Expression<SqlBool> =>
  sql`(${sql.join(
    columns.map((column): RawBuilder<unknown> => sql`instr(lower(${sql.ref(column)}), lower(${text})) > 0`),
    sql` OR `,
  )})`;

export const openCalls = query((db) => db.selectFrom('calls').selectAll().where('closedAt', 'is', null));

export const auditPage = query((db, p: Search) =>
  db
    .selectFrom('audit')
    .selectAll()
    .where('n', '<', p.before)
    .where(holds(p.text, 'name', 'action', 'target', 'detail'))
    .orderBy('n', 'desc')
    .limit(p.limit),
);

/** `npc` is 0 or 1, or -1 for both. */
export const charactersPage = query((db, p: Search & { npc: number }) =>
  db
    .selectFrom('characters')
    .leftJoin('people', 'people.avatar', 'characters.avatar')
    .selectAll('characters')
    .where('n', '<', p.before)
    .where('deletedAt', 'is', null)
    .where(sql<SqlBool>`${p.npc} IN (-1, npc)`)
    .where(holds(p.text, 'characters.name', 'characters.avatar', 'characters.username', 'people.username'))
    .orderBy('n', 'desc')
    .limit(p.limit),
);

export const peoplePage = query((db, p: { text: string; offset: number; limit: number }) =>
  db
    .selectFrom('people')
    .selectAll()
    .where((eb) =>
      eb.or([
        holds(p.text, 'people.avatar', 'people.username'),
        eb.exists(
          eb
            .selectFrom('characters')
            .select('n')
            .whereRef('characters.avatar', '=', 'people.avatar')
            .where(holds(p.text, 'characters.name')),
        ),
      ]),
    )
    .orderBy('createdAt', 'desc')
    .orderBy('avatar')
    .limit(p.limit)
    .offset(p.offset),
);

/** `enroll` is 1 for enrollment keys, 0 for the others, or -1 for both. */
export const keysPage = query((db, p: { text: string; enroll: number; offset: number; limit: number }) =>
  db
    .selectFrom('keys')
    .leftJoin('people', 'people.avatar', 'keys.owner')
    .selectAll('keys')
    .where(sql<SqlBool>`${p.enroll} IN (-1, kind = 'enroll')`)
    .where(holds(p.text, 'id', 'owner', 'people.username'))
    .orderBy('keys.createdAt', 'desc')
    .orderBy('id')
    .limit(p.limit)
    .offset(p.offset),
);

export const anyKeyOfKind = query((db, p: { kind: 'hud' }) =>
  db.selectFrom('keys').select('id').where('kind', '=', p.kind).limit(1),
);

export const allStaff = query((db) => db.selectFrom('staff').selectAll().orderBy('createdAt', 'desc'));

export const ledgerSince = query((db, p: { since: number }) =>
  db
    .selectFrom('ledger')
    .innerJoin('characters', 'characters.id', 'ledger.holder')
    .select(['at', 'amount', 'holder as character', 'avatar'])
    .where('thing', '=', 'xp')
    .where('at', '>=', p.since)
    .where('scene', 'is not', null),
);

export const scenesSince = query((db, p: { since: number }) =>
  db
    .selectFrom('scenes')
    .select(['openedAt', 'kind'])
    .where('kind', 'in', ['fight', 'table'])
    .where('openedAt', '>=', p.since),
);
