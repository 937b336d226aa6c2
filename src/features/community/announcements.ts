/** Owns `announcements`: told to every HUD in the sim, now or at a time. */

import { withLinks } from '../../rules/core/text.ts';
import { HOUR_MS } from '../../shared/calendar.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, refuse } from '../../shared/refusal.ts';
import type { Restoring } from '../../sim/feature.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import type { Page } from '../../store/lists.ts';
import { query, textsIn } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { tellEveryoneHere } from './here.ts';

const MOST_WAITING = 50;
/** After a server has been down, "the joust begins in ten minutes" is better left unsaid. */
const LATEST_MS = HOUR_MS;

const announcements = ownTable('announcements');

const unsent = query((db) =>
  db.selectFrom('announcements').selectAll().where('told', 'is', null).orderBy('at').orderBy('n'),
);
const newest = query((db) => db.selectFrom('announcements').selectAll().orderBy('n', 'desc').limit(1));
const waiting = cached((store) => unsent.all(store, {}));

export const announcementsPage = query((db, p: Page) =>
  db.selectFrom('announcements').selectAll().where('n', '<', p.before).orderBy('n', 'desc').limit(p.limit),
);

/** Returns how many were told. */
export function announceNow(work: Work, text: string): number {
  work.emit({ type: 'announcement', text: withLinks(text) });
  return tellEveryoneHere(work, `[Announcement] ${withLinks(text)}`);
}

export function planAnnouncement(work: Work, text: string, at: number, by: string): Row<'announcements'> | Refusal {
  const { sim, now } = work;
  // A minute's grace, for a form that was filled in with the present time.
  if (at < now - 60_000) return invalid('at', 'is in the past');
  if (at > now && waiting(sim.sql).length >= MOST_WAITING)
    return refuse('too-many', `${MOST_WAITING} announcements may wait at most.`);
  announcements.insert(sim.sql, { text, at, by, told: null });
  settleAnnouncements(work);
  return newest.one(sim.sql, {}) as Row<'announcements'>;
}

export function withdrawAnnouncement(sim: Sim, n: number): Refusal | undefined {
  if (!waiting(sim.sql).some((one) => one.n === n))
    return refuse('not-found', 'No such announcement is waiting. It may have been made already.');
  announcements.remove(sim.sql, { n });
  return undefined;
}

/** Those that were due while this server had the sim were made or withdrawn already. */
export function skipPastAnnouncements({ sim }: Work, { standing }: Restoring): string[] {
  const until = (standing?.at ?? Number.NEGATIVE_INFINITY) + (sim.meta('clockOffset') ?? 0);
  for (const { n } of waiting(sim.sql).filter(({ at }) => at <= until))
    announcements.update(sim.sql, { n }, { told: 0 });
  return [];
}

export const nextAnnouncement = (sim: Sim): number | undefined => waiting(sim.sql)[0]?.at;

export function settleAnnouncements(work: Work): void {
  for (const { n, text, at } of waiting(work.sim.sql).filter(({ at }) => at <= work.now))
    announcements.update(work.sim.sql, { n }, { told: work.now - at > LATEST_MS ? 0 : announceNow(work, text) });
}

personalData({
  texts: {
    where: 'An announcement',
    all: ({ sim }) => textsIn(sim.sql, 'announcements', 'text'),
    rewrite: ({ sim }, from, to) => announcements.update(sim.sql, { text: from }, { text: to }),
  },
});
