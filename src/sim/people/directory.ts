/** Searching all characters and players. Staff search again at each key, so the names are read and folded once. */
import { folded } from '../../shared/spelling.ts';
import { clearWithCharacters } from '../../store/characters.ts';
import { everyCharacter, everyPlayer } from '../../store/lists.ts';
import { clearWithPeople } from '../../store/people.ts';
import { Cache, type Store } from '../../store/store.ts';
import { spellingsOf } from './players.ts';

/** The rows with a text that holds what was typed, whatever the case and accents. */
function directory<Row>(
  load: (store: Store) => Row[],
  textsOf: (row: Row) => (string | null)[],
): (store: Store, typed: string) => Row[] {
  // A folded text has no line break, so no match runs from one text into the next.
  const lines = (row: Row): string =>
    textsOf(row)
      .map((text) => folded(text ?? ''))
      .join('\n');
  const listing = new Cache((store, _: undefined) => load(store).map((row) => ({ row, text: lines(row) })));
  clearWithCharacters(listing, ['name', 'avatar', 'username', 'npc', 'placeholder', 'createdAt', 'deletedAt']);
  clearWithPeople(listing, ['avatar', 'username', 'createdAt']);
  return (store, typed) => {
    const wanted = folded(typed);
    return listing
      .get(store, undefined)
      .filter(({ text }) => text.includes(wanted))
      .map(({ row }) => row);
  };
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
