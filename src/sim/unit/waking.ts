/** The little that a sim does with no request to prompt it. Each host keeps one timer for a sim, and sets it by this. */

import type { Sender } from '../feature.ts';
import type { Sim } from '../sim.ts';
import { nextScheduled } from './schedule.ts';
import { keepTime } from './unit-of-work.ts';

/** Between two wakings, so that something which stays due cannot keep a host busy. */
export const LEAST_REST_MS = 1000;

/** In real time. Infinite when there is nothing to wake for. */
export function nextWaking(sim: Sim): number {
  if (sim.meta('movedTo')) return Number.POSITIVE_INFINITY;
  let earliest = nextScheduled(sim) - (sim.meta('clockOffset') ?? 0);
  if (sim.meta('copy')) return earliest;
  for (const { sending } of sim.features) earliest = Math.min(earliest, sending?.next(sim) ?? earliest);
  return earliest;
}

/** Safe to repeat. */
export async function wake(sender: Sender): Promise<void> {
  await sender.durably(() => keepTime(sender.sim));
  await Promise.all(sender.sim.features.map(({ sending }) => sending?.send(sender)));
}
