/** Where each avatar is. It is stored only when it matters, so that an idle poll writes nothing. */

import { updateCharacter } from '../../store/characters.ts';
import { readdressLines } from '../../store/lines.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import {
  findPerson,
  insertPerson,
  mergePersons,
  peopleSeen,
  polls,
  removePerson,
  updatePerson,
} from '../../store/people.ts';
import { find, select } from '../../store/query.ts';
import { sharePersonal } from '../../store/scenes.ts';
import type { Position } from '../../store/tables.ts';
import { isElsewhere, zoneAt } from '../content/atlas.ts';
import { randomHex } from '../crypto.ts';
import { SILENT_AFTER_MS, STORE_AFTER_MS, STORE_POST_MS } from '../last-seen.ts';
import { metresBetween } from '../places.ts';
import type { Sim } from '../sim.ts';
import type { Person } from '../work.ts';
import { moveRemarks } from './remarks.ts';

const MINUTE = 60_000;

/** Reach is measured to where a target was last stored, so only the sway of someone standing still goes unstored. */
const STORE_AFTER_METRES = 0.5;
const ARRIVES_ANEW_MS = 15 * MINUTE;
/** How often an idle HUD's time is noted. */
const NOTE_AFTER_MS = 2 * MINUTE;
/** Nothing turns on the minute at which a HUD called from outside the sim, unless its character is in a scene. */
const STORE_ELSEWHERE_MS = 30 * MINUTE;

/** Going out of character, or changing character, shields nobody for this long. */
export const NO_SHIELD_MS = 5 * MINUTE;
/** Nor does detaching. The stored time may lag behind the last word by as long as it goes unstored. */
export const GONE_AFTER_MS = NO_SHIELD_MS + STORE_AFTER_MS;

/** `Ann Smith` is `ann.smith`, and `Ann Resident` is `ann`. Null for what is no name, such as `(Loading...)`. */
export function usernameOf(name: string): string | null {
  const username = name
    .trim()
    .toLowerCase()
    .replace(/\s+/, '.')
    .replace(/\.resident$/, '');
  return /^[a-z0-9][\w.@:' -]{0,99}$/.test(username) ? username : null;
}

/** Whether this is what Second Life gives while it looks a name up, such as `(Loading...)`. */
export const isLoading = (name: string): boolean => name.startsWith('(');

const NOWHERE = { region: null, x: null, y: null, z: null, zone: null, since: null, postedAt: null };

export function newPerson(avatar: string, now: number): Person {
  return {
    avatar,
    username: null,
    person: randomHex(8),
    active: null,
    banned: null,
    status: 'ic',
    statusAt: now,
    cursor: 0,
    createdAt: now,
    backAt: null,
    excusedAt: null,
    faceSize: 'medium',
    seenAt: null,
    ...NOWHERE,
  };
}

export function personOf(sim: Sim, avatar: string): Person {
  const known = findPerson(sim.sql, avatar);
  if (known) return known;
  const person = newPerson(avatar, sim.now());
  insertPerson(sim.sql, person);
  return person;
}

export function changePerson(sim: Sim, person: Person, changes: Partial<Person>): void {
  updatePerson(sim.sql, person.avatar, changes);
  Object.assign(person, changes);
}

/** Characters imported under a username go to whoever first enrolls a HUD with it. */
export function noteUsername(sim: Sim, person: Person, username: string): void {
  const waiting = select(sim.sql, 'characters', { username }).filter(({ deletedAt }) => deletedAt === null);
  for (const { id } of waiting) updateCharacter(sim.sql, id, { avatar: person.avatar, username: null });
  changePerson(sim, person, { username, active: person.active ?? waiting[0]?.id ?? null });
  // What staff decided about the username holds for the avatar.
  const standIn = username === person.avatar ? undefined : findPerson(sim.sql, username);
  if (standIn || waiting.length > 0) readdressLines(sim.sql, username, person.avatar);
  if (!standIn) return;
  changePerson(sim, person, { banned: person.banned ?? standIn.banned });
  sharePersonal(sim.sql, standIn.person, person.person);
  mergePersons(sim.sql, standIn.person, person.person);
  moveRemarks(sim, username, person.avatar);
  removePerson(sim.sql, username);
}

export interface Sighting {
  /** Only from an enrollment. */
  username?: string | null;
  position: Position | undefined;
  posted: boolean;
  /** The HUD has just been put on, as at a login. */
  attached?: boolean;
  /** It comes with a command, whose reach may turn on a metre. */
  exact?: boolean;
  cursor: number | undefined;
}

const hasKey = (sim: Sim, owner: string): boolean => find(sim.sql, 'keys', { owner }) !== undefined;

/** A made-up avatar at the practice table, which has no HUD that could crash. */
export const isSeat = (sim: Sim, avatar: string): boolean => sim.about.practice && !hasKey(sim, avatar);

function placeChanges(sim: Sim, person: Person, position: Position, exact = false): Partial<Person> {
  const zone = zoneAt(sim, position);
  if (zone !== person.zone) return { ...position, zone, since: sim.now(), postedAt: null };
  return metresBetween(person, position) > (exact ? 0 : STORE_AFTER_METRES) ? { ...position } : {};
}

/** They were seen there, which says nothing of whether they still wear a HUD. */
export function notePlace(sim: Sim, person: Person, position: Position): void {
  const changes = placeChanges(sim, person, position);
  if (Object.keys(changes).length > 0) changePerson(sim, person, changes);
}

export const forgetPlace = (sim: Sim, person: Person): void => changePerson(sim, person, NOWHERE);

export function notePresence(sim: Sim, person: Person, sighting: Sighting): void {
  const { username, position, posted, attached, exact, cursor } = sighting;
  const now = sim.now();
  const excused = now - (person.excusedAt ?? 0) < SILENT_AFTER_MS;
  const back = attached || (!excused && sim.lastSeen.isSilent(person, now));
  sim.lastSeen.note(person, now);
  if (username && username !== person.username) noteUsername(sim, person, username);
  if (!position) {
    if (attached) changePerson(sim, person, { backAt: now });
    return;
  }
  const since = (time: number | null): number => now - (time ?? Number.NEGATIVE_INFINITY);
  const changes = placeChanges(sim, person, position, exact);
  if (since(person.seenAt) >= ARRIVES_ANEW_MS) changes.since = now;
  const isAway = isElsewhere(sim, person) && !(person.active && sceneOfCharacter(sim.sql, person.active));
  const posts = posted && (changes.zone || since(person.postedAt) >= MINUTE);
  if (posts && (changes.zone || (!isAway && since(person.postedAt) >= STORE_POST_MS))) changes.postedAt = now;
  const polled = {
    seenAt: now,
    cursor: Math.max(person.cursor, cursor ?? 0),
    postedAt: posts ? now : person.postedAt,
    backAt: back ? now : person.backAt,
  };
  if (attached || Object.keys(changes).length > 0) {
    changePerson(sim, person, { ...polled, ...changes });
    return;
  }
  const lag = isAway ? STORE_ELSEWHERE_MS : STORE_AFTER_MS;
  const isDue = since(person.seenAt) >= NOTE_AFTER_MS || since(polls.storedAt(sim.sql, person.avatar)) >= lag;
  if (!(back || posts || isDue || polled.cursor > person.cursor)) return;
  polls.note(sim.sql, person.avatar, polled, now, lag);
  Object.assign(person, polled);
}

const everyoneSeen = (sim: Sim): Person[] => peopleSeen(sim.sql, Number.MIN_SAFE_INTEGER);

/** When staff redraw the zones, those standing in them have not just arrived. */
export function rezone(sim: Sim): void {
  for (const person of everyoneSeen(sim)) {
    const zone = zoneAt(sim, person);
    if (zone !== person.zone) changePerson(sim, person, { zone });
  }
}

/** When a practice clock is set back, nobody is left having arrived in the future. */
export function rewindPresence(sim: Sim): void {
  const now = sim.now();
  sim.lastSeen.rewind(now);
  const past = (time: number | null): number | null => time && Math.min(time, now);
  for (const person of everyoneSeen(sim)) {
    const { since, seenAt, postedAt, statusAt, backAt, excusedAt } = person;
    changePerson(sim, person, {
      since: past(since),
      seenAt: past(seenAt),
      postedAt: past(postedAt),
      backAt: past(backAt),
      excusedAt: past(excusedAt),
      statusAt: Math.min(statusAt, now),
    });
  }
}
