import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../src/dice/distribution.ts';
import { withEdge } from '../../src/dice/edge.ts';
import { figureOf, holds, rollFormula } from '../../src/dice/evaluate.ts';
import { namesIn, scopeOf } from '../../src/dice/formula.ts';
import { averageOf, oddsOf } from '../../src/dice/odds.ts';
import { parseFormula, readFormula } from '../../src/dice/read.ts';
import { tangleIn } from '../../src/dice/tangle.ts';
import { inWords } from '../../src/dice/words.ts';
import { worded } from '../../src/rules/core/phrase.ts';
import '../../src/rules/core/plain-roll.ts';
import '../../src/rules/core/shown-roll.ts';
import { figure } from '../../src/shared/formula.ts';

const MEANINGS = {
  level: 3,
  amount: 5,
  wis: { value: 2, label: 'WIS' },
  dex: { value: -1, label: 'DEX' },
  'target.defense': 4,
  grit: { formula: '1d8' },
  weapon: { formula: '1d8+bonus', scope: scopeOf({ bonus: { value: 1, label: 'Sword' } }) },
  max_hp: { formula: '10+level/2' },
  undead: true,
  half_elf: true,
};
const modifier = [-2, 0, 2, 4, 6].map((value, at) => [at + 1, value]);
const scope = scopeOf(MEANINGS, { modifier });
const known = { names: Object.keys(MEANINGS), tables: ['modifier'] };

function rolled(text, faces) {
  const left = [...faces];
  const { shown, total } = rollFormula(readFormula(text, known), () => left.shift(), scope);
  expect(left).toEqual([]);
  return `${shown} = ${total}`;
}

test.each([
  ['1d8+wis', [4], '1d8 [4] +2 WIS = 6'],
  ['1D8 + Dex', [4], '1d8 [4] -1 DEX = 3'],
  ['1d8−dex', [4], '1d8 [4] +1 DEX = 5'],
  ['-wis', [], '-2 WIS = -2'],
  ['1+2*level', [], '1 +6 level = 7'],
  ['2xlevel+2 x wis+2×dex', [], '6 level +4 WIS -2 DEX = 8'],
  ['half-level+half level+half_level+half - level', [], `1 half level${' +1 half level'.repeat(3)} = 4`],
  ['-3*half-amount', [], '-6 half amount = -6'],
  ['half-grit+half-grit', [5, 3], 'half of 1d8 [5] +half of 1d8 [3] = 3'],
  ['weapon+weapon', [5, 3], '1d8 [5] +1 Sword +1d8 [3] +1 Sword = 10'],
])('the amount %s of 0.2.0, with %o, is %s', (text, faces, result) => expect(rolled(text, faces)).toBe(result));

test.each([
  ['2*weapon', [5], '2 *(1d8 [5] +1 Sword) = 12'],
  ['10-weapon', [5], '10 -(1d8 [5] +1 Sword) = 4'],
  ['max(1, 1d4-target.defense)', [2], 'max(1, 1d4 [2] -4 target defense) = 1'],
  ['1d20+modifier(target.defense)', [9], '1d20 [9] +4 target defense = 13'],
  ['(1+wis)d6>=4', [4, 3, 6], '3d6>=4 [4, 3, 6] = 2'],
  ['(dex)d6', [], '0d6 [] = 0'],
  ['1d(2*level)!', [6, 1], '1d6! [6!, 1] = 7'],
  ['2d6 >= 7', [3, 4], '2d6 [3, 4] >= 7 = 1'],
  ['if(undead, 2d6, 1d4)', [3, 4], '2d6 [3, 4] = 7'],
  ['if(1d6 > 4, 1d8, 0)', [2], '(1d6 [2] > 4? no: 0) = 0'],
  ['2*max_hp', [], '22 max hp = 22'],
])('%s with %o is %s', (text, faces, result) => expect(rolled(text, faces)).toBe(result));

test.each([
  ['floor((50 + 4*10) * (1 + 10/100)) + 2', 101],
  ['100*1.15', 115],
  ['ceil(0.1*3*10)', 3],
  ['-7/2', -4],
  ['round(5/2) + abs(dex) + 7 % 4', 7],
  ['1/(level-3)', 0],
  ['modifier(0) + modifier(9)', 4],
  ['not level > 3 and undead or 0', 1],
  ['1 or 0 and 0', 1],
  ['half_elf + half of 5', 3],
  ['1000000*1000000*1000000', 1e9],
  ['gone + constructor + lost(1)', 0],
])('%s comes to %d', (text, value) => expect(figureOf(text, scope)).toBe(value));

test('a condition holds unless it comes to 0', () => {
  expect(['level/6', 'level = 3', 'level != 3'].map((text) => holds(text, scope))).toEqual([true, true, false]);
});

test.each([
  ['1d20+target.defence', 'Did you mean "target.defense"?'],
  ['1d20+defense', 'Did you mean "target.defense"?'],
  ['modifer(wis)', 'Did you mean "modifier"?'],
  ['modifier + 1', '"modifier" needs brackets'],
  ['1d100>50', '"1d100>50" is unclear'],
  ['2d6>=7', 'To compare the total, put spaces around ">="'],
  ['1 < level < 5', '"<" follows another comparison'],
  ['if(undead, 2)', '"if" needs a question and two answers'],
  ['max(level)', '"max" needs two or more'],
  ['floor(1, 2)', '"floor" takes one number'],
  ['level wis', '"wis" does not join on'],
  ['level * / 2', '"/" cannot follow "*"'],
  ['(level]', 'or "]" does not belong'],
  ['('.repeat(301), '300 characters'],
])('%j is refused: %s', (text, problem) => expect(readFormula(text, known)).toContain(problem));

test('a figure may have no dice', () => {
  expect(figure(known).safeParse('10+1d4').error.issues[0].message).toContain('cannot have dice');
  expect(figure(known).parse(' 10+level ')).toBe('10+level');
});

test('the names used are listed once each', () => {
  expect(namesIn(parseFormula('(level)d6+modifier(wis)-half-level'))).toEqual(['level', 'wis']);
});

test('formulas that name each other in a ring, or too often, are found, and end even so', () => {
  expect(tangleIn({ a: 'level+b', b: '2*c', c: '1' })).toBeUndefined();
  expect(tangleIn({ a: 'b', b: '1+c', c: 'b' }).problem).toBe('"b" depends on itself: b needs c needs b');
  const doubling = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`n${at}`, `n${at + 1}+n${at + 1}`]));
  expect(tangleIn(doubling)).toEqual({ name: 'n0', problem: expect.stringContaining('more than 100 times') });
  const ring = scopeOf({ a: { formula: 'a+a+1' } });
  expect([figureOf('a', ring), averageOf('a', ring)]).toEqual([100, 100]);
});

test('a count or sides from a formula stay within the limits', () => {
  const sides = [];
  rollFormula('(level*100)d(level*1000)', (most) => sides.push(most) && 1, scope);
  expect(sides).toEqual(Array(50).fill(1000));
});

test.each([
  ['1d8+half-level', '1d8 plus half of level'],
  ['(1+attack)d6>=4', '(1 plus attack) d6 (counting each 4 or more)'],
  ['4d6kh3', '4d6 (keeping the highest 3)'],
  ['max(1, weapon+modifier(strength))', 'weapon plus the modifier for strength, but at least 1'],
  ['floor(level/6)+1', '(level divided by 6, rounded down) plus 1'],
  ['if(target.undead and margin >= 5, 2d6, 1)', "2d6 if the target's undead and margin is at least 5, and otherwise 1"],
])('%s reads: %s', (text, words) => expect(inWords(text)).toBe(words));

test('rolls that 0.2.0 stored read as they did', () => {
  const d6 = { pool: { count: 1, sides: 6, fate: false } };
  const half = { left: d6, operator: '/', right: { number: 2 } };
  const sum = { left: { left: half, operator: '+', right: half }, operator: '-', right: { number: -1, stat: 'DEX' } };
  expect(worded(['dice.rolls', 'char-1', sum, [3, 3], 'luck', false])).toContain(
    'rolls "luck": 1d6 [3] /2 +1d6 [3] /2 -DEX (-1) = 3',
  );
  const terms = [
    { sign: 1, count: 2, sides: 8, keep: { which: 'lowest', count: 1 } },
    { sign: -1, count: 1, sides: 4 },
  ];
  expect(worded(['roll.dice', { terms, constant: -1 }, [7, 2, 3]])).toBe('2d8kl1 [(7), 2] -1d4 [3] -1');
  expect(worded(['roll.dice', { terms, constant: 0 }, [7, 2, 3]])).toBe('2d8kl1 [(7), 2] -1d4 [3]');
});

/** Rolls it every way that its dice can fall. Undefined if there are too many. Very rare ways are left out. */
function rolledEveryWay(formula) {
  const odds = new Map();
  const ways = [[]];
  for (let tried = 0; ways.length > 0; tried++) {
    if (tried > 1500) return undefined;
    const faces = ways.pop();
    let [next, chance] = [0, 1];
    const die = (sides) => {
      if (next === faces.length) {
        if (chance > 1e-9) for (let face = 2; face <= sides; face++) ways.push([...faces, face]);
        faces.push(1);
      }
      chance /= sides;
      return faces[next++];
    };
    const { total } = rollFormula(formula, die, scope);
    odds.set(total, (odds.get(total) ?? 0) + chance);
  }
  return odds;
}

function expectOddsOfRolling(formula, ways) {
  const odds = oddsOf(formula, scope);
  for (const total of new Set([...ways.keys(), ...odds.keys()]))
    expect(odds.get(total) ?? 0, `${total}`).toBeCloseTo(ways.get(total) ?? 0, 6);
}

describe('odds', () => {
  test.each(['d4!', 'd4!p', 'd4!!p', 'd4!4>=3f1', 'd4!!4>=6', 'd4r1', 'd6!ma5', '(1d2)d(1d3+1)', '(1d3,1d4,2)dl1>=2'])(
    'of %s are those of rolling it every way',
    (text) => expectOddsOfRolling(text, rolledEveryWay(text)),
  );

  test('of any small formula, with any edge, are those of rolling it every way', () => {
    const leaf = fc.constantFrom(
      ...'0 2 1.5 dex weapon d2 2d3 dF 3d3kh2 3d3kl1 3d2dh1 2d3ro1 2d4mi2 3d3>=2f1 3d3kh2=3 2d3<=2 (wis)d2 (d2-1)d3kh2'.split(
        ' ',
      ),
    );
    const { formula } = fc.letrec((tie) => ({
      formula: fc.oneof({ maxDepth: 2 }, leaf, tie('joined'), tie('called')),
      joined: fc
        .tuple(tie('formula'), fc.constantFrom(...'+ - * / % < >= = and or'.split(' ')), tie('formula'))
        .map((parts) => `(${parts.join(' ')})`),
      called: fc
        .tuple(
          fc.constantFrom('ceil(A)', 'half(A)', '-A', 'modifier(A)', 'min(A,B)', 'if(A,B,d2)', '{A,B}kh1'),
          tie('formula'),
          leaf,
        )
        .map(([form, a, b]) => form.replace('A', a).replace('B', b)),
    }));
    let compared = 0;
    const property = fc.property(formula, fc.constantFrom('none', 'advantage', 'disadvantage'), (text, edge) => {
      const read = readFormula(text, known);
      if (typeof read === 'string') return void expect(read).toContain('divided only');
      const edged = withEdge(read, edge).formula;
      const ways = rolledEveryWay(edged);
      if (ways && ++compared) expectOddsOfRolling(edged, ways);
    });
    fc.assert(property, { seed: 23, numRuns: 200 });
    expect(compared).toBeGreaterThan(120);
  });

  test('of large pools are counted', () => {
    expect(oddsOf('50d6>=4').get(25)).toBeCloseTo(0.1122751727, 9);
    expect(oddsOf('50d20kh1').get(20)).toBeCloseTo(1 - 0.95 ** 50, 9);
    expect(chanceOf(oddsOf('50d10kh25'), () => true)).toBeCloseTo(1, 9);
    expect(averageOf('50d20')).toBeCloseTo(525, 6);
    expect(averageOf('10d6!')).toBeCloseTo(42, 6);
  });

  test('are not guessed where they cannot be counted', () => {
    expect(['50d1000', '4d6!kh3', '50d2!'].map((text) => oddsOf(text))).toEqual([undefined, undefined, undefined]);
    expect(averageOf('50d1000')).toBe(25000);
  });
});

test('any text is refused in words, or can be rolled, counted and read back', () => {
  const pieces =
    'd6 2d4 d 1 0 .5 99999 + - * / % ( ) (level) , { } ! !! kh dl r >= = < x half if( max( not and wis weapon [ ]';
  const nearly = fc.array(fc.constantFrom(...pieces.split(' '), ' '), { maxLength: 9 }).map((all) => all.join(''));
  let accepted = 0;
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly, nearly, nearly), (text) => {
    const formula = readFormula(text, known);
    if (typeof formula === 'string') return void expect(formula).toMatch(/\w \w/);
    accepted++;
    for (const die of [() => 1, (sides) => sides]) {
      const { total, shown } = rollFormula(formula, die, scope);
      expect(Number.isSafeInteger(total)).toBe(true);
      expect(`${shown} ${inWords(formula)}`).not.toMatch(/undefined|NaN|object/);
    }
    expect(chanceOf(oddsOf(formula, scope) ?? new Map([[0, 1]]), () => true)).toBeCloseTo(1, 6);
  });
  fc.assert(property, { seed: 23, numRuns: 4000 });
  expect(accepted).toBeGreaterThan(100);
});
