/** A game in which the lower roll is the better. */
import { expect, test } from 'vitest';
import { tableFor } from './table.ts';

const outcomes = [
  { id: 'hit', from: 0, as: 'hit' },
  { id: 'miss', as: 'miss' },
];
const GAME = {
  name: 'Low',
  stats: { aim: { name: 'Aim', most: 9, from: 'staff' } },
  bars: { hp: { max: '10' } },
  checks: { under: { roll: '1d10', against: 'stat', under: true, outcomes } },
  moves: {
    shoot: { name: 'Shoot', stat: 'aim', hit: { effects: [{ type: 'damage', dice: '1' }] } },
    scope: { name: 'Scope', kind: 'passive', modifiers: [{ on: 'attack', amount: '2' }] },
  },
  fight: { attacks: ['shoot'] },
  extensions: { 'run-away': { stat: 'aim' } },
};
const CAST = { Ann: { stats: { aim: 5 } }, Bo: {} };

test('a bonus helps, in the roll and in the odds', async () => {
  const { ann, bo, attack, hp, chat, replays } = await tableFor(GAME, CAST);
  await ann.type('odds');
  expect(ann.told).toContain('Attack: 1d10 -2 Scope against 5 Aim: 70% for a hit, 30% for a miss');
  await attack(ann, bo, 7);
  expect(chat()).toContain('1d10 [7] -2 Scope = 5 against 5 Aim');
  expect(await hp()).toEqual([10, 9]);
  await replays();
});

test('Run Away rolls the stat that the game gives it, and only a captive has odds of slipping free', async () => {
  const { ann } = await tableFor(GAME, CAST);
  await ann.type('odds');
  expect(ann.told).toContain('Run Away: 1d10 -2 not engaged against 5 Aim: 70% for a hit, 30% for a miss');
  expect(ann.told.join()).not.toContain('Slip free');
});
