/** What a person has earned this week, from which their caps are worked out. */

import { type Dated, isEarlierDay, isEarlierWeek } from '../../shared/calendar.ts';

/** The most XP from one source. 0 is no cap. */
export interface Caps {
  perDay: number;
  perWeek: number;
}

export interface Earning extends Dated {
  source: 'daily' | 'stipend' | 'time' | 'events' | 'fights';
  xp: number;
  /** The character who was paid a stipend, or those who were fought. */
  about?: string[];
  /** The fight. */
  scene?: string;
}

export const today = (earnings: Earning[], now: Dated): Earning[] => earnings.filter((one) => !isEarlierDay(one, now));

export const thisWeek = (earnings: Earning[], now: Dated): Earning[] =>
  earnings.filter((one) => !isEarlierWeek(one, now));

export const isCapped = ({ perDay, perWeek }: Caps): boolean => perDay > 0 || perWeek > 0;

/** How much more that source may pay now. */
export function roomUnder(caps: Caps, earnings: Earning[], source: Earning['source'], now: Dated): number {
  const own = earnings.filter((one) => one.source === source);
  const left = (cap: number, within: typeof today): number =>
    cap === 0 ? Infinity : within(own, now).reduce((rest, { xp }) => rest - xp, cap);
  return Math.max(0, Math.min(left(caps.perDay, today), left(caps.perWeek, thisWeek)));
}

/**
 * One more, added to the day's earlier one where they differ only in XP. Old ones go by their age, and not by the calendar,
 * since the time zone may yet be changed back.
 */
export function withEarning(earnings: Earning[], next: Earning): Earning[] {
  const kept = earnings.filter(({ at }) => next.at - at < 9 * 86_400_000);
  const alike = today(kept, next).find(
    ({ source, timeZone, at }) => !next.about && source === next.source && timeZone === next.timeZone && at <= next.at,
  );
  return [...kept.filter((one) => one !== alike), { ...next, xp: next.xp + (alike?.xp ?? 0) }];
}
