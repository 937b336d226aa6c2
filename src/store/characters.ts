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

export function insertCharacter(store: Store, made: Omit<Character, 'likeness' | 'renamedAt' | 'monster'>): Character {
  const character = { ...made, likeness: likenessOf(made.name), renamedAt: null, monster: 0 as const };
  characters.insert(store, character);
  return character;
}

export const updateCharacter = (store: Store, id: CharacterId, changes: Partial<Character>): void =>
  characters.update(store, { id }, changes.name ? { ...changes, likeness: likenessOf(changes.name) } : changes);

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
    .where('npc', '=', sql.lit(1 as const))
    .where('ruleset', '=', p.ruleset)
    .where(sql<boolean>`(NOT monster OR id IN (SELECT character FROM members WHERE engaged = 1))`)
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
    .select('id')
    .where('deletedAt', 'is', null)
    .where(sql<number>`instr(sheet, ${p.quoted})`, '>', sql.lit(0)),
);
