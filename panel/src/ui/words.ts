/** Ids, field names and times, as people would say them. */
import { duration } from '../../../src/rules/core/text.ts';

export { capitalized, counted, duration, listed } from '../../../src/rules/core/text.ts';

export { idFor, inWords, plain } from '../../../src/shared/spelling.ts';

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const timeOfDay = (at: number): string => new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });

/** Of a day that is given as its midnight in UTC. */
export const dayName = (day: number | string): string =>
  new Date(day).toLocaleDateString(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function ago(at: number, now: number): string {
  const seconds = (now - at) / 1000;
  if (seconds < 60) return 'just now';
  return seconds < 2 * 86_400 ? `${duration(seconds)} ago` : `${Math.round(seconds / 86_400)} days ago`;
}
