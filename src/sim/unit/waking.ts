/** The little that a sim does with no request to prompt it. Each host keeps one timer for a sim, and sets it by this. */

import { nextPosts } from '../../features/discord/outbox.ts';
import type { Sender } from '../../features/discord/sending.ts';
import { sendOutbox } from '../../features/discord/sending.ts';
import type { Sim } from '../sim.ts';
import { nextScheduled } from './schedule.ts';
import { keepTime } from './unit-of-work.ts';

/** Between two wakings, so that something which stays due cannot keep a host busy. */
export const LEAST_REST_MS = 1000;

/** In real time. Infinite when there is nothing to wake for. */
export function nextWaking(sim: Sim): number {
  if (sim.meta('movedTo')) return Number.POSITIVE_INFINITY;
  let earliest = nextScheduled(sim) - (sim.meta('clockOffset') ?? 0);
  for (const { dueAt } of nextPosts(sim.sql)) earliest = Math.min(earliest, dueAt);
  return earliest;
}

/** Safe to repeat. */
export async function wake(sender: Sender): Promise<void> {
  await sender.durably(() => keepTime(sender.sim));
  await sendOutbox(sender);
}
