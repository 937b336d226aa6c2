import { expect, test } from 'vitest';
import { rollFormula } from '../../src/dice/evaluate.ts';
import { damageDice, notation } from '../../src/shared/formula.ts';

test.each([
  ['2d6+1', [4, 5], '2d6 [4, 5] +1', 10],
  ['d20', [17], '1d20 [17]', 17],
  [' 2D6 + 3 − 1 ', [1, 2], '2d6 [1, 2] +3 -1', 5],
  ['3d6kh2', [5, 1, 4], '3d6kh2 [5, (1), 4]', 9],
  ['3d6kl2', [5, 1, 4], '3d6kl2 [(5), 1, 4]', 5],
  ['3d6kh2', [3, 3, 3], '3d6kh2 [3, 3, (3)]', 6],
  ['2d20k', [2, 19], '2d20kh1 [(2), 19]', 19],
  ['1d8-1d4', [2, 4], '1d8 [2] -1d4 [4]', -2],
  ['d%', [100], '1d100 [100]', 100],
  ['2d6+-1', [1, 2], '2d6 [1, 2] -1', 2],
  ['2d6*2', [1, 2], '2d6 [1, 2] *2', 6],
  ['+1d4+0', [3], '1d4 [3]', 3],
  ['6', [], '6', 6],
])('%s with %o reads %s', (text, faces, shown, total) => {
  const left = [...faces];
  expect(rollFormula(notation.parse(text), () => left.shift())).toEqual({ shown, total });
  expect(left).toEqual([]);
});

test.each([
  ['', 'no dice'],
  ['2d6+', 'nothing follows a "+"'],
  ['2d6+banana', '"banana" is not a number or dice'],
  ['1.5d6', '"1.5d6" is not a number or dice'],
  ['1d6+0d6', '"0d6" must roll 1 to 50'],
  ['51d6', '"51d6" must roll 1 to 50'],
  ['30d6+30d6', 'more than 50 dice'],
  ['2d1', '"2d1" must have 2 to 1000 sides'],
  ['d1001', '"d1001" must have 2 to 1000 sides'],
  ['2d6kh3', '"2d6kh3" must keep 1 to 2'],
  ['2d6kl0', '"2d6kl0" must keep 1 to 2'],
  ['d6+1000001', '"1000001" must be a million or less'],
  ['1+'.repeat(31), '60 characters'],
])('%j is refused: %s', (text, problem) => {
  for (const schema of [notation, damageDice])
    expect(schema.safeParse(text).error.issues).toMatchObject([{ message: expect.stringContaining(problem) }]);
});

test('dice for damage must be able to reach 0', () => {
  const fine = (text) => damageDice.safeParse(text).success;
  expect(['1d4-4', '1d4-1d6', '50d1000', '1d4-5', '-1d4'].map(fine)).toEqual([true, true, true, false, false]);
});
