/**
 * What each region's giver last saw. It is kept in memory, so a report that changes nothing writes nothing. Only that a
 * region has a giver is stored, and when it was missed.
 */
import type { AvatarId } from '../../shared/ids.ts';
import { remembered } from '../../shared/remembered.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Position } from '../../store/tables.ts';

/** Seconds between reports: with a HUD about, with only visitors, and with nobody. */
export const REPORT_EVERY = { busy: 4, visited: 10, empty: 30 };
/** A giver is believed for this long after its next report was due. */
export const GRACE_MS = 20_000;

export interface Watch {
  region: string;
  /** In real time: when it last reported, and until when that is believed. */
  at: number;
  until: number;
  /** Everyone in the last report. Of a visitor with no HUD, nothing else is kept. */
  seen: Map<AvatarId, Position>;
  /** A giver lists only so many avatars, so someone who is not in a full report may be there all the same. */
  full: boolean;
  /** On the sim's clock: when it began to watch, and when it last saw each wearer of a HUD who has since gone. */
  began: number;
  gone: Map<AvatarId, number>;
  /** Every position in `seen` has been stored. */
  stored: boolean;
}

export interface KnownGiver {
  region: string;
  /** Of each giver that has reported from there. */
  owners?: AvatarId[];
  /** In real time. Null while it reports. */
  missedAt: number | null;
  /** Staff have been told that it is silent. */
  told: boolean;
}

/** By the region's name in lower case, as `givers` in the sim's meta is. */
export const watchesOf = remembered((_: Sim) => new Map<string, Watch>());

export function watchOver(sim: Sim, region: string | null): Watch | undefined {
  const watch = watchesOf(sim).get(region?.toLowerCase() ?? '');
  return watch && sim.host.now() < watch.until ? watch : undefined;
}

/** The server has restarted, and this region's giver has not yet had time to report. */
export function isAwaited(sim: Sim, region: string | null): boolean {
  const name = region?.toLowerCase() ?? '';
  const giver = sim.meta('givers')?.[name];
  if (!giver || watchesOf(sim).has(name)) return false;
  return giver.missedAt === null || sim.host.now() - giver.missedAt < REPORT_EVERY.empty * 1000 + GRACE_MS;
}

/** Where a giver sees this avatar now. Between two regions, the later report counts. */
export function seenAt(sim: Sim, avatar: AvatarId): Position | undefined {
  let latest: Watch | undefined;
  for (const watch of watchesOf(sim).values())
    if (watch.seen.has(avatar) && sim.host.now() < watch.until && watch.at >= (latest?.at ?? 0)) latest = watch;
  return latest?.seen.get(avatar);
}
