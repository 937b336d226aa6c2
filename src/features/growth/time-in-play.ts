/**
 * XP for time in play. A person has one clock, whatever HUDs and avatars they use, and a request at which they are in play
 * counts the time since their last. It is stored seldom: what memory knows beyond that only makes it more exact.
 */

import { timeRate } from '../../rules/combat/growth/rates.ts';
import type { Settings } from '../../rules/combat/state/settings.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { remembered } from '../../shared/remembered.ts';
import { isElsewhere } from '../../sim/content/atlas.ts';
import { TIME_IN_PLAY } from '../../sim/people/activity.ts';
import { personalDocument, roomFor } from '../../sim/people/earnings.ts';
import { GONE_AFTER_MS } from '../../sim/people/presence.ts';
import { metresBetween } from '../../sim/places.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Character, Person, Work } from '../../sim/work.ts';
import { Gathered } from '../../store/gathered.ts';
import { peopleSeen } from '../../store/people.ts';
import { readShared, writeShared } from '../../store/scenes.ts';
import type { Store } from '../../store/store.ts';
import { canEarn, isFightGame, pay } from './paying.ts';

const MINUTE = 60_000;
const POSTED_WITHIN_MS = 30 * MINUTE;
/** As far as local chat carries. */
const NEAR_METRES = 20;
/** A burst of clicks is looked at once. */
const LOOK_EVERY_MS = 20_000;
const STORE_EVERY_MS = 5 * MINUTE;
/** A longer silence is time away. */
const LONGEST_GAP_MS = 5 * MINUTE + LOOK_EVERY_MS;

/** The milliseconds that had been counted by `at`, and not yet paid for. */
interface Clock {
  at: number;
  ms: number;
}

const storedClock = (store: Store, key: string): Clock => ({ at: 0, ms: 0, ...(readShared(store, key) as object) });

const clocks = new Gathered<Clock>('time-in-play', {
  timeOf: (store, key) => storedClock(store, key).at,
  write: writeShared,
});

const looksOf = remembered(
  (_: Sim) => new Map<AvatarId, { at: number; inPlay: boolean; other?: AvatarId | undefined }>(),
);

/** Where a giver watches, a HUD's word counts only in a region that has none and that staff have listed. */
function isInSim({ sim }: Work, person: Person): boolean {
  const { witness, settings } = sim;
  if (person.zone === null || person.banned !== null || isElsewhere(sim, person)) return false;
  if (witness?.watches(sim, person.region)) return witness.unseenSince(sim, person.avatar, person.zone) === undefined;
  return settings.regions.length > 0 || !witness?.watchesAny(sim);
}

/** Whoever was company at the last look is tried first, which spares reading the zone. */
function companyOf(work: Work, person: Person, last: AvatarId | undefined): AvatarId | undefined {
  const { sim, now } = work;
  const where = (one: Person) => sim.witness?.seenAt(sim, one.avatar) ?? one;
  const isCompany = (other: Person | undefined): boolean =>
    other !== undefined &&
    other.person !== person.person &&
    now - sim.lastSeen.latest(other, now) <= LONGEST_GAP_MS &&
    isInSim(work, other) &&
    metresBetween(where(person), where(other)) <= NEAR_METRES;
  if (last && isCompany(work.person(last))) return last;
  return peopleSeen(sim.sql, now - GONE_AFTER_MS, person.zone ?? '').find(isCompany)?.avatar;
}

/** Undefined where it is too soon to look again. `isExact` is false at the first look since a restart. */
function look(work: Work, person: Person): { inPlay: boolean; since: number; isExact: boolean } | undefined {
  const looks = looksOf(work.sim);
  const last = looks.get(person.avatar);
  if (last?.inPlay && Math.abs(work.now - last.at) < LOOK_EVERY_MS) return undefined;
  const hasPosted = work.now - work.sim.lastSeen.latestPost(person.postedAt, work.now) <= POSTED_WITHIN_MS;
  const isPlaying = person.status === 'ic' && hasPosted && isInSim(work, person);
  const other = isPlaying ? companyOf(work, person, last?.other) : undefined;
  looks.set(person.avatar, { at: work.now, inPlay: other !== undefined, other });
  return { inPlay: other !== undefined, since: Math.max(last?.at ?? 0, person.statusAt), isExact: last !== undefined };
}

const clockKey = (work: Work, { id }: Character): string => personalDocument(work, id, 'time-in-play');

function readClock(store: Store, key: string): Clock {
  const stored = storedClock(store, key);
  return clocks.latest(store, key, stored.at) ?? stored;
}

/** The whole minutes that the character's player has towards their next XP. */
export const minutesCounted = (work: Work, character: Character): number =>
  Math.floor(readClock(work.sim.sql, clockKey(work, character)).ms / MINUTE);

export function countTime(work: Work, person: Person): void {
  const { sim, now } = work;
  const character = person.active ? work.character(person.active) : undefined;
  const game = character && work.gameOf(character);
  if (!character || !game || !isFightGame(game)) return;
  const { minutes, ...caps } = timeRate(game.game.definition.advancement, sim.settings as unknown as Settings);
  const seen = minutes > 0 ? look(work, person) : undefined;
  if (!seen?.inPlay || !canEarn(work, character) || roomFor(work, character.id, 'time', caps) === 0) return;

  const key = clockKey(work, character);
  const from = readClock(sim.sql, key);
  const gap = now - Math.max(from.at, seen.since);
  const isUnbroken = gap >= 0 && gap <= LONGEST_GAP_MS + (seen.isExact ? 0 : STORE_EVERY_MS);
  const counted = from.ms + (isUnbroken ? gap : 0);
  const [xp, ms] = [Math.floor(counted / (minutes * MINUTE)), counted % (minutes * MINUTE)];
  if (xp > 0) {
    // What is paid for is stored with its pay.
    writeShared(sim.sql, key, { at: now, ms });
    pay(work, character, { source: 'time', xp, caps, reason: TIME_IN_PLAY });
  } else clocks.note(sim.sql, key, { at: now, ms }, now, STORE_EVERY_MS);
}
