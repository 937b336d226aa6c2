/** Finding a player. One who was imported by username and has had no HUD goes by that username in place of a UUID. */

import { isRefusal, refuse } from '../../shared/refusal.ts';
import { TextIndex } from '../../shared/text-index.ts';
import { everyCharacter, everyPlayer } from '../../store/lists.ts';
import { rewordBan } from '../../store/people.ts';
import { query, textsIn } from '../../store/query.ts';
import { cached, type Store } from '../../store/store.ts';
import type { Character, Person, Work } from '../work.ts';
import { charactersOfPlayer, playerNamed, uuid } from './characters.ts';
import { personalData, textsWithin } from './personal-data.ts';
import { newPerson } from './presence.ts';

export const NO_SUCH_PLAYER = refuse('not-found', 'This sim knows no such avatar.');

export const awaitsHud = ({ avatar }: Pick<Person, 'avatar'>): boolean => !uuid.safeParse(avatar).success;

export const charactersOfPerson = ({ sim }: Work, person: Person): Character[] =>
  charactersOfPlayer(sim, awaitsHud(person) ? { username: person.avatar } : { avatar: person.avatar });

/** By UUID or username. One who awaits a HUD has no row until `personOf` makes it, as for a ban. */
export function findPlayer(work: Work, text: string): Person | undefined {
  const player = playerNamed(work.sim, text);
  if (!player || isRefusal(player)) return undefined;
  if (player.avatar !== undefined) return work.person(player.avatar);
  const [first] = charactersOfPlayer(work.sim, player);
  return work.person(player.username) ?? (first && newPerson(player.username, first.createdAt));
}

/** `ann.smith` is also looked for as `Ann Smith`. */
export const spellingsOf = (username: string | null): string[] =>
  username === null ? [] : [username, username.replace('.', ' ')];

personalData({
  texts: {
    where: "A ban's reason",
    all: ({ sim }) => textsIn(sim.sql, 'people', 'banned'),
    rewrite: ({ sim }, from, to) => rewordBan(sim.sql, from, to),
  },
});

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
const livingSheets = query((db) => db.selectFrom('characters').select('sheet').where('deletedAt', 'is', null));

personalData({
  texts: {
    where: "A character's sheet",
    all: ({ sim }) => [
      ...new Set(livingSheets.all(sim.sql, {}).flatMap(({ sheet }) => textsWithin(JSON.parse(sheet)))),
    ],
  },
});
