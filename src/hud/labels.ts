/** Button labels that can be told apart in the little that a viewer shows of them. */
import { clip } from './text.ts';

const LABEL_BYTES = 24;
/** About what a button shows, in Latin letters. */
const SHOWN_WIDTH = 10;
const ASCII = /^[ -~]*$/;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;
/** A viewer takes these for its own Block and Ignore buttons. `inert` has already dealt with `!!llTextBox!!`. */
const VIEWERS_OWN = /^Client_Side_(Mute|Ignore)$/i;

/** The label as it goes out when nothing else on the dialog looks like it. */
export function plainLabel(label: string): string {
  return clip(VIEWERS_OWN.test(label) ? label.replaceAll('_', ' ') : label, LABEL_BYTES);
}

/** The part of a label that a button has room to show, in the form in which labels are compared. */
function shownPart(label: string): string {
  if (ASCII.test(label)) return plainLabel(label).slice(0, SHOWN_WIDTH).trim().toLowerCase();
  let width = 0;
  const seen = [
    ...plainLabel(label)
      .normalize()
      .replace(/\p{DI}/gu, ''),
  ].filter((letter) => {
    width += WIDE.test(letter) ? 2 : 1;
    return width <= SHOWN_WIDTH;
  });
  return seen.join('').trim().toLowerCase();
}

function sharedLength(one: string[], other: string[]): number {
  const at = one.findIndex((part, index) => part.toLowerCase() !== other[index]?.toLowerCase());
  return at < 0 ? one.length : at;
}

/** The label from the word where it parts from those like it: "Vane" for "Captain Aldric Vane". */
function tellingPart(label: string, alike: string[]): string {
  const shared = (parts: (text: string) => string[], text: string, others: string[]): number =>
    Math.max(...others.map((other) => sharedLength(parts(text), parts(other))));
  const words = (text: string): string[] => text.split(/\s+/);
  const skipped = shared(words, label, alike);
  const restOf = (text: string): string => words(text).slice(skipped).join(' ');
  const rest = restOf(label);
  if (rest === '') return label;
  // "Guard 2" says more than "2".
  if (!/\p{L}{2}/u.test(rest)) return `${[...(words(label)[skipped - 1] ?? '')].slice(0, 6).join('')} ${rest}`.trim();
  const rivals = alike.map(restOf).filter((other) => shownPart(other) === shownPart(rest));
  if (rivals.length === 0) return rest;
  const letters = [...rest];
  const start = WIDE.test(rest) ? 1 : 4;
  const from = shared((text) => [...text], rest, rivals) - (WIDE.test(rest) ? 1 : 2);
  return `${letters.slice(0, start).join('')}..${letters.slice(Math.max(start, from)).join('')}`;
}

/** The number goes where it will be seen. */
function numbered(label: string, count: number): string {
  const after = `${label} (${count})`;
  return shownPart(after).includes(`(${count})`) ? after : `(${count}) ${label}`;
}

/**
 * A label whose shown part is already its own is kept. The last `fixed` labels are the ways back and on, which keep
 * theirs whatever a character is called.
 */
export function distinctLabels(labels: string[], fixed = 0): string[] {
  const shown = labels.map(shownPart);
  if (new Set(shown).size === shown.length) return labels.map(plainLabel);
  const firstFixed = labels.length - fixed;
  const kept = (at: number): boolean =>
    at >= firstFixed || shown.indexOf(shown[at] ?? '') === shown.lastIndexOf(shown[at] ?? '');
  const taken = new Set(shown.filter((_, at) => kept(at)));
  return labels.map((label, at) => {
    if (kept(at)) return plainLabel(label);
    const alike = labels.filter((other, index) => shown[index] === shown[at] && other !== label);
    const telling = alike.length > 0 ? tellingPart(label, alike) : label;
    let short = telling;
    for (let count = 2; taken.has(shownPart(short)); count++) short = numbered(telling, count);
    taken.add(shownPart(short));
    return plainLabel(short);
  });
}
