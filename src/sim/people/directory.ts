/** Searching all characters and players. */
import { TextIndex } from '../../shared/text-index.ts';
import { everyCharacter, everyPlayer } from '../../store/lists.ts';
import { cached, type Store } from '../../store/store.ts';
import { spellingsOf } from './players.ts';

function directory<Row>(
  load: (store: Store) => Row[],
  textsOf: (row: Row) => (string | null)[],
): (store: Store, typed: string) => Row[] {
  const indexed = cached((store) => {
    const rows = load(store);
    return { rows, index: new TextIndex(rows, textsOf) };
  });
  return (store, typed) => indexed(store).index.find(typed);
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
