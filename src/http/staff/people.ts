/** Avatars: their characters, their alts, bans, and erasing them. */
import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { randomHex } from '../../sim/crypto.ts';
import { dailyActivity } from '../../sim/people/activity.ts';
import { checkNotEngaged, type ShownCharacter, showCharacter, uuid } from '../../sim/people/characters.ts';
import { erasePerson } from '../../sim/people/erase.ts';
import { changePerson, type Person } from '../../sim/people/presence.ts';
import type { Work } from '../../sim/work.ts';
import { peoplePage } from '../../store/lists.ts';
import { mergePersons } from '../../store/people.ts';
import { select } from '../../store/query.ts';
import { DONE, pageAt, route, searchQuery, whole } from '../route.ts';

interface ShownPerson
  extends Pick<Person, 'avatar' | 'username' | 'status' | 'banned' | 'seenAt' | 'createdAt' | 'zone'> {
  characters: ShownCharacter[];
}

function showPerson(work: Work, { avatar, username, status, banned, seenAt, createdAt, zone }: Person): ShownPerson {
  return {
    avatar,
    username,
    status,
    banned,
    seenAt,
    createdAt,
    zone,
    characters: work.charactersOf(avatar).map((one) => showCharacter(work, one)),
  };
}

function withPerson<Result>(work: Work, avatar: string, handle: (person: Person) => Result): Result | Refusal {
  const person = work.person(avatar.toLowerCase());
  return person ? handle(person) : refuse('not-found', 'This sim knows no such avatar.');
}

export const peopleRoutes = [
  route({
    method: 'GET',
    path: '/people',
    access: 'dm',
    summary: "Avatars. Search by username, UUID or a character's name",
    query: searchQuery,
    handle: ({ sim, work, query }) =>
      pageAt(
        query,
        (page) => peoplePage.all(sim.sql, { ...page, text: query.q }),
        (person) => showPerson(work, person),
      ),
  }),
  route({
    method: 'GET',
    path: '/people/:avatar',
    access: 'dm',
    summary: 'One avatar, with its linked alts',
    handle: ({ sim, work, params }) =>
      withPerson(work, params.avatar, (person) => ({
        ...showPerson(work, person),
        alts: select(sim.sql, 'people', { person: person.person }).flatMap(({ avatar, username }) =>
          avatar === person.avatar ? [] : { avatar, username },
        ),
      })),
  }),
  route({
    method: 'PUT',
    path: '/people/:avatar/ban',
    access: 'admin',
    summary: "Refuse all of an avatar's requests, and tell them why",
    body: z.object({ reason }),
    handle: ({ sim, work, params, body, log }) =>
      withPerson(work, params.avatar, (person) => {
        changePerson(sim, person, { banned: body.reason });
        log('Banned', person.avatar, body.reason);
        return DONE;
      }),
  }),
  route({
    method: 'DELETE',
    path: '/people/:avatar/ban',
    access: 'admin',
    summary: 'Lift a ban',
    handle: ({ sim, work, params, log }) =>
      withPerson(work, params.avatar, (person) => {
        changePerson(sim, person, { banned: null });
        log('Lifted a ban', person.avatar);
        return DONE;
      }),
  }),
  route({
    method: 'POST',
    path: '/people/:avatar/alts',
    access: 'admin',
    summary: 'Link another avatar as the same person, so that only one of them can join a fight',
    body: z.object({ avatar: uuid }),
    handle: ({ sim, work, params, body, log }) =>
      withPerson(work, params.avatar, (person) =>
        withPerson(work, body.avatar, (alt) => {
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
        changePerson(sim, person, { person: randomHex(8) });
        log('Unlinked an alt', person.avatar);
        return DONE;
      }),
  }),
  route({
    method: 'DELETE',
    path: '/people/:avatar',
    access: 'admin',
    summary: "Erase a person: their UUID, username, position, keys and characters' names. Old fights still verify",
    handle: ({ sim, work, params, log }) =>
      withPerson(work, params.avatar, (person) => {
        const busy = work
          .charactersOf(person.avatar)
          .map((character) => checkNotEngaged(work, character))
          .find(isRefusal);
        if (busy) return refuse(busy.error, 'They are in a fight or at a table. Remove them from it first.');
        erasePerson(sim, person);
        log('Erased a person', '');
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
