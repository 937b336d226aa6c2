/** Searching all characters and players. */
import { TextIndex } from '../../shared/text-index.ts';
import { clearWithCharacters } from '../../store/characters.ts';
import { everyCharacter, everyPlayer } from '../../store/lists.ts';
import { clearWithPeople } from '../../store/people.ts';
import { Cache, type Store } from '../../store/store.ts';
import { spellingsOf } from './players.ts';

function directory<Row>(
  load: (store: Store) => Row[],
  textsOf: (row: Row) => (string | null)[],
): (store: Store, typed: string) => Row[] {
  const index = new Cache((store, _: undefined) => new TextIndex(load(store), textsOf));
  clearWithCharacters(index, ['name', 'avatar', 'username', 'npc', 'placeholder', 'createdAt', 'deletedAt']);
  clearWithPeople(index, ['avatar', 'username', 'createdAt']);
  return (store, typed) => index.get(store, undefined).find(typed);
}

/** Newest first. */
export const searchCharacters = directory(
  (store) => everyCharacter.all(store, {}),
  ({ name, avatar, username, player }) => [name, avatar, ...spellingsOf(player ?? username)],
);

/** Newest first. One who has had no HUD may be there twice. */
export const searchPlayers = directory(
  (store) => everyPlayer.all(store, {}),
  ({ avatar, username, names }) => [avatar, names, ...spellingsOf(username)],
);
