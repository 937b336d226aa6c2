/** Avatars: their characters, their alts, and bans. */
import { z } from 'zod';
import type { Refusal } from '../../shared/refusal.ts';
import { randomHex } from '../../sim/crypto.ts';
import { dailyActivity } from '../../sim/people/activity.ts';
import { type ShownCharacter, showCharacter, uuid } from '../../sim/people/characters.ts';
import { awaitsHud, charactersOfPerson, findPlayer, NO_SUCH_PLAYER, searchPlayers } from '../../sim/people/players.ts';
import { changePerson, personOf } from '../../sim/people/presence.ts';
import type { Person, Work } from '../../sim/work.ts';
import { newestPlayers } from '../../store/lists.ts';
import { mergePersons } from '../../store/people.ts';
import { select } from '../../store/query.ts';
import { sharePersonal } from '../../store/scenes.ts';
import { DONE, pageAt, route, searchQuery, whole } from '../route.ts';

interface ShownPerson
  extends Pick<Person, 'avatar' | 'username' | 'status' | 'banned' | 'seenAt' | 'createdAt' | 'zone'> {
  characters: ShownCharacter[];
}

function showPerson(work: Work, person: Person): ShownPerson {
  const { avatar, status, banned, seenAt, createdAt, zone } = person;
  return {
    avatar,
    username: awaitsHud(person) ? avatar : person.username,
    status,
    banned,
    seenAt,
    createdAt,
    zone,
    characters: charactersOfPerson(work, person).map((one) => showCharacter(work, one)),
  };
}

/** `text` is a UUID or a username. */
function withPerson<Result>(work: Work, text: string, handle: (person: Person) => Result): Result | Refusal {
  const person = findPlayer(work, text);
  return person ? handle(person) : NO_SUCH_PLAYER;
}

/** For a change, which needs their row to exist. */
const withStoredPerson = <Result>(work: Work, text: string, handle: (person: Person) => Result): Result | Refusal =>
  withPerson(work, text, ({ avatar }) => handle(personOf(work.sim, avatar)));

/** At least the first `count` of them. */
function playersFound({ sim }: Work, typed: string, count: number): string[] {
  const found = typed === '' ? newestPlayers.all(sim.sql, { limit: 2 * count }) : searchPlayers(sim.sql, typed);
  return [...new Set(found.map(({ avatar }) => avatar))];
}

export const peopleRoutes = [
  route({
    method: 'GET',
    path: '/people',
    access: 'dm',
    summary: "Avatars. Search by username, UUID or a character's name",
    query: searchQuery,
    handle: ({ work, query }) =>
      pageAt(
        query,
        ({ offset, limit }) =>
          playersFound(work, query.q, offset + limit)
            .slice(offset, offset + limit)
            .flatMap((avatar) => work.person(avatar) ?? findPlayer(work, avatar) ?? []),
        (person) => showPerson(work, person),
      ),
  }),
  route({
    method: 'GET',
    path: '/people/:avatar',
    access: 'dm',
    summary: 'One avatar, with its linked alts. A username may stand for the UUID, here and below',
    handle: ({ sim, work, params }) =>
      withPerson(work, params.avatar, (person) => ({
        ...showPerson(work, person),
        alts: select(sim.sql, 'people', { person: person.person }).flatMap(({ avatar, username }) =>
          avatar === person.avatar ? [] : { avatar, username },
        ),
      })),
  }),
  route({
    method: 'POST',
    path: '/people/:avatar/alts',
    access: 'admin',
    summary: 'Link another avatar as the same person, so that only one of them can join a fight',
    body: z.object({ avatar: z.string().max(100) }),
    handle: ({ sim, work, params, body, log }) =>
      withStoredPerson(work, params.avatar, (person) =>
        withStoredPerson(work, body.avatar, (alt) => {
          if (alt.person === person.person) return DONE;
          sharePersonal(sim.sql, alt.person, person.person);
          mergePersons(sim.sql, alt.person, person.person);
          log('Linked alts', person.avatar, alt.avatar);
          return DONE;
        }),
      ),
  }),
  route({
    method: 'DELETE',
    path: '/people/:avatar/alts',
    access: 'admin',
    summary: 'Unlink an avatar from its alts',
    handle: ({ sim, work, params, log }) =>
      withPerson(work, params.avatar, (person) => {
        const alone = randomHex(8);
        sharePersonal(sim.sql, person.person, alone);
        changePerson(sim, person, { person: alone });
        log('Unlinked an alt', person.avatar);
        return DONE;
      }),
  }),
  route({
    method: 'GET',
    path: '/activity',
    access: 'dm',
    summary:
      "For each of the last days: the players who earned XP, how much, and the fights and tables opened. With `avatar`, that person's XP alone",
    query: z.object({
      days: z.coerce.number<number | string>().int().min(1).max(366).default(30),
      avatar: uuid.optional(),
    }),
    handle: ({ sim, query }) => whole(dailyActivity(sim, query.days, query.avatar)),
  }),
] as const;
