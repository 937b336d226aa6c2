/** One handful of like dice, such as `4d6dl1` or `3d6!`: what it is, how it is written, and throwing it. */
import { LIMITS } from './limits.ts';
import type { Die, Rolled } from './roll.ts';

/** Faces from `least` to `most`. */
export interface Faces {
  least: number;
  most: number;
}

/** Which of several results count, and whether they are summed or counted. */
export interface Selection {
  select?: { keeps: boolean; highest: boolean; count: number };
  /** The result is how many show one of these, less how many show one of the `failures`. */
  successes?: Faces;
  failures?: Faces;
}

/** Lines stored by 0.2.0 hold pools in this shape. */
export interface Pool extends Selection {
  count: number;
  /** A Fate die has three, which count as -1, 0 and 1. */
  sides: number;
  fate: boolean;
  reroll?: Faces & { once: boolean };
  /** A compounding die adds its further throws to itself. Each further throw of a penetrating one counts 1 less. */
  explode?: Faces & { compounds: boolean; penetrates?: boolean };
  floor?: number;
  ceiling?: number;
}

export const within = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.least && face <= faces.most;

/** With the count and the sides that formulas gave, brought within the limits. */
export function sized(pool: Pool, count = pool.count, sides = pool.sides): Pool {
  const fitted = {
    ...pool,
    count: Math.max(0, Math.min(LIMITS.dice, Math.floor(count))),
    sides: Math.max(1, Math.min(LIMITS.sides, Math.floor(sides))),
  };
  if (pool.explode?.least === pool.sides) fitted.explode = { ...pool.explode, least: fitted.sides };
  return fitted;
}

function showFaces({ least, most }: Faces, sides: number, equals = ''): string {
  if (least === most) return `${equals}${least}`;
  if (most >= sides) return `>=${least}`;
  return least <= 1 ? `<=${most}` : `${equals}${least}..${most}`;
}

export function showSelection({ select, successes, failures }: Selection, sides: number = LIMITS.value): string {
  return [
    select && `${select.keeps ? 'k' : 'd'}${select.highest ? 'h' : 'l'}${select.count}`,
    successes && showFaces(successes, sides, '='),
    failures && `f${showFaces(failures, sides)}`,
  ].join('');
}

/** What follows the sides, in one spelling whichever was typed, so that everyone can see how it was understood. */
export function showMarks(pool: Pool): string {
  const { sides, reroll, explode, floor, ceiling } = pool;
  return [
    reroll && `${reroll.once ? 'ro' : 'r'}${showFaces(reroll, sides)}`,
    explode && `${explode.compounds ? '!!' : '!'}${explode.penetrates ? 'p' : ''}`,
    explode && (explode.least !== sides || pool.successes) ? showFaces(explode, sides) : '',
    floor && `mi${floor}`,
    ceiling && `ma${ceiling}`,
    showSelection(pool, sides),
  ].join('');
}

/** How many of `count` results are kept, and from which end. */
export function keptOf({ select }: Selection, count: number): { kept: number; highest: boolean } {
  if (!select) return { kept: count, highest: true };
  const chosen = Math.min(select.count, count);
  return select.keeps ? { kept: chosen, highest: select.highest } : { kept: count - chosen, highest: !select.highest };
}

/** What a kept result adds to the total. */
export const scoreOf = ({ successes, failures }: Selection, value: number): number =>
  successes ? Number(within(successes, value)) - Number(within(failures, value)) : value;

/** `further` is whether an explosion brought this throw. */
export function worthOf(
  { fate, sides, floor = 1, ceiling = sides, explode }: Pool,
  face: number,
  further: boolean,
): number {
  return fate ? face - 2 : Math.min(Math.max(face, floor), ceiling) - Number(further && explode?.penetrates === true);
}

/** The total of the results that count, and all of them listed, with the others in parentheses. */
export function selected(selection: Selection, results: (Rolled & { rerolled?: true })[]): Rolled {
  const { select } = selection;
  let kept = results.filter(({ rerolled }) => !rerolled);
  if (select) {
    const ranked = kept.toSorted((a, b) => (select.highest ? b.total - a.total : a.total - b.total));
    kept = select.keeps ? ranked.slice(0, select.count) : ranked.slice(select.count);
  }
  return {
    total: kept.reduce((sum, { total }) => sum + scoreOf(selection, total), 0),
    shown: results.map((one) => (kept.includes(one) ? one.shown : `(${one.shown})`)).join(', '),
  };
}

/** `another` says whether the roll may make one more extra throw. */
export function throwPool(pool: Pool, die: Die, another: () => boolean): Rolled {
  const { sides, reroll, explode } = pool;
  const dice: (Rolled & { rerolled?: true })[] = [];
  const throwOne = (): number => {
    let face = die(sides);
    for (let tries = 0; within(reroll, face) && !(reroll?.once && tries > 0) && another(); tries++) {
      dice.push({ total: face, shown: `${face}`, rerolled: true });
      face = die(sides);
    }
    return face;
  };
  for (let left = pool.count; left > 0; left--) {
    let compounded: Rolled | undefined;
    for (let again = true, further = false; again; further = true) {
      const face = throwOne();
      again = within(explode, face) && another();
      const total = worthOf(pool, face, further);
      const shown = `${total === face || pool.fate ? total : `${face} as ${total}`}${again ? '!' : ''}`;
      if (compounded)
        Object.assign(compounded, { total: compounded.total + total, shown: `${compounded.shown}+${shown}` });
      else dice.push({ total, shown });
      if (explode?.compounds) compounded ??= dice.at(-1);
    }
  }
  return selected(pool, dice);
}
