/** Queries behind the staff's lists. Searches use `instr`: a Durable Object refuses a LIKE pattern over 50 bytes. */
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { query } from './query.ts';

export interface Page {
  before: number;
  limit: number;
}

const holds = (text: string, ...columns: string[]): Expression<SqlBool> =>
  sql`(${sql.join(
    columns.map((column): RawBuilder<unknown> => sql`instr(lower(${sql.ref(column)}), lower(${text})) > 0`),
    sql` OR `,
  )})`;

export const openCalls = query((db) => db.selectFrom('calls').selectAll().where('closedAt', 'is', null));

export const auditPage = query((db, p: Page) =>
  db.selectFrom('audit').selectAll().where('n', '<', p.before).orderBy('n', 'desc').limit(p.limit),
);

/** `npc` is 0 or 1, or -1 for both. */
export const charactersPage = query((db, p: Page & { npc: number }) =>
  db
    .selectFrom('characters')
    .leftJoin('people', 'people.avatar', 'characters.avatar')
    .selectAll('characters')
    .select('people.username as player')
    .where('n', '<', p.before)
    .where('deletedAt', 'is', null)
    .where(sql<SqlBool>`${p.npc} IN (-1, npc) AND NOT placeholder`)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

export const characterNames = query((db) =>
  db
    .selectFrom('characters')
    .select(['id', 'name'])
    .where('deletedAt', 'is', null)
    .where(sql<SqlBool>`NOT placeholder`),
);

/** Those whose sheet's JSON has the text anywhere, and so may refer to it. */
export const charactersHolding = query((db, p: { text: string }) =>
  db
    .selectFrom('characters')
    .selectAll()
    .where('deletedAt', 'is', null)
    .where(sql<SqlBool>`instr(sheet, ${p.text}) > 0`)
    .orderBy('n'),
);

const NAMES = sql<string | null>`group_concat(name, ' / ')`.as('names');

/** Everyone with their characters' names, newest first. A player who has had no HUD has their username for an avatar. */
export const everyPlayer = query((db) =>
  db
    .selectFrom('people')
    .leftJoin('characters', (join) =>
      join
        .onRef('characters.avatar', '=', 'people.avatar')
        .on('deletedAt', 'is', null)
        .on(sql<SqlBool>`NOT placeholder`),
    )
    .select(['people.avatar as avatar', 'people.username as username', 'people.createdAt as since', NAMES])
    .groupBy('people.avatar')
    .unionAll(
      db
        .selectFrom('characters')
        .select([sql<string>`username`.as('avatar'), 'username', sql<number>`min(createdAt)`.as('since'), NAMES])
        .where('username', 'is not', null)
        .where('deletedAt', 'is', null)
        .groupBy('username'),
    )
    .orderBy('since', 'desc')
    .orderBy('avatar'),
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
