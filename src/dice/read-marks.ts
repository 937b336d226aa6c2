/** Reads the marks that follow dice or a set, as Avrae and Roll20 spell them: `kh3`, `!`, `ro<3`, `>7f1`. */
import { LIMITS } from './limits.ts';
import type { Faces, Pool } from './pool.ts';

const MARK = /(kh|kl|k|dh|dl|d|ph|pl|min?|max?|!!?(?:p(?![hl]))?|e|ro|rr|r(?!a)|f|(?=[<>=]))([<>]=?|=)?(\d*)/y;
/** Roll20's marks for critical faces, matches and sorting, which change only how it draws the dice. */
const COSMETIC = /(c[sf](<>|!=|[<>]=?|=)?\d*|s[ad]?(?![a-z]{3})|m$)/y;
/** Avrae's `<` and `>` leave the number out, and Roll20's take it in. These are Avrae's. */
const STRICT = ['e', 'rr', 'ro'];

function facesOf(kind: string, comparison: string, number: number): Faces {
  const gap = STRICT.includes(kind) && comparison.length === 1 ? 1 : 0;
  if (comparison.startsWith('<')) return { least: -LIMITS.value, most: number - gap };
  if (comparison.startsWith('>')) return { least: number + gap, most: LIMITS.value };
  return { least: number, most: number };
}

/** What one mark adds to the pool, or what is wrong with it. */
function readMark(pool: Pool, kind: string, comparison: string, digits: string): Partial<Pool> | string {
  const { count, sides } = pool;
  if (/^[kdp]/.test(kind)) {
    const keeps = kind.startsWith('k');
    const select = { keeps, highest: keeps ? kind !== 'kl' : kind.endsWith('h'), count: Number(digits || 1) };
    if (comparison) return `can keep or drop the highest or the lowest, but not by "${comparison}${digits}"`;
    if (select.count < 1 || select.count > (keeps ? count : count - 1))
      return keeps ? `must keep 1 to ${count} of its dice` : 'must drop at least one of its dice, and leave one';
    return { select };
  }
  if (pool.fate) return 'is of Fate dice, which can only be kept or dropped';
  const explodes = /^[!e]/.test(kind);
  if (!digits && (comparison || !/^[!er]/.test(kind))) return `lacks a number after "${kind}${comparison}"`;
  const number = digits ? Number(digits) : explodes ? sides : 1;
  const faces = facesOf(kind, comparison, number);
  const [least, most] = [Math.max(faces.least, 1), Math.min(faces.most, sides)];
  if (least > most && !(kind === '' && pool.explode?.compounds))
    return `names no face of a d${sides}${kind ? '' : `. To compare the total, put spaces around "${comparison}"`}`;
  if (kind === '') return { successes: faces };
  if (kind === 'f')
    return pool.successes ? { failures: faces } : 'counts failures but no successes: write it like 3d10>=7f1';
  if (kind.startsWith('m')) {
    if (comparison) return `takes a plain number after "${kind}"`;
    return kind.startsWith('mi') ? { floor: number } : { ceiling: number };
  }
  if (least === 1 && most === sides) return `would ${explodes ? 'explode' : 'reroll'} on every face`;
  if (explodes) return { explode: { least, most, compounds: kind.startsWith('!!'), penetrates: kind.endsWith('p') } };
  return { reroll: { least, most, once: kind === 'ro' } };
}

/** The pool with its marks, or the end of a sentence that says what is wrong with them. */
export function readMarks(plain: Pool, marks: string): Pool | string {
  const pool = { ...plain };
  const [unequal] = /(?<=[rof])!=\d*|(?<!c[sf])<>\d*/.exec(marks.replace(/c[sf]!=/g, '')) ?? [];
  if (unequal) return `can name faces by =, < or >, but not by "${unequal}"`;
  for (let at = 0; at < marks.length; ) {
    COSMETIC.lastIndex = at;
    MARK.lastIndex = at;
    const [whole, kind = '', comparison = '', digits = ''] = MARK.exec(marks) ?? [];
    if (!whole) {
      if (!COSMETIC.test(marks)) return `is not dice such as 2d6, 4d6dl1 or 3d6!, because of "${marks.slice(at)}"`;
      at = COSMETIC.lastIndex;
      continue;
    }
    at += whole.length;
    const more = readMark(pool, kind, comparison, digits);
    if (typeof more === 'string') return more;
    const [had, next] = [pool.reroll, more.reroll];
    // `r1r2` is how many write `r<2`.
    if (had && next && had.once === next.once && next.least === had.most + 1) {
      if (had.least === 1 && next.most === pool.sides) return 'would reroll on every face';
      next.least = had.least;
    } else if (Object.keys(more).some((key) => key in pool)) return `says the same kind of thing twice, at "${whole}"`;
    Object.assign(pool, more);
  }
  return pool;
}
