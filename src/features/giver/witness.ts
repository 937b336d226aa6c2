/** Where a giver watches, its sighting beats what a HUD says. */
import type { AvatarId } from '../../shared/ids.ts';
import { atlas, zoneAt } from '../../sim/content/atlas.ts';
import type { Witness } from '../../sim/feature.ts';
import { SILENT_AFTER_MS, UNSEEN_AFTER_MS } from '../../sim/last-seen.ts';
import { forgetPlace, isSeat, notePlace } from '../../sim/people/presence.ts';
import { metresBetween, sameRegion } from '../../sim/places.ts';
import { lookAgainAt } from '../../sim/play/attendance.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Person, Work } from '../../sim/work.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { peopleSeen } from '../../store/people.ts';
import type { Position } from '../../store/tables.ts';
import { isAwaited, seenAt, type Watch, watchesOf, watchOver } from './watch.ts';

/** A report stores only a longer walk than this, or one into another zone. A command first stores the rest. */
const FAR_METRES = 10;
const KEEP_GONE_MS = 24 * 3600_000;

/** Nobody, if their HUD has not called lately. */
export function wearerOf(work: Work, avatar: AvatarId): Person | undefined {
  const person = work.person(avatar);
  const lately = person && work.now - work.sim.lastSeen.earliest(person) < 2 * SILENT_AFTER_MS;
  return lately ? person : undefined;
}

function lookAtFightOf(work: Work, { active }: Person): void {
  const scene = active ? sceneOfCharacter(work.sim.sql, active) : undefined;
  if (scene) lookAgainAt(work, scene.id);
}

/** Those who were last stored in the region count as seen until now, or until their HUD last called. */
function storedIn({ sim, now }: Work, region: string): Map<AvatarId, number> {
  const people = peopleSeen(sim.sql, Number.MIN_SAFE_INTEGER);
  const there = people.filter((person) => sameRegion(person.region, region) && !isSeat(sim, person.avatar));
  return new Map(there.map((person) => [person.avatar, Math.min(now, sim.lastSeen.latest(person, now))]));
}

function noteGone(work: Work, watch: Watch, before: Watch | undefined): void {
  for (const avatar of before?.seen.keys() ?? []) {
    const person = watch.seen.has(avatar) ? undefined : work.person(avatar);
    if (person?.zone) watch.gone.set(avatar, work.now);
    if (person) lookAtFightOf(work, person);
  }
  for (const [avatar, at] of watch.gone) {
    if (watch.seen.has(avatar) || work.now - at > KEEP_GONE_MS) watch.gone.delete(avatar);
    else if (work.now - at >= UNSEEN_AFTER_MS && !watch.full) {
      const person = work.person(avatar);
      if (person && sameRegion(person.region, watch.region)) forgetPlace(work.sim, person);
    }
  }
}

/** Takes in a report. */
export function noteSightings(work: Work, region: string, seen: Watch['seen'], full: boolean): Watch {
  const { sim, now, outgoing } = work;
  const before = watchOver(sim, region);
  const { began, gone } = before ?? { began: now, gone: storedIn(work, region) };
  const at = sim.host.now();
  const watch = { region, at, until: at + 1, seen, full, began, gone, stored: false };
  watchesOf(sim).set(region.toLowerCase(), watch);
  noteGone(work, watch, before);
  for (const [avatar, position] of seen) {
    const person = wearerOf(work, avatar);
    if (!person) continue;
    // Their HUD may have called before they were seen, and been told that it was not here.
    if (!sameRegion(person.region, region)) outgoing.poke({ recipient: avatar, poke: avatar });
    if (!before?.seen.has(avatar)) lookAtFightOf(work, person);
    if (metresBetween(person, position) > FAR_METRES || zoneAt(sim, position) !== person.zone)
      notePlace(sim, person, position);
  }
  return watch;
}

/** Reach may turn on a metre. */
function storeSightings(work: Work): void {
  for (const { region } of watchesOf(work.sim).values()) {
    const watch = watchOver(work.sim, region);
    if (!watch || watch.stored) continue;
    watch.stored = true;
    for (const avatar of watch.seen.keys()) {
      const [person, position] = [wearerOf(work, avatar), seenAt(work.sim, avatar)];
      if (person && position) notePlace(work.sim, person, position);
    }
  }
}

function believed(work: Work, avatar: AvatarId, claim: Position | undefined, exact: boolean): Position | undefined {
  const { sim } = work;
  if (exact) storeSightings(work);
  const seen = seenAt(sim, avatar);
  if (seen || !claim) return seen;
  if (isAwaited(sim, claim.region)) {
    const { region = null, x = null, y = null, z = null } = work.person(avatar) ?? {};
    return sameRegion(region, claim.region) ? { region, x, y, z } : undefined;
  }
  return watchOver(sim, claim.region)?.full === false ? undefined : claim;
}

const regionOfZone = (sim: Sim, zone: string): string =>
  atlas(sim, 'zones').find(({ id }) => id === zone)?.region ?? zone.replace(/^region:/, '');

export const witness: Witness = {
  believed,
  seenAt,
  watches: (sim, region) => watchOver(sim, region) !== undefined,
  watchesAny: (sim) => [...watchesOf(sim).keys()].some((region) => watchOver(sim, region)),
  owners(sim) {
    const givers = sim.meta('givers');
    return givers && Object.values(givers).flatMap(({ owners = [] }) => owners);
  },
  unseenSince(sim, avatar, zone) {
    const watch = watchOver(sim, regionOfZone(sim, zone));
    return watch && !watch.full && !watch.seen.has(avatar) ? (watch.gone.get(avatar) ?? watch.began) : undefined;
  },
};
