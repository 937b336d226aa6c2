/** Lengths of time, and which day it is in a time zone. */

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Making a formatter is slow, and every menu asks what day it is. */
const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayOf(time: number, timeZone: string): string {
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  calendars.set(timeZone, calendar);
  const parts = calendar.formatToParts(time);
  return ['year', 'month', 'day'].map((unit) => parts.find(({ type }) => type === unit)?.value).join('-');
}

/** A time, with the time zone that the sim had then. */
export interface Dated {
  at: number;
  timeZone: string;
}

/** After a change of time zone, midnight must have come in both the old and the new. */
export const isEarlierDay = (then: Dated, now: Dated): boolean =>
  [now.timeZone, then.timeZone].every((zone) => dayOf(then.at, zone) !== dayOf(now.at, zone));

/** The day number of its Monday. */
function weekOf(time: number, timeZone: string): number {
  const [year = 0, month = 1, day = 1] = dayOf(time, timeZone).split('-').map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getTime() / DAY_MS - ((date.getUTCDay() + 6) % 7);
}

/** A week begins on Monday. As with a day, it must have begun in both time zones. */
export const isEarlierWeek = (then: Dated, now: Dated): boolean =>
  [now.timeZone, then.timeZone].every((zone) => weekOf(then.at, zone) !== weekOf(now.at, zone));
