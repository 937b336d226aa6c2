import { expect, test } from 'vitest';
import { shuffled } from '../../src/rules/combat/fight/order.ts';
import { enumerate } from '../support/enumerate.ts';

const SIZES = [1, 2, 3, 4, 5];
const team = (letter, count) => Array.from({ length: count }, (_, n) => `${letter}${n}`);
const doubles = (order) => order.filter((one, at) => one[0] === order[at - 1]?.[0]).length;

/** By brute force, and knowing nothing of the formula. */
function bestOrders(others) {
  let [fewest, best] = [Infinity, []];
  const extend = (order, left) => {
    const count = doubles(left.length > 0 ? order : [...order, 'a0']);
    if (count > fewest) return;
    if (left.length === 0 && count < fewest) [fewest, best] = [count, []];
    if (left.length === 0) best.push([...order, 'a0'].join());
    for (const next of left)
      extend(
        [...order, next],
        left.filter((other) => other !== next),
      );
  };
  extend([], others);
  return { fewest, best };
}

test.each(SIZES.flatMap((a) => SIZES.map((d) => [a, d])))('%i v %i: every best order, equally often', (a, d) => {
  const [allies, defenders] = [team('a', a).slice(1), team('d', d)];
  const ways = enumerate((draw) => shuffled('a0', allies, defenders, draw).join());
  const { fewest, best } = bestOrders([...allies, ...defenders]);
  expect(fewest).toBe(Math.max(0, a - d - 1) + Math.max(0, d - a));
  expect([...ways.keys()].sort()).toEqual(best.sort());
  expect(new Set(ways.values())).toEqual(new Set([1]));
});

test('the largest sides that exceptions allow can be shuffled too', () => {
  for (const d of [1, 5, 10]) {
    const order = shuffled('a0', team('a', 10).slice(1), team('d', d), (sides) => sides);
    expect([order.length, order.at(-1), doubles(order)]).toEqual([10 + d, 'a0', Math.max(0, 9 - d)]);
  }
});
