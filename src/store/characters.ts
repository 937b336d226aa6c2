/** Owns `characters`. */
import { sql } from 'kysely';
import type { AvatarId, CharacterId, KeyId } from '../shared/ids.ts';
import { likenessOf } from '../shared/likeness.ts';
import { query, rows, select } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type Character = Row<'characters'>;

const characters = ownTable('characters');

export const findCharacter = characters.rowsBy('id');

/** Those of a sheet that refer to the map or a catalog, or that decide which moves it has. To change them takes a migration. */
export const BUILD_FIELDS = 'class race level template moves used weapon weapons faction guardOf rulerOf'.split(' ');

const buildOf = (sheet: object): string =>
  JSON.stringify(Object.fromEntries(BUILD_FIELDS.map((field) => [field, Reflect.get(sheet, field) ?? undefined])));

type Derived = 'likeness' | 'sheet' | 'build';

export function insertCharacter(
  store: Store,
  made: Omit<Character, Derived | 'renamedAt' | 'monster'>,
  sheet: object,
): Character {
  const derived = { likeness: likenessOf(made.name), sheet: JSON.stringify(sheet), build: buildOf(sheet) };
  const character = { ...made, ...derived, renamedAt: null, monster: 0 as const };
  characters.insert(store, character);
  return character;
}

export const updateCharacter = (store: Store, id: CharacterId, changes: Partial<Omit<Character, Derived>>): void =>
  characters.update(store, { id }, changes.name ? { ...changes, likeness: likenessOf(changes.name) } : changes);

/** The build is written only if it has changed, so a hit leaves its index alone. */
export function writeSheet(store: Store, id: CharacterId, value: object, sheet = JSON.stringify(value)): void {
  const build = buildOf(value);
  characters.update(store, { id }, build === findCharacter(store, id)?.build ? { sheet } : { sheet, build });
}

export type Build = Pick<Character, 'ruleset' | 'build'> & { count: number };

/** A monster has no use for what changes after its fight began. */
const IS_LIVE = sql<boolean>`deletedAt IS NULL AND NOT monster`;

export const countsByBuild = query((db) =>
  db
    .selectFrom('characters')
    .select(['ruleset', 'build', sql<number>`count(1)`.as('count')])
    .where(IS_LIVE)
    .groupBy(['ruleset', 'build'])
    .orderBy(sql`min(n)`),
);

export const charactersBuilt = query((db, p: Omit<Build, 'count'> & { limit: number }) =>
  db
    .selectFrom('characters')
    .select(['id', 'name'])
    .where('ruleset', '=', p.ruleset)
    .where('build', '=', p.build)
    .where(IS_LIVE)
    .limit(p.limit),
);

const withLikeness = query((db, p: { likeness: string }) =>
  db
    .selectFrom('characters')
    .select('id')
    .where('likeness', '=', p.likeness)
    .where('monster', '=', sql.lit(0 as const))
    .where('deletedAt', 'is', null),
);

/** Those whose names look alike, without the deleted. */
export const idsLike = cached((store, likeness: string) => withLikeness.all(store, { likeness }).map(({ id }) => id));

const everyName = query((db) =>
  db
    .selectFrom('characters')
    .select(['id', 'name'])
    .where('monster', '=', sql.lit(0 as const))
    .where('deletedAt', 'is', null)
    .where('placeholder', '=', sql.lit(0 as const)),
);

/** By id, without the deleted and the placeholders. */
export const namesOfCharacters = cached((store) =>
  Object.fromEntries(everyName.all(store, {}).map(({ id, name }) => [id, { name }])),
);

const everyGame = query((db) =>
  db
    .selectFrom('characters')
    .select('ruleset')
    .distinct()
    .where('deletedAt', 'is', null)
    .where('placeholder', '=', sql.lit(0 as const)),
);

export const gamesPlayed = cached((store) => everyGame.all(store, {}).map(({ ruleset }) => ruleset));

/** The NPCs that were played from this HUD are played from none. */
export const releaseNpcs = (store: Store, key: KeyId): void =>
  characters.update(store, { playedBy: key }, { playedBy: null });

export const lastCharacter = query((db) => db.selectFrom('characters').select('n').orderBy('n', 'desc').limit(rows(1)));

const idsOfAvatar = query((db, p: { avatar: AvatarId }) =>
  db
    .selectFrom('characters')
    .select('id')
    .where('avatar', '=', p.avatar)
    .where('deletedAt', 'is', null)
    .where('placeholder', '=', sql.lit(0 as const))
    .orderBy('n'),
);

/** Oldest first, without the deleted and the placeholders. */
export const characterIdsOf = cached((store, avatar: AvatarId) =>
  idsOfAvatar.all(store, { avatar }).map(({ id }) => id),
);

const withIds = (store: Store, ids: CharacterId[]): Character[] =>
  ids.map((id) => findCharacter(store, id) as Character);

export const charactersOf = (store: Store, avatar: AvatarId): Character[] =>
  withIds(store, characterIdsOf(store, avatar));

const placeholderIds = cached((store, avatar: AvatarId) =>
  select(store, 'characters', { avatar, placeholder: 1 }).map(({ id }) => id),
);

export const placeholdersOf = (store: Store, avatar: AvatarId): Character[] =>
  withIds(store, placeholderIds(store, avatar));

const idsOfNpcs = query((db, p: { ruleset: string }) =>
  db
    .selectFrom('characters')
    .select('id')
    .where(sql<boolean>`n IN (
      SELECT n FROM characters WHERE npc = 1 AND NOT monster
      UNION ALL SELECT n FROM members JOIN characters ON id = character WHERE engaged = 1 AND monster
    )`)
    .where(sql`+ruleset`, '=', p.ruleset)
    .where('deletedAt', 'is', null)
    .orderBy('n'),
);

/** With the monsters that are in a fight now. */
export const npcIdsOf = cached((store, ruleset: string) => idsOfNpcs.all(store, { ruleset }).map(({ id }) => id));

export const npcsOf = (store: Store, ruleset: string): Character[] => withIds(store, npcIdsOf(store, ruleset));

/** Those whose sheets hold a text, without the deleted. It reads every sheet, so it is for rare events. */
export const sheetsNaming = query((db, p: { quoted: string }) =>
  db
    .selectFrom('characters')
    .select(['id', 'monster'])
    .where('deletedAt', 'is', null)
    .where(sql<number>`instr(sheet, ${p.quoted})`, '>', sql.lit(0)),
);
