/** Finding what typed words name. */

/** Case, accents, spaces and punctuation do not count, so `zoe` finds `Zoë "⚔"`. A minus before a digit does. */
export function plain(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/^[-−–] ?(?=\d)/, 'minus')
      .replace(/[^\p{L}\p{N}]/gu, '') || text
  );
}

export interface Match<Thing> {
  found: Thing[];
  /** The words were a name in full. */
  whole: boolean;
  /** The words after those that matched. */
  rest: string[];
}

const LONGEST_NAME_WORDS = 12;

/** `gob 2` is Goblin 2, and not Goblin 21: each word starts the name's next, and a number is typed in full. */
function shortens(words: string[], name: string[], shortest: number): boolean {
  const typed = words.map(plain);
  const fits = (word: string, whole = ''): boolean => (/^\d+$/.test(word) ? whole === word : whole.startsWith(word));
  return (
    typed.join('').length >= shortest && name.some((_, from) => typed.every((word, at) => fits(word, name[from + at])))
  );
}

/**
 * The things that the most leading words name: in full, or else by the start of a name, or of a word in it, or of several.
 * A start counts only if it has `shortest` letters.
 */
export function match<Thing>(
  words: string[],
  things: Thing[],
  namesOf: (thing: Thing) => string[],
  shortest = 1,
): Match<Thing> | undefined {
  const named = things.map((thing) => ({
    thing,
    names: namesOf(thing).map(plain),
    spelt: namesOf(thing).map((name) => name.split(/\s+/).map(plain)),
    parts: namesOf(thing).flatMap((name) => name.split(/[\s:]/).map(plain)),
  }));
  for (let count = Math.min(words.length, LONGEST_NAME_WORDS); count > 0; count--) {
    // In `dex - 1` the sign is the number's.
    if (/^[-+−–] \d/.test(`${words[count - 1]} ${words[count]}`)) continue;
    const typed = plain(words.slice(0, count).join(' '));
    const starts = (name: string): boolean => typed.length >= shortest && name.startsWith(typed);
    const ranks = [
      named.filter(({ names }) => names.includes(typed)),
      named.filter(({ names }) => names.some(starts)),
      named.filter(({ parts }) => parts.some(starts)),
      count > 1
        ? named.filter(({ spelt }) => spelt.some((name) => shortens(words.slice(0, count), name, shortest)))
        : [],
    ];
    const best = ranks.find((rank) => rank.length > 0);
    if (best) return { found: best.map(({ thing }) => thing), whole: best === ranks[0], rest: words.slice(count) };
  }
  return undefined;
}

export const matchWhole = <Thing>(
  words: string[],
  things: Thing[],
  namesOf: (thing: Thing) => string[],
): Match<Thing> | undefined => match(words, things, namesOf, Number.POSITIVE_INFINITY);
