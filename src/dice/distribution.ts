/** Chances of numbers, and the convolutions that give those of a pool without listing every way its dice can fall. */
import { LIMITS } from './limits.ts';
import { keptOf, type Pool, scoreOf, within, worthOf } from './pool.ts';

/** Each result that can come, and its chance from 0 to 1. */
export type Odds = Map<number, number>;

/** Thrown when the odds would take too long to count, or cannot be counted. */
class Uncountable extends Error {}

/** Is told of work before it is done, and throws `Uncountable` once there has been too much. */
export type Spend = (steps: number) => void;

const MOST_STEPS = 2_000_000;

/** What `count` returns, or undefined if it is uncountable. */
export function counted<Result>(count: (spend: Spend) => Result): Result | undefined {
  let spent = 0;
  try {
    return count((steps) => {
      spent += steps;
      if (spent > MOST_STEPS) throw new Uncountable();
    });
  } catch (thrown) {
    if (thrown instanceof Uncountable) return undefined;
    throw thrown;
  }
}

export const certain = (value: number): Odds => new Map([[value, 1]]);

export function add<Key>(odds: Map<Key, number>, key: Key, chance: number): void {
  if (chance > 0) odds.set(key, (odds.get(key) ?? 0) + chance);
}

export function mapped(odds: Odds, change: (value: number) => number): Odds {
  const result: Odds = new Map();
  for (const [value, chance] of odds) add(result, change(value), chance);
  return result;
}

/** Of two results that do not depend on each other. */
export function combined(first: Odds, second: Odds, join: (a: number, b: number) => number, spend: Spend): Odds {
  spend(first.size * second.size);
  const result: Odds = new Map();
  for (const [a, p] of first) for (const [b, q] of second) add(result, join(a, b), p * q);
  return result;
}

/** Of a second result whose odds depend on the first. */
export function chained(first: Odds, then: (value: number) => Odds, spend: Spend): Odds {
  const result: Odds = new Map();
  for (const [value, p] of first) {
    const second = then(value);
    spend(second.size);
    for (const [next, q] of second) add(result, next, p * q);
  }
  return result;
}

export const chanceOf = (odds: Odds, counts: (value: number) => boolean): number =>
  [...odds].reduce((sum, [value, chance]) => sum + (counts(value) ? chance : 0), 0);

/** `42%`. A half rounds up, even when adding fractions left it a hair under. */
export const percent = (chance: number): string => `${Math.round(chance * 100 + 1e-9)}%`;

export const meanOf = (odds: Odds): number => [...odds].reduce((sum, [value, chance]) => sum + value * chance, 0);

function summed(one: Odds, count: number, spend: Spend): Odds {
  let sum = certain(0);
  for (let left = count; left > 0; left--) sum = combined(sum, one, (a, b) => a + b, spend);
  return sum;
}

/** The chance that exactly 0, 1, 2… of `count` tries succeed. */
function binomial(count: number, chance: number): number[] {
  let ways = 1;
  return Array.from({ length: count + 1 }, (_, hits) => {
    if (hits > 0) ways *= (count - hits + 1) / hits;
    return ways * chance ** hits * (1 - chance) ** (count - hits);
  });
}

/** The face that stands after any rerolls. */
function faceOdds({ sides, reroll }: Pool): Odds {
  const faces = Array.from({ length: sides }, (_, at) => at + 1);
  const again = faces.filter((face) => within(reroll, face)).length / sides;
  const odds: Odds = new Map();
  for (const face of faces) {
    const stands = Number(!within(reroll, face));
    add(odds, face, (reroll?.once ? stands + again : stands / (1 - again)) / sides);
  }
  return odds;
}

/** The odds leave out the limit on extra throws, so they are given only where under one roll in a million meets it. */
function mustEndInTime({ count, sides, reroll, explode }: Pool): void {
  let more = 0;
  for (let face = 1; face <= sides; face++) more += Number(within(explode, face) || within(reroll, face));
  if (more === 0 || (!explode && reroll?.once)) return;
  const unfinished = binomial(count + LIMITS.extraThrows, 1 - more / sides).slice(0, count);
  if (unfinished.reduce((sum, chance) => sum + chance, 0) > 1e-6) throw new Uncountable();
}

/** One die and all that it explodes into, each throw scored by `score`. */
function dieOdds(pool: Pool, score: (value: number) => number, spend: Spend): Odds {
  const faces = faceOdds(pool);
  const ended: Odds = new Map();
  let going = certain(0);
  for (let throws = 0; going.size > 0; throws++) {
    spend(going.size * faces.size);
    const next: Odds = new Map();
    for (const [sum, p] of going)
      for (const [face, q] of faces) {
        const goesOn = within(pool.explode, face) && p * q > 1e-15;
        add(goesOn ? next : ended, sum + score(worthOf(pool, face, throws > 0)), p * q);
      }
    going = next;
  }
  return ended;
}

/** Goes through the values from the kept end, deciding how many dice show each, until enough are kept. */
function keptOdds(pool: Pool, one: Odds, spend: Spend): Odds {
  const { kept, highest } = keptOf(pool, pool.count);
  if (kept === 0) return certain(0);
  const values = [...one].sort(([a], [b]) => (highest ? b - a : a - b));
  const result: Odds = new Map();
  // The sums so far, by how many dice have been placed.
  let sums = [certain(0)];
  values.forEach(([value, chance], at) => {
    spend(values.length - at);
    const share = chance / values.slice(at).reduce((sum, [, rest]) => sum + rest, 0);
    const next = Array.from({ length: kept }, (): Odds => new Map());
    sums.forEach((odds, placed) => {
      spend(odds.size * (pool.count - placed + 1));
      binomial(pool.count - placed, share).forEach((p, showing) => {
        const gain = Math.min(showing, kept - placed) * scoreOf(pool, value);
        for (const [sum, q] of odds) add(next[placed + showing] ?? result, sum + gain, p * q);
      });
    });
    sums = next;
  });
  return result;
}

function countPool(pool: Pool, spend: Spend): Odds {
  if (pool.count === 0) return certain(0);
  spend(pool.sides);
  mustEndInTime(pool);
  const score = (value: number): number => scoreOf(pool, value);
  if (pool.explode && !pool.explode.compounds) {
    if (pool.select) throw new Uncountable();
    return summed(dieOdds(pool, score, spend), pool.count, spend);
  }
  const one = dieOdds(pool, (value) => value, spend);
  return pool.select ? keptOdds(pool, one, spend) : summed(mapped(one, score), pool.count, spend);
}

const MOST_POOLS = 256;
const pools = new Map<string, { odds: Odds | undefined; steps: number }>();

/**
 * An NPC weighs the same dice for every move and target, so each pool is counted once. Its steps are spent every time,
 * so that what can be counted never depends on what was asked before.
 */
export function poolOdds(pool: Pool, spend: Spend): Odds {
  const key = JSON.stringify(pool);
  let known = pools.get(key);
  if (!known) {
    let steps = 0;
    const odds = counted((own) =>
      countPool(pool, (more) => {
        steps += more;
        own(more);
      }),
    );
    if (pools.size >= MOST_POOLS) pools.clear();
    known = { odds, steps };
    pools.set(key, known);
  }
  if (!known.odds) throw new Uncountable();
  spend(known.steps);
  return known.odds;
}
