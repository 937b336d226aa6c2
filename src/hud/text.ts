/** Making text safe to show in-world, and short enough. Limits there are in bytes of UTF-8. */
import { sparingLinks } from '../rules/core/text.ts';

/** A chat message holds 1,024 bytes. This leaves room in a reply for one, a refusal and the pokes. */
export const LINE_BYTES = 900;

export const bytes = (text: string): number => Buffer.byteLength(text);

/** The size as a JSON string's content, which is never less than the size when shown. */
export function jsonBytes(text: string): number {
  let size = text.length;
  // A reply measures some fifty texts, and nearly all are ASCII, which is quicker to count than to encode.
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x0a || code === 0x22 || code === 0x5c) size++;
    else if (code < 0x20 || code > 0x7e) return bytes(JSON.stringify(text)) - 2;
  }
  return size;
}

/** The longest start of `text` that fits, never cut inside a character. */
function head(text: string, most: number, size: (text: string) => number): string {
  let used = 0;
  let length = 0;
  for (const character of text) {
    used += size(character);
    if (used > most) break;
    length += character.length;
  }
  return text.slice(0, length);
}

export function clip(text: string, most: number, size = bytes): string {
  return size(text) <= most ? text : `${head(text, most - 3, size).trimEnd()}...`;
}

/** Whatever `inert` might change, and more. Most text has none of it, and one search is cheaper than six. */
const SUSPECT = /[^\n -;=-?A-~\xa0-\ud7ff]|:\/\/|secondlife:|www\.|!!/i;

/**
 * A viewer makes links of addresses and obeys some tags, turns a dialog with the button `!!llTextBox!!` into a text
 * box, and with RLV on takes a line that starts with `@` as a command.
 */
export function inert(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text
    .replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ')
    .replace(/:(?=\/\/)|\bsecondlife:(?=\S)/gi, '$& ')
    .replace(/\bwww(?=\.)/gi, '$& ')
    .replace(/<(?=\/?(icon|nolink))/gi, '< ')
    .replace(/!!(?=llTextBox)/g, '! !')
    .replace(/^(\s*)@/gm, '$1(at)');
}

/** With its names in, and safe to show. */
export const inWorld = (text: string, named: (text: string) => string): string =>
  sparingLinks(text, (part) => inert(named(part)));

export const practiceMark = (practice: boolean): string => (practice ? '[Practice] ' : '');
