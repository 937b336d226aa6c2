/** Ids, field names and times, as people would say them. */
import { capitalized, duration } from '../../../src/rules/core/text.ts';

export { capitalized, counted, duration, listed } from '../../../src/rules/core/text.ts';

const SHOUTED = /\b(hp|xp|npc|gm|hud|str|dex|con|int|wis|cha)(s?)\b/g;

/** `maxHp` is "Max HP", and `drop-weapon` is "Drop weapon". */
export function plain(name: string): string {
  const spaced = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_:]/g, ' ')
    .toLowerCase();
  return capitalized(spaced.replace(SHOUTED, (_, word: string, plural: string) => word.toUpperCase() + plural));
}

/**
 * An id for something that was given a name, unlike any that is `taken`. `noun` serves a name with no Latin letters.
 */
export function idFor(name: string, taken: readonly string[] = [], noun = 'item'): string {
  const letters = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    letters
      .slice(0, 40)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? noun;
  let id = stem;
  for (let count = 2; taken.includes(id) || id in {}; count++) id = `${stem}-${count}`;
  return id;
}

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const timeOfDay = (at: number): string => new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });

export function ago(at: number, now: number): string {
  const seconds = (now - at) / 1000;
  if (seconds < 60) return 'just now';
  return seconds < 2 * 86_400 ? `${duration(seconds)} ago` : `${Math.round(seconds / 86_400)} days ago`;
}

/** Any stored value on one line, with none of JSON's punctuation. */
export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return String(value ?? '') || 'none';
  return Object.entries(value)
    .map(([name, inner]) => `${plain(name)}: ${inWords(inner)}`)
    .join('; ');
}
