import { createHash, createHmac } from 'node:crypto';
import { jsonGetValue } from './json.ts';
import type { Library } from './library.ts';
import type { Mode } from './syntax.ts';
import { cast, EMPTY, type Item, itemText, type List, type Vector } from './values.ts';

/** Indexes count back from the end when negative, and a start after the end means all but what lies between. */
function range<T>(items: readonly T[], start: number, end: number, inside: boolean): T[] {
  const from = start < 0 ? start + items.length : start;
  const to = end < 0 ? end + items.length : end;
  return items.filter((_, i) => (from <= to ? i >= from && i <= to : i >= from || i <= to) === inside);
}

// OpenSim counts an emoji as two characters.
const characters = (text: string, mode: Mode) => (mode === 'opensim' ? text.split('') : [...text]);

function split(text: string, separators: List, spacers: List): Item[] {
  const marks = [...separators, ...spacers].slice(0, 16).map(itemText);
  const parts: string[] = [];
  for (let from = 0; ; ) {
    let at = text.length;
    let first = -1;
    for (const [index, mark] of marks.entries()) {
      const found = mark ? text.indexOf(mark, from) : -1;
      if (found >= 0 && found < at) [at, first] = [found, index];
    }
    parts.push(text.slice(from, at));
    const mark = marks[first];
    if (mark === undefined) return parts.map((value) => ({ type: 'string', value }));
    if (first >= separators.length) parts.push(mark);
    from = at + mark.length;
  }
}

function textAt(list: List, index: number): string {
  const item = list.at(index);
  return item ? itemText(item) : '';
}

const halves = (angle: number) => [Math.sin(angle / 2), Math.cos(angle / 2)] as const;

const same = (a: Item | undefined, b: Item) => a?.type === b.type && String(a.value) === String(b.value);

/** The functions that need nothing of the region but its mode. */
export const PURE_FUNCTIONS = {
  llAtan2: (_, y, x) => Math.fround(Math.atan2(y, x)),
  llEuler2Rot: (_, angles) => {
    const [[sx, cx], [sy, cy], [sz, cz]] = [halves(angles[0]), halves(angles[1]), halves(angles[2])];
    return [
      sx * cy * cz + cx * sy * sz,
      cx * sy * cz - sx * cy * sz,
      cx * cy * sz + sx * sy * cz,
      cx * cy * cz - sx * sy * sz,
    ];
  },
  llStringToBase64: (_, text) => Buffer.from(text).toString('base64'),
  llDeleteSubList: (_, list, start, end) => range(list, start, end, false),
  llDeleteSubString: ({ mode }, text, start, end) => range(characters(text, mode), start, end, false).join(''),
  llDumpList2String: (_, list, separator) => list.map(itemText).join(separator),
  llEscapeURL: (_, text) =>
    text.replace(/[^a-zA-Z0-9]/gu, (letter) => Buffer.from(letter).toString('hex').toUpperCase().replace(/../g, '%$&')),
  llRound: (_, number) => Math.round(number),
  llSHA256String: (_, text) => createHash('sha256').update(text).digest('hex'),
  llGetListLength: (_, list) => list.length,
  llGetSubString: ({ mode }, text, start, end) => range(characters(text, mode), start, end, true).join(''),
  llHMAC: ({ mode }, key, message, algorithm) =>
    createHmac(algorithm, key)
      .update(message)
      .digest(mode === 'opensim' ? 'hex' : 'base64'),
  llJsonGetValue: ({ mode }, json, path) => jsonGetValue(json, path, mode),
  llList2Integer: (_, list, index) => {
    const item = list.at(index);
    return item && typeof item.value !== 'object' ? (cast(item.type, 'integer', item.value) as number) : 0;
  },
  llList2Key: (_, list, index) => textAt(list, index),
  llList2List: (_, list, start, end) => range(list, start, end, true),
  llList2String: (_, list, index) => textAt(list, index),
  llList2Vector: (_, list, index) =>
    list.at(index)?.type === 'vector' ? (list.at(index)?.value as Vector) : EMPTY.vector,
  llListFindList: (_, list, run) => list.findIndex((_, at) => run.every((item, i) => same(list[at + i], item))),
  llOrd: ({ mode }, text, index) => characters(text, mode).at(index)?.codePointAt(0) ?? 0,
  llParseString2List: (_, text, separators, spacers) => split(text, separators, spacers).filter(({ value }) => value),
  llParseStringKeepNulls: ({ mode }, text, separators, spacers) =>
    mode === 'opensim' && text === '' ? [] : split(text, separators, spacers),
  llStringLength: ({ mode }, text) => characters(text, mode).length,
  llStringTrim: (_, text, ends) => {
    const head = ends & 1 ? text.replace(/^[ \t\r\n]+/, '') : text;
    return ends & 2 ? head.replace(/[ \t\r\n]+$/, '') : head;
  },
  llSubStringIndex: ({ mode }, text, part) => {
    const at = text.indexOf(part);
    return at < 0 ? at : characters(text.slice(0, at), mode).length;
  },
  llVecDist: (_, a, b) => Math.fround(Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])),
} satisfies Partial<Library<{ mode: Mode }>>;
