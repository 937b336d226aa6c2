import { expect, test } from 'vitest';
import { CHOICES, gameFrom } from '../../src/games/from-answers.ts';
import { rulesetFrom } from '../../src/games/own-games.ts';
import { tournament, usualChance, usualLengths } from '../../src/rules/combat/npcs/tournament.ts';

const USUAL = { dice: '1d20', against: 'roll', damage: 'one', hp: 3, order: 'arrival' };
const THREE = { stats: ['Might', 'Grace', 'Wits'], attackWith: 0, defendWith: 1, hpFrom: 2 };
const NONE = { stats: [], attackWith: 0, defendWith: 1, hpFrom: null };

function played(answers, more = {}) {
  const ruleset = rulesetFrom('own', { ...gameFrom('Own', { ...USUAL, ...answers }), ...more });
  expect(ruleset.message, JSON.stringify(answers)).toBeUndefined();
  return ruleset;
}

test.each(Object.keys(CHOICES.dice))('with %s, every set of answers makes a game in which a duel ends', (dice) => {
  for (const against of Object.keys(CHOICES.against))
    for (const damage of Object.keys(CHOICES.damage))
      for (const order of Object.keys(CHOICES.order))
        for (const stats of [THREE, NONE]) {
          const answers = { ...stats, dice, against, damage, order };
          const ruleset = played(answers);
          expect(Math.abs(usualChance(ruleset) - 0.6), JSON.stringify(answers)).toBeLessThan(0.3);
          // A duel takes no notice of the order.
          if (damage === 'none' || order !== 'arrival') continue;
          expect([...usualLengths(ruleset, 1)][0][0], JSON.stringify(answers)).toBeLessThan(60);
        }
});

test('a stat may have any name, though it means something in a formula or has no Latin letters', () => {
  const stats = [
    'Armor',
    'Level',
    'HP',
    'D20',
    'Сила',
    'Ловкость',
    'Half',
    'Or',
    '6th sense',
    'Max',
    'Sleight of hand',
  ];
  for (const at of stats.keys()) {
    const { definition } = played({ stats, attackWith: at, hpFrom: at, damage: 'die-and-stat' }).game;
    expect(Object.values(definition.stats).map(({ name }) => name)).toEqual(stats);
  }
});

test('the chance to hit is that of the dice, and more HP make a longer duel', () => {
  expect(usualChance(played(NONE))).toBeCloseTo(0.5);
  expect(usualChance(played({ ...NONE, dice: '2d6', against: 'number' }))).toBeCloseTo(21 / 36);
  const usual = (hp) => [...usualLengths(played({ ...NONE, hp }), 11)].at(-1)[5];
  expect(usual(1)).toBeLessThan(3);
  expect(usual(10)).toBeGreaterThan(12);
});

test('each entry of a list is sparred against the others', () => {
  const entries = { elf: { name: 'Elf' }, giant: { name: 'Giant', adds: { might: 12, grace: 12 } } };
  const ruleset = played(THREE, { picks: { race: { name: 'Race', entries } } });
  const [elf, giant] = [...tournament(ruleset, 10, 'race')].at(-1);
  expect([elf.build, giant.build, giant.duels]).toEqual(['Elf', 'Giant', 10]);
  expect(giant.wins).toBeGreaterThan(8);
});

test('a number is taken for a formula, and options need no "pick"', () => {
  const options = ['a', 'b'].map((id) => ({ id, label: id, effects: [{ type: 'damage', dice: 5 }] }));
  const more = { bars: { hp: { max: 7 } }, moves: { strike: { name: 'Strike', pickDice: 2, hit: { options } } } };
  const { bars, moves } = played(NONE, more).game.definition;
  expect([bars.hp.max, moves.strike.pickDice, moves.strike.hit.options[0].effects[0].dice]).toEqual(['7', '2', '5']);
  expect(rulesetFrom('own', { ...gameFrom('Own', { ...USUAL, ...NONE }), bars: { hp: {} } }).message).toBe(
    'bars.hp.max: is missing',
  );
});
