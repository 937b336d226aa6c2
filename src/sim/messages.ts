/**
 * A stored message holds mentions, and is one chat message once their names are in. So a person can be renamed or
 * erased without a stored line being rewritten.
 */
import { fitted, type Wording } from '../hud/screen.ts';
import { inert, jsonBytes, LINE_BYTES, practiceMark } from '../hud/text.ts';

/** A mention, or a word with the space after it. A longer run of letters may be broken. */
const PIECES = /⟦[^⟧]*⟧|[^\s⟦]{1,30}\s?|./gsu;

/** Joins the parts, in order, into as few wholes of `room` bytes as hold them. */
function packed(parts: string[], glue: string, size: (part: string) => number, room: number): string[] {
  const wholes: string[] = [];
  let left = 0;
  for (const part of parts) {
    const own = size(part);
    const joins = wholes.length > 0 && own + jsonBytes(glue) <= left;
    left = joins ? left - own - jsonBytes(glue) : room - own;
    wholes.push(joins ? `${wholes.pop()}${glue}${part}` : part);
  }
  return wholes;
}

/** Packs lines into as few messages as hold them. */
export function toMessages(lines: readonly string[], { named, practice }: Wording): string[] {
  if (lines.length === 0) return [];
  const mark = practiceMark(practice).length;
  const size = (text: string): number => jsonBytes(inert(named(text)));
  const broken = (line: string): string[] =>
    size(line) + mark <= LINE_BYTES
      ? [line]
      : packed(line.match(PIECES) ?? [], '', size, LINE_BYTES - mark).map((part) => part.trim());
  const single = (lines.some((line) => line.includes('\n')) ? lines.join('\n').split('\n') : lines).filter(Boolean);
  const whole = single.join('\n');
  if (whole !== '' && size(whole) + mark * single.length <= LINE_BYTES) return [whole];
  return packed(single.flatMap(broken).filter(Boolean), '\n', (line) => size(line) + mark, LINE_BYTES);
}

/** A name that has grown since the message was stored is cut to fit. */
export const showMessage = (message: string, wording: Wording): string =>
  fitted(message.replaceAll('\n', `\n${practiceMark(wording.practice)}`), LINE_BYTES, wording);
