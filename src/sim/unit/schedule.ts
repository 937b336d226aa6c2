/** What staff have set for a later time. As with a scene's deadlines, each unit of work first settles what is due. */

import { remembered } from '../../shared/remembered.ts';
import type { Timer } from '../feature.ts';
import { nextBanEnd, settleBans } from '../people/remarks.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';

const timersOf = remembered((features: Sim['features']): Timer[] => [
  { next: nextBanEnd, settle: settleBans },
  ...features.flatMap(({ timers = [] }) => timers),
]);

/** On the sim's clock. Infinite when nothing is planned. */
export function nextScheduled(sim: Sim): number {
  let earliest = Number.POSITIVE_INFINITY;
  for (const { next } of timersOf(sim.features)) earliest = Math.min(earliest, next(sim) ?? earliest);
  return earliest;
}

export function settleSchedule(work: Work): void {
  if (nextScheduled(work.sim) > work.now || work.sim.meta('movedTo')) return;
  for (const { settle } of timersOf(work.sim.features)) {
    try {
      work.attempt(() => settle(work));
    } catch (error) {
      // A fault here must not stop play.
      work.sim.host.report(error);
    }
  }
}
