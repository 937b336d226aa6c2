/**
 * The rules know characters by id alone. Their lines mention one as `⟦char-7⟧`, and the name is put in when the line
 * is shown, so that no name enters the journal's hashes and a person can be erased.
 */
import { plain } from '../../shared/spelling.ts';

export function who(character: string): string {
  return `⟦${character}⟧`;
}

/** Mentions something on the map or in a catalog, whose name the rules need not read. */
export const what = (kind: string, id: string): string => who(`${kind}:${id}`);

/** It stops short of a sentence's closing signs. A longer address would not fit in one line of chat. */
const ADDRESS = /\b(?:https?:\/\/|secondlife:\/\/|www\.)[^\s<>⟦⟧]{0,700}[^\s<>⟦⟧.,;:!?'"\]]/gi;
const LINK = /⟦link:([^⟧]*)⟧/;

/** For what staff wrote, and nobody else: its addresses are then delivered whole, where all others are broken. */
export const withLinks = (staffText: string): string =>
  // One that was cut short would lead somewhere else.
  staffText.replace(ADDRESS, (address) => (address.includes('…') ? address : what('link', address)));

/** Passes all but staff's links through `defuse`. */
export const sparingLinks = (text: string, defuse: (part: string) => string): string =>
  text.includes('⟦link:')
    ? text
        .split(LINK)
        .map((part, at) => (at % 2 === 1 ? part : defuse(part)))
        .join('')
    : defuse(text);

export function withNames(
  text: string,
  nameOf: (character: string) => string,
  nameOfContent: (kind: string, id: string) => string = (_, id) => plain(id),
): string {
  let named = '';
  for (let from = 0; ; ) {
    const start = text.indexOf('⟦', from);
    const end = start < 0 ? start : text.indexOf('⟧', start);
    if (end < 0) return named + text.slice(from);
    const mention = text.slice(start + 1, end);
    const colon = mention.indexOf(':');
    named += text.slice(from, start);
    const [kind, id] = [mention.slice(0, colon), mention.slice(colon + 1)];
    named += colon < 0 ? nameOf(mention) : kind === 'link' ? id : nameOfContent(kind, id);
    from = end + 1;
  }
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "45 seconds", "3 minutes", "24 hours". */
export function duration(seconds: number): string {
  if (seconds < 60) return counted(Math.ceil(seconds), 'second');
  if (seconds < 7200) return counted(Math.round(seconds / 60), 'minute');
  return counted(Math.round(seconds / 3600), 'hour');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the parts that are there, each as a sentence: what people type often lacks its full stop. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?:]["')]?$/.test(part) ? part : `${part}.`] : [])).join(' ');
}

/** An id as words. */
export const spaced = (id: string): string => id.replaceAll(/[-_]/g, ' ');
