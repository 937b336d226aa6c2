/** What staff have set for a later time. As with a scene's deadlines, each unit of work first settles what is due. */

import { nextAnnouncement, settleAnnouncements } from '../../features/community/announcements.ts';
import { nextEventChange, settleEvents } from '../../features/community/event-nights.ts';
import { nextBanEnd, settleBans } from '../people/remarks.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';

const TIMED: { next(sim: Sim): number | undefined; settle(work: Work): void }[] = [
  { next: nextBanEnd, settle: settleBans },
  { next: nextAnnouncement, settle: settleAnnouncements },
  { next: nextEventChange, settle: settleEvents },
];

/** On the sim's clock. Infinite when nothing is planned. */
export function nextScheduled(sim: Sim): number {
  let earliest = Number.POSITIVE_INFINITY;
  for (const { next } of TIMED) earliest = Math.min(earliest, next(sim) ?? earliest);
  return earliest;
}

export function settleSchedule(work: Work): void {
  if (nextScheduled(work.sim) > work.now || work.sim.meta('movedTo')) return;
  for (const { settle } of TIMED) {
    try {
      work.attempt(() => settle(work));
    } catch (error) {
      // A fault here must not stop play.
      work.sim.host.report(error);
    }
  }
}
