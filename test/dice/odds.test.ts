import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../src/dice/odds.ts';
import { chance, rollDuality, showChances } from '../../src/games/hope-and-fear/duality.ts';
import { rollMove, showOdds } from '../../src/rules/core/move-roll.ts';
import { enumerate } from '../support/enumerate.ts';
import { evening, through } from '../tables/evening.ts';

describe('2d6', () => {
  // As published at rpg.stackexchange.com/questions/84292.
  test.each([
    [-1, 58.33, 33.33, 8.33],
    [0, 41.67, 41.67, 16.67],
    [1, 27.78, 44.44, 27.78],
    [2, 16.67, 41.67, 41.67],
    [3, 8.33, 33.33, 58.33],
  ])('at %i gives %d, %d and %d in a hundred', (value, miss, partial, hit) => {
    const move = { modifiers: [{ name: 'STR', value }] };
    const ways = enumerate((die) => rollMove(move, die).tier);
    const percents = ['miss', 'partial', 'hit'].map((tier) => Number(((ways.get(tier) / 36) * 100).toFixed(2)));
    expect(percents).toEqual([miss, partial, hit]);
    const [low, middle, high] = [miss, partial, hit].map(Math.round);
    expect(showOdds(move)).toContain(`${high}% for 10+, ${middle}% for 7-9, ${low}% for 6-`);
  });

  const HIGHEST_TWO = [1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16];

  test.each([
    ['advantage', HIGHEST_TWO, '36% for 10+, 45% for 7-9, 19% for 6-'],
    ['disadvantage', HIGHEST_TWO.toReversed(), '5% for 10+, 27% for 7-9, 68% for 6-'],
  ])('with %s, totals 2 to 12 come %o ways of 216', (edge, expected, shown) => {
    const ways = enumerate((die) => rollMove({ modifiers: [], edge }, die).total);
    expect(expected.map((_, at) => ways.get(at + 2))).toEqual(expected);
    expect(showOdds({ modifiers: [], edge })).toContain(shown);
  });
});

describe('the Duality dice', () => {
  const plain = { modifiers: [], edge: 'none', helpers: [] };

  test('12 of 144 rolls are critical, and the rest split evenly', () => {
    expect(Object.fromEntries(enumerate((die) => rollDuality(plain, die).tone))).toEqual({
      critical: 12,
      hope: 66,
      fear: 66,
    });
  });

  test.each([
    [5, 140],
    [10, 112],
    [15, 62],
    [20, 24],
    [25, 12],
  ])('difficulty %i is met by %i of 144', (difficulty, successes) => {
    expect(enumerate((die) => rollDuality({ ...plain, difficulty }, die).success).get(true)).toBe(successes);
    expect(showChances({ ...plain, difficulty })).toContain(`${Math.round(successes / 1.44)}% against ${difficulty}`);
  });

  test('the odds with helpers are those of rolling every die', () => {
    const helped = { ...plain, edge: 'disadvantage', helpers: ['Bo', 'Cy'], difficulty: 16 };
    const ways = enumerate((die) => rollDuality(helped, die).success);
    expect(chance(helped, 16)).toBeCloseTo(ways.get(true) / (144 * 6 ** 3), 10);
  });
});

test('a player sees those odds in the dialog before rolling', async () => {
  const stonetop = await evening('stonetop', { ann: { stats: { dex: 1 } } });
  await through(stonetop.ann, 'Roll');
  expect(stonetop.ann.dialog.text).toContain('2d6 +1 DEX: 28% for 10+, 44% for 7-9, 28% for 6-');
  const { ann } = await evening('hope-and-fear');
  await through(ann, 'Action roll', 'Difficulty', '15');
  expect(ann.dialog.text).toContain('43% against 15, 8% critical');
});

test('dice that were counted before are no easier to count in a sum', () => {
  const sum = 'min(1, 25d70)+min(1, 25d70)';
  expect(oddsOf(sum)).toBeUndefined();
  expect(oddsOf('25d70').size).toBe(1726);
  expect(oddsOf(sum)).toBeUndefined();
});
