/** One handful of like dice as a player types it, such as `4d6dl1` or `3d6!`: reading it, and throwing it. */
import { DICE_LIMITS } from './notation.ts';
import type { Die, Rolled } from './roll.ts';

/** Faces from `least` to `most`. */
interface Faces {
  least: number;
  most: number;
}

export interface Pool {
  count: number;
  /** A Fate die has three, which count as -1, 0 and 1. */
  sides: number;
  fate: boolean;
  reroll?: Faces & { once: boolean };
  /** A compounding die adds its further throws to itself, which matters to what is kept. */
  explode?: Faces & { compounds: boolean };
  floor?: number;
  ceiling?: number;
  select?: { keeps: boolean; highest: boolean; count: number };
  /** The result is how many dice show one of these. */
  successes?: Faces;
}

/** Rerolls and explosions stop once a roll has made this many throws beyond its own dice. */
export const MOST_EXTRA_THROWS = 50;

const HANDFUL = /^(\d*)d(\d+|%|f)(.*)$/;
const MODIFIER = /(kh|kl|k|dh|dl|d|ph|pl|mi|ma|!!|!|e|ro|rr|r|(?=[<>=]))([<>]=?|=)?(\d*)/y;
/** Roll20's marks for critical faces and for sorting, which change only how it draws the dice. */
const COSMETIC = /c[sf][<>=]?\d+|s[ad]?$/g;
/** Avrae's `<` and `>` leave the number out, and Roll20's take it in. These are Avrae's. */
const STRICT = ['e', 'rr', 'ro'];

function facesOf(kind: string, comparison: string, number: number, sides: number): Faces {
  const gap = STRICT.includes(kind) && comparison.length === 1 ? 1 : 0;
  if (comparison.startsWith('<')) return { least: 1, most: Math.min(number - gap, sides) };
  if (comparison.startsWith('>')) return { least: Math.max(number + gap, 1), most: sides };
  return { least: number, most: Math.min(number, sides) };
}

/** What one modifier adds to the pool, or what is wrong with it. */
function modified(
  { count, sides, fate }: Pool,
  kind: string,
  comparison: string,
  digits: string,
): Partial<Pool> | string {
  if (/^[kdp]/.test(kind)) {
    const keeps = kind.startsWith('k');
    const select = { keeps, highest: keeps ? kind !== 'kl' : kind.endsWith('h'), count: Number(digits || 1) };
    if (comparison || select.count < 1 || select.count > (keeps ? count : count - 1))
      return keeps ? `must keep 1 to ${count} of its dice` : 'must drop at least one of its dice, and leave one';
    return { select };
  }
  if (fate) return 'is of Fate dice, which can only be kept or dropped';
  const explodes = /^[!e]/.test(kind);
  if (!digits && (comparison || !/^[!er]/.test(kind))) return 'lacks a number at its end';
  const number = digits ? Number(digits) : explodes ? sides : 1;
  const faces = facesOf(kind, comparison, number, sides);
  if (faces.least < 1 || faces.least > faces.most) return `names no face of a d${sides}`;
  if (kind === '') return { successes: faces };
  if (kind === 'mi' || kind === 'ma') return kind === 'mi' ? { floor: number } : { ceiling: number };
  if (faces.least === 1 && faces.most === sides) return `would ${explodes ? 'explode' : 'reroll'} on every face`;
  return explodes ? { explode: { ...faces, compounds: kind === '!!' } } : { reroll: { ...faces, once: kind === 'ro' } };
}

/** The pool, or a sentence naming what is wrong. Undefined if the text does not begin as dice do. */
export function readPool(text: string): Pool | string | undefined {
  const [, count, sides, marks = ''] = HANDFUL.exec(text) ?? [];
  if (!sides) return undefined;
  const rest = marks.replace(COSMETIC, '');
  const fate = sides === 'f';
  const pool: Pool = { count: Number(count || 1), sides: fate ? 3 : sides === '%' ? 100 : Number(sides), fate };
  if (pool.count < 1 || pool.count > DICE_LIMITS.dice) return `"${text}" must roll 1 to ${DICE_LIMITS.dice} dice`;
  if (pool.sides < 2 || pool.sides > DICE_LIMITS.sides) return `"${text}" must have 2 to ${DICE_LIMITS.sides} sides`;
  for (let at = 0; at < rest.length; at = MODIFIER.lastIndex) {
    MODIFIER.lastIndex = at;
    const [whole, kind = '', comparison = '', digits = ''] = MODIFIER.exec(rest) ?? [];
    if (!whole) return `"${text}" is not dice such as 2d6, 4d6dl1 or 3d6!`;
    const more = modified(pool, kind, comparison, digits);
    if (typeof more === 'string') return `"${text}" ${more}`;
    if (Object.keys(more).some((key) => key in pool)) return `"${text}" says the same kind of thing twice`;
    Object.assign(pool, more);
  }
  return pool;
}

const within = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.least && face <= faces.most;

function showFaces({ least, most }: Faces, sides: number): string {
  if (least === most) return `${least}`;
  return most === sides ? `>=${least}` : `<=${most}`;
}

/** In one spelling, whichever was typed, so that everyone can see how it was understood. */
function showPool({ count, sides, fate, reroll, explode, floor, ceiling, select, successes }: Pool): string {
  return [
    `${count}d${fate ? 'F' : sides}`,
    reroll && `${reroll.once ? 'ro' : 'r'}${showFaces(reroll, sides)}`,
    explode && `${explode.compounds ? '!!' : '!'}${explode.least === sides ? '' : showFaces(explode, sides)}`,
    floor && `mi${floor}`,
    ceiling && `ma${ceiling}`,
    select && `${select.keeps ? 'k' : 'd'}${select.highest ? 'h' : 'l'}${select.count}`,
    successes && showFaces(successes, sides).replace(/^\d/, '=$&'),
  ].join('');
}

interface Thrown {
  value: number;
  shown: string;
  counts: boolean;
}

/** `another` says whether the roll may make one more extra throw. */
function throwAll(pool: Pool, die: Die, another: () => boolean): Thrown[] {
  const { sides, reroll, explode, floor = 1, ceiling = sides } = pool;
  const dice: Thrown[] = [];
  const throwOne = (): number => {
    let face = die(sides);
    for (let tries = 0; within(reroll, face) && !(reroll?.once && tries > 0) && another(); tries++) {
      dice.push({ value: face, shown: `${face}`, counts: false });
      face = die(sides);
    }
    return face;
  };
  for (let left = pool.count; left > 0; left--) {
    let compounded: Thrown | undefined;
    for (let again = true; again; ) {
      const face = throwOne();
      again = within(explode, face) && another();
      const value = pool.fate ? face - 2 : Math.min(Math.max(face, floor), ceiling);
      const shown = `${value === face || pool.fate ? value : `${face} as ${value}`}${again ? '!' : ''}`;
      if (compounded)
        Object.assign(compounded, { value: compounded.value + value, shown: `${compounded.shown}+${shown}` });
      else dice.push({ value, shown, counts: true });
      if (explode?.compounds) compounded ??= dice.at(-1);
    }
  }
  return dice;
}

export function rollPool(pool: Pool, die: Die, another: () => boolean): Rolled {
  const { select, successes } = pool;
  const dice = throwAll(pool, die, another);
  let kept = dice.filter(({ counts }) => counts);
  if (select) {
    const ranked = kept.toSorted((a, b) => (select.highest ? b.value - a.value : a.value - b.value));
    kept = select.keeps ? ranked.slice(0, select.count) : ranked.slice(select.count);
  }
  return {
    total: kept.reduce((sum, { value }) => sum + (successes ? Number(within(successes, value)) : value), 0),
    shown: `${showPool(pool)} [${dice.map((one) => (kept.includes(one) ? one.shown : `(${one.shown})`)).join(', ')}]`,
  };
}
