/** Where each avatar is. It is stored only when it matters, so that an idle poll writes nothing. */

import { updateCharacter } from '../../store/characters.ts';
import { readdressLines } from '../../store/lines.ts';
import { findPerson, insertPerson, mergePersons, peopleSeen, removePerson, updatePerson } from '../../store/people.ts';
import { find, select } from '../../store/query.ts';
import { sharePersonal } from '../../store/scenes.ts';
import type { Position } from '../../store/tables.ts';
import { zoneAt } from '../content/atlas.ts';
import { randomHex } from '../crypto.ts';
import { SILENT_AFTER_MS, STORE_AFTER_MS } from '../last-seen.ts';
import { metresBetween } from '../places.ts';
import type { Sim } from '../sim.ts';
import type { Person } from '../work.ts';
import { moveRemarks } from './remarks.ts';

const MINUTE = 60_000;

/** Reach is measured to where a target was last stored, so only the sway of someone standing still goes unstored. */
const STORE_AFTER_METRES = 0.5;
const ARRIVES_ANEW_MS = 15 * MINUTE;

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
  // Storing a position rewrites an index too, which Cloudflare counts as another row.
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
  const silence = now - (person.seenAt ?? Number.NEGATIVE_INFINITY);
  const changes = placeChanges(sim, person, position, exact);
  if (back) changes.backAt = now;
  if (silence >= ARRIVES_ANEW_MS) changes.since = now;
  if (posted && (changes.zone || now - (person.postedAt ?? Number.NEGATIVE_INFINITY) >= MINUTE)) changes.postedAt = now;
  if (Object.keys(changes).length > 0 || silence >= STORE_AFTER_MS)
    changePerson(sim, person, { ...changes, seenAt: now, cursor: Math.max(person.cursor, cursor ?? 0) });
}

const everyoneSeen = (sim: Sim): Person[] => peopleSeen.all(sim.sql, { seenAfter: Number.MIN_SAFE_INTEGER });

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
