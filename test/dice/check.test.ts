import { describe, expect, test } from 'vitest';
import { checkOdds, rollCheck, showCheck } from '../../src/dice/check.ts';
import { scopeOf } from '../../src/dice/formula.ts';
import { checkInWords } from '../../src/dice/words.ts';
import { check as checkShape } from '../../src/shared/formula.ts';
import { enumerate } from '../support/enumerate.ts';

const outcomes = [{ id: 'hit', from: 0 }, { id: 'miss' }];
const critical = {
  naturals: [
    { faces: [20], outcome: 'critical' },
    { faces: [1], outcome: 'miss' },
  ],
  outcomes: [{ id: 'critical' }, ...outcomes],
};
const CHECKS = {
  bands: { roll: '2d6+attack', outcomes: [{ id: 'hit', from: 10 }, { id: 'partial', from: 7 }, { id: 'miss' }] },
  opposed: { roll: '1d20+attack', against: '1d20+target.defense', tie: 'again', outcomes },
  number: { roll: '1d20+attack', against: '10+target.defense', ...critical },
  defended: { roll: '1d20+modifier(attack)', against: '1d20+modifier(target.defense)', tie: 'target', ...critical },
  pool: {
    roll: '(1+attack)d6>=4',
    against: '(1+target.defense)d6>=4',
    outcomes: [{ id: 'hit', from: 1 }, { id: 'miss' }],
  },
  matched: {
    roll: '1d20',
    against: '1d20+5',
    tie: 'target',
    naturals: [
      { faces: [1], outcome: 'miss' },
      { faces: [20], outcome: 'hit', unlessMatched: true },
      { faces: [20], of: 'target', outcome: 'miss', unlessMatched: true },
    ],
    outcomes,
  },
  draw: { roll: '1d10', against: '1d10', outcomes: [{ id: 'win', from: 1 }, { id: 'draw', from: 0 }, { id: 'lose' }] },
  over: { roll: '1d100', against: '50', tie: 'target', outcomes },
  under: { roll: '1d20', against: '10+attack', under: true, outcomes },
};
const modifier = [-2, 0, 2].map((value, at) => [at + 1, value]);
const scope = scopeOf({ attack: 2, 'target.defense': 1 }, { modifier });

function rolled(name, faces, given) {
  const left = [...faces];
  const checked = rollCheck(CHECKS[name], () => left.shift(), { scope, ...given });
  expect(left).toEqual([]);
  return checked;
}

test.each([
  ['bands', [4, 4], 'hit', 10],
  ['bands', [4, 3], 'partial', 9],
  ['bands', [2, 3], 'partial', 7],
  ['bands', [2, 2], 'miss', 6],
  ['opposed', [9, 10, 3, 5], 'miss', -1],
  ['number', [9], 'hit', 0],
  ['number', [8], 'miss', -1],
  ['number', [20], 'critical', 11],
  ['defended', [9, 11], 'miss', 0],
  ['defended', [1, 1], 'miss', 2],
  ['pool', [4, 6, 5, 4, 3], 'hit', 2],
  ['pool', [4, 1, 3, 4, 3], 'miss', 0],
  ['matched', [20, 19], 'hit', -4],
  ['matched', [20, 20], 'miss', -5],
  ['draw', [4, 4], 'draw', 0],
  ['over', [50], 'miss', 0],
  ['over', [51], 'hit', 1],
  ['under', [12], 'hit', 0],
  ['under', [13], 'miss', -1],
])('%s with %o gives %s by %i', (name, faces, outcome, margin) => {
  expect(rolled(name, faces)).toMatchObject({ outcome, margin });
});

test('chat shows every die and modifier of each attempt', () => {
  expect(showCheck(rolled('opposed', [9, 10, 3, 5]))).toBe(
    '1d20 [9] +2 attack = 11 against 1d20 [10] +1 target defense = 11, a tie; then 1d20 [3] +2 attack = 5 against 1d20 [5] +1 target defense = 6',
  );
  expect(showCheck(rolled('bands', [1, 4, 5], { edge: 'advantage', modifiers: [{ label: 'weak', value: -1 }] }))).toBe(
    '3d6kh2 [(1), 4, 5] +2 attack -1 weak = 10',
  );
  expect(showCheck(rolled('over', [51]))).toBe('1d100 [51] = 51 against 50');
});

test('the natural is the die that is kept, and advantage keeps the better one', () => {
  expect(rolled('number', [1, 20], { edge: 'advantage' })).toMatchObject({ outcome: 'critical', forced: true });
  expect(rolled('number', [1, 20], { edge: 'disadvantage' })).toMatchObject({ outcome: 'miss', forced: true });
  expect(rolled('under', [15, 3], { edge: 'advantage' }).roll.total).toBe(3);
  expect(rolled('pool', [1, 4, 5, 6, 1, 1], { edge: 'advantage' }).margin).toBe(3);
  expect(rolled('draw', [5, 9, 2], { target: { edge: 'disadvantage' } }).margin).toBe(3);
});

test('an endless tie goes to the target after twenty more rolls, or at once if there are no dice', () => {
  const check = { roll: '1d6', against: '1d6', tie: 'again', outcomes };
  expect(rollCheck(check, () => 3)).toMatchObject({ outcome: 'miss', ties: { length: 20 } });
  const fixed = { ...check, roll: '3', against: '3' };
  expect(rollCheck(fixed, () => 3)).toMatchObject({ outcome: 'miss', ties: [] });
  expect(checkOdds(fixed).chances).toEqual({ hit: 0, miss: 1 });
});

describe('odds', () => {
  const givens = [{}, { edge: 'advantage', target: { modifiers: [{ label: 'cover', value: 1 }] } }];

  test.each(Object.keys(CHECKS).filter((name) => name !== 'opposed' && name !== 'pool'))(
    'of %s are those of rolling it every way',
    (name) => {
      for (const given of givens) {
        const ways = enumerate((die) => rollCheck(CHECKS[name], die, { scope, ...given }).outcome);
        const all = [...ways.values()].reduce((sum, count) => sum + count);
        for (const [outcome, chance] of Object.entries(checkOdds(CHECKS[name], { scope, ...given }).chances))
          expect(chance).toBeCloseTo((ways.get(outcome) ?? 0) / all, 10);
      }
    },
  );

  test('leave out the ties that are rolled again', () => {
    // Of 400 pairs, d20+2 beats d20+1 in 210 and ties it in 19.
    expect(checkOdds(CHECKS.opposed, { scope }).chances.hit).toBeCloseTo(210 / 381, 10);
  });

  test('of pools give each margin, however large the pools are', () => {
    // The margin is the heads of five coins, less 2.
    expect([...checkOdds(CHECKS.pool, { scope }).margins.hit].sort()).toEqual(
      [10, 5, 1].map((ways, at) => [at + 1, expect.closeTo(ways / 32, 10)]),
    );
    const large = scopeOf({ attack: 49, 'target.defense': 48 });
    expect(checkOdds(CHECKS.pool, { scope: large }).chances.hit).toBeCloseTo(0.5, 10);
  });
});

test('a check reads back in sentences', () => {
  expect(checkInWords(CHECKS.number)).toEqual([
    "Roll 1d20 plus attack against 10 plus the target's defense.",
    'The result is hit for matching or beating it and miss otherwise.',
    'A natural 20 always gives critical.',
    'A natural 1 always gives miss.',
  ]);
  expect(checkInWords(CHECKS.bands)[1]).toBe(
    'The result is hit for 10 or more, partial for 7 or more and miss otherwise.',
  );
});

describe('a stored check', () => {
  const shape = checkShape({ names: ['attack', 'target.defense'], tables: ['modifier'] });

  test.each(Object.entries(CHECKS))('%s is accepted', (_, check) => expect(shape.parse(check)).toEqual(check));

  test.each([
    [{ roll: '1d20+atack' }, 'roll', 'Did you mean "attack"?'],
    [{ roll: '1d20+' }, 'roll', 'nothing follows'],
    [{ against: undefined, tie: 'again' }, 'tie', 'something to roll against'],
    [{ naturals: [{ faces: [20], outcome: 'critical', of: 'target' }] }, 'naturals.0.faces', "the target's roll"],
    [{ naturals: [{ faces: [20], outcome: 'crit' }], outcomes }, 'naturals.0.outcome', '"crit" is not one of'],
    [{ naturals: [] }, 'outcomes.0.from', '"critical" can never happen'],
    [{ outcomes: [outcomes[0], { id: 'critical', from: 5 }, outcomes[1]] }, 'outcomes.1.from', 'highest result down'],
    [{ naturals: [], outcomes: [outcomes[0], { id: 'hit' }] }, 'outcomes.1.id', 'twice'],
  ])('with %j is refused at %s', (change, path, problem) => {
    const { issues } = shape.safeParse({ ...CHECKS.number, ...change }).error;
    expect(issues.map((issue) => [issue.path.join('.'), issue.message])).toEqual([
      [path, expect.stringContaining(problem)],
    ]);
  });
});
