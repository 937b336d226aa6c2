/** Queries behind the staff's lists. Searches use `instr`: a Durable Object refuses a LIKE pattern over 50 bytes. */
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { type Query, query } from './query.ts';
import type { Row } from './tables.ts';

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

const characterPageWhere = (condition: string): Query<Page, Row<'characters'> & { player: string | null }> =>
  query((db, p: Page) =>
    db
      .selectFrom('characters')
      .leftJoin('people', 'people.avatar', 'characters.avatar')
      .selectAll('characters')
      .select('people.username as player')
      .where('n', '<', p.before)
      .where('deletedAt', 'is', null)
      .where(sql<SqlBool>`${sql.raw(condition)} AND NOT placeholder AND NOT monster`)
      .orderBy('n', 'desc')
      .limit(p.limit),
  );

/** A query for each, since SQLite uses a partial index only where it can see that the condition holds. */
export const charactersPage = {
  any: characterPageWhere('TRUE'),
  npcs: characterPageWhere('npc = 1'),
  players: characterPageWhere('npc = 0'),
};

/** What a search looks in, newest first. */
export const everyCharacter = query((db) =>
  db
    .selectFrom('characters')
    .leftJoin('people', 'people.avatar', 'characters.avatar')
    .select(['n', 'id', 'npc', 'name', 'characters.avatar', 'characters.username', 'people.username as player'])
    .where('deletedAt', 'is', null)
    .where(sql<SqlBool>`NOT placeholder AND NOT monster`)
    .orderBy('n', 'desc'),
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

/** The first of `everyPlayer`, by index. One who has had no HUD may be there twice. */
export const newestPlayers = query((db, p: { limit: number }) =>
  db
    .selectFrom('people')
    .select(['avatar', 'createdAt as since'])
    .unionAll(
      db
        .selectFrom('characters')
        .select([sql<string>`username`.as('avatar'), 'createdAt as since'])
        .where('username', 'is not', null)
        .where('deletedAt', 'is', null)
        .where(sql<SqlBool>`n = (
          SELECT n FROM characters AS own WHERE own.username = characters.username AND deletedAt IS NULL ORDER BY n LIMIT 1
        )`),
    )
    .orderBy('since', 'desc')
    .orderBy('avatar')
    .limit(p.limit),
);

type KeySearch = { text: string; offset: number; limit: number };

const keyPageWhere = (condition: string): Query<KeySearch, Row<'keys'>> =>
  query((db, p: KeySearch) =>
    db
      .selectFrom('keys')
      .leftJoin('people', 'people.avatar', 'keys.owner')
      .selectAll('keys')
      .where(sql.raw<SqlBool>(condition))
      .where(holds(p.text, 'id', 'owner', 'people.username'))
      .orderBy('keys.createdAt', 'desc')
      .orderBy('id')
      .limit(p.limit)
      .offset(p.offset),
  );

export const keysPage = {
  any: keyPageWhere('TRUE'),
  // An enrollment key has no owner, which an index can find.
  enrollment: keyPageWhere("owner IS NULL AND kind = 'enroll'"),
  devices: keyPageWhere("kind != 'enroll'"),
};

export const anyKeyOfKind = query((db, p: { kind: 'hud' }) =>
  db.selectFrom('keys').select('id').where('kind', '=', p.kind).limit(1),
);

export const allStaff = query((db) => db.selectFrom('staff').selectAll().orderBy('createdAt', 'desc'));
