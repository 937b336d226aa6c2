import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollFormula } from '../../src/dice/evaluate.ts';
import { scopeOf } from '../../src/dice/formula.ts';
import { readTypedRoll } from '../../src/dice/typed.ts';
import { enumerate } from '../support/enumerate.ts';

const scope = scopeOf({ wis: { total: 2, shown: 'WIS (+2)' }, dex: { total: -1, shown: 'DEX (-1)' } });
const roller = { usualDice: '2d6', names: ['wis', 'dex'], scope };
const rollTyped = (formula, die) => rollFormula(formula, die, scope);
const read = (text) => readTypedRoll(text, roller);

test.each([
  ['2d6+1', [4, 5], '2d6 [4, 5] +1 = 10'],
  ['2D6 + Wis', [4, 5], '2d6 [4, 5] +WIS (+2) = 11'],
  ['dex', [4, 5], '2d6 [4, 5] +DEX (-1) = 8'],
  ['dex+1 adv', [1, 4, 5], '3d6kh2 [(1), 4, 5] +DEX (-1) +1 = 9'],
  ['1d20+6 dex save', [3], '1d20 [3] +6 = 9', 'dex save'],
  ['1d20+6 Dex save dis', [3, 9], '2d20kl1 [3, (9)] +6 = 9', 'Dex save'],
  ['d20 adv dis', [3], '1d20 [3] = 3'],
  ['d20 with no advantage', [3], '1d20 [3] = 3', 'with no advantage'],
  ["[[1d20+-1]] # Zoë's 2nd try", [3], '1d20 [3] -1 = 2', "Zoë's 2nd try"],
  ['1d8[slashing]+1d6 [fire]', [3, 2], '1d8 [3] +1d6 [2] = 5', 'slashing fire'],
  ['d20 x": 1d20 [20] = 20', [3], '1d20 [3] = 3', 'x : 1d20 20 20'],
  ['d%', [57], '1d100 [57] = 57'],
  ['100', [57], '1d100 [57] = 57'],
  ['4d6dl1', [1, 2, 3, 4], '4d6dl1 [(1), 2, 3, 4] = 9'],
  ['4d6d1', [1, 2, 3, 4], '4d6dl1 [(1), 2, 3, 4] = 9'],
  ['4d6ph2', [1, 2, 3, 4], '4d6dh2 [1, 2, (3), (4)] = 3'],
  ['2d20k', [2, 19], '2d20kh1 [(2), 19] = 19'],
  ['2d6!', [6, 6, 1, 2], '2d6! [6!, 6!, 1, 2] = 15'],
  ['2d6e6', [6, 1, 2], '2d6! [6!, 1, 2] = 9'],
  ['d6!>5', [5, 1], '1d6!>=5 [5!, 1] = 6'],
  ['d6e>4', [5, 4], '1d6!>=5 [5!, 4] = 9'],
  ['2d6!!kh1', [6, 1, 5], '2d6!!kh1 [6!+1, (5)] = 7'],
  ['2d6ro<3', [2, 1, 3], '2d6ro<=2 [(2), 1, 3] = 4'],
  ['d6r1', [1, 1, 3], '1d6r1 [(1), (1), 3] = 3'],
  ['2d6mi2', [1, 3], '2d6mi2 [1 as 2, 3] = 5'],
  ['3d10>7', [7, 6, 10], '3d10>=7 [7, 6, 10] = 2'],
  ['4dF+1', [1, 2, 3, 3], '4dF [-1, 0, 1, 1] +1 = 2'],
  ['(1d8+2)×2', [3], '(1d8 [3] +2) *2 = 10'],
  ['1d20cs>19cf1+2', [3], '1d20 [3] +2 = 5'],
  ['2d6sd', [3, 4], '2d6 [3, 4] = 7'],
  ['1d20+@{selected|wis_mod}', [3], '1d20 [3] +WIS (+2) = 5'],
  ['1d20+{dexMod}', [3], '1d20 [3] +DEX (-1) = 2'],
  ['floor(2d6/2)', [3, 4], 'floor(2d6 [3, 4] /2) = 3'],
  ['2d6+1.', [3, 4], '2d6 [3, 4] +1 = 8'],
  ['2d6//2', [3, 4], 'floor(2d6 [3, 4] /2) = 3'],
  ['2d6 // 2', [3, 4], 'floor(2d6 [3, 4] /2) = 3'],
  ['d20 // 2nd try', [3], '1d20 [3] = 3', '2nd try'],
  ['d20 /* climb */ + 1', [3], '1d20 [3] +1 = 4', 'climb'],
  ['d20 and pray', [3], '1d20 [3] = 3', 'and pray'],
  ['d20+2 &{tracker}', [3], '1d20 [3] +2 = 5'],
  ['[[1d4]]d6', [2, 5, 6], '(1d4 [2])d6 [5, 6] = 11'],
  ['[[1d6]]+[[1d4]]', [2, 3], '(1d6 [2]) +(1d4 [3]) = 5'],
  ['d6!p', [6, 6, 2], '1d6!p [6!, 6 as 5!, 2 as 1] = 12'],
  ['d6!!6>8', [6, 3], '1d6!!6>=8 [6!+3] = 1'],
  ['d6!!6>5', [6, 3], '1d6!!6>=5 [6!+3] = 1'],
  ['d6r1r2', [2, 1, 3], '1d6r<=2 [(2), (1), 3] = 3'],
  ['2d6min3', [1, 4], '2d6mi3 [1 as 3, 4] = 7'],
  ['d20cs!=4', [4], '1d20 [4] = 4'],
  ['{3d6}kh1', [1, 5, 2], '3d6kh1 [(1), 5, (2)] = 5'],
  ['{1d20+5}>15', [10], '{1d20 [10] +5}>=15 = 1'],
  ['1d20+5 >= 15', [9], '1d20 [9] +5 >= 15 = 0'],
  ['d20 = 20', [9], '1d20 [9] == 20 = 0'],
  ['1d10*1.5', [3], '1d10 [3] *1.5 = 4'],
  ['max(1, 1d4-2)', [1], 'max(1, 1d4 [1] -2) = 1'],
  ['1d100 % 10', [57], '1d100 [57] %10 = 7'],
  ['1+2d6/2', [3, 4], '1 +2d6 [3, 4] /2 = 4'],
])('%s with %o is %s', (text, faces, result, label = '') => {
  const left = [...faces];
  const { shown, total } = rollTyped(read(text).formula, () => left.shift());
  expect([`${shown} = ${total}`, read(text).label, left]).toEqual([result, label, []]);
});

test.each([
  ['', 'no dice'],
  ['1', 'no dice'],
  ['2+2', 'no dice'],
  ['+2', 'no dice'],
  ['2 d6', 'does not join on'],
  ['2d6 3', 'does not join on'],
  ['2d6+', 'nothing follows a "+"'],
  ['2d6+banana', '"banana" is not a number, a stat'],
  ['1.5d6', '"1.5d6" is not'],
  ['2d6x', '"2d6x" is not dice'],
  ['(2d6', 'never closed'],
  ['2d6/0', 'divided only'],
  ['d6!>1', 'explode on every face'],
  ['d6r<6', 'reroll on every face'],
  ['d6!7', 'no face of a d6'],
  ['2d6dl2', 'leave one'],
  ['4d6kh3dl1', 'twice'],
  ['4d6 kh3', '"kh3" does not join on'],
  ['6#4d6', 'more than once'],
  ['d20+?{Bonus|0}', '"?{Bonus|0}" asks a question'],
  ['2d6^2', '"^2" does not join on'],
  ['sqrt(d20)', '"sqrt" is not one of'],
  ['if(1, 20, d20)', '"if" is not one of'],
  ['5d10u', 'because of "u"'],
  ['d8r!=5', 'not by "!=5"'],
  ['3d10f1', 'failures but no successes'],
  ['{3d20+5}>21', 'each die or their total'],
  ['(dex)d6', 'dice comes to -1'],
  ['(wis*30)d6', 'more than 50 dice'],
  ['4d6kh3 adv', 'already kept'],
  ['30d6+30d6', 'more than 50 dice'],
  ['d1000*1000*2', 'a million'],
  [`d6 ${'x'.repeat(120)}`, '120 characters'],
])('%j is refused: %s', (text, problem) => {
  expect(read(text)).toContain(problem);
});

test('dropping the lowest of 4d6 has the odds that every table of them gives', () => {
  const ways = enumerate((die) => rollTyped(read('4d6dl1').formula, die).total);
  expect([3, 10, 13, 18].map((total) => ways.get(total))).toEqual([1, 122, 172, 21]);
});

test('dice that would explode for ever stop, and say so', () => {
  expect(rollTyped(read('2d6!').formula, () => 6)).toEqual({
    total: 52 * 6,
    shown: expect.stringContaining('(stopped after 50 more dice)'),
  });
});

test('whatever is typed is refused in words, or throws 1 to 100 dice for a whole number', () => {
  const piece = fc.constantFrom(
    ...'2d6 d20 50d2 d 1 0 1000 + - * / ( ) ! !! r ro kh dl > < = wis adv [ ] % f , { } // ceil( max( p >= .5'.split(
      ' ',
    ),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), fc.boolean(), (pieces, high) => {
      const roll = read(pieces.join(''));
      if (typeof roll === 'string') return;
      let thrown = 0;
      const { total } = rollTyped(roll.formula, (sides) => (++thrown && high ? sides : 1));
      expect(thrown >= 1 && thrown <= 100 && Number.isSafeInteger(total)).toBe(true);
    }),
    { seed: 5, numRuns: 3000 },
  );
});
