/** What a game that was made in the editor reads as, in its rulebook and in play. */
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { tableFor } from './table.ts';

const { opposed } = TEMPLATES;
const GAME = {
  ...opposed,
  checks: {
    ...opposed.checks,
    luck: {
      roll: '1d20',
      outcomes: [
        { id: 'yes', from: 11, as: 'hit' },
        { id: 'no', as: 'miss' },
      ],
    },
  },
  statuses: { 'soaked-through': { stats: { attack: -1 }, modifiers: [{ amount: '-1' }] } },
  moves: {
    ...opposed.moves,
    flee: { ...opposed.moves.flee, check: 'luck', stat: 'none' },
    // Its roll was taken away, and the defender's stat was left.
    drench: { name: 'Drench', against: 'defense', hit: { effects: [{ type: 'status', name: 'soaked-through' }] } },
  },
};

test('a reading names the dice of a plain roll, and no defence against a move that is not rolled', async () => {
  const { sim } = await tableFor(GAME, {});
  const { chapters } = await sim.get('/games/own/rulebook');
  const { articles } = chapters.find((one) => one.id === 'moves');
  const rules = Object.fromEntries(articles.map((one) => [one.id, one.rules.join(' ')]));
  expect(rules.drench).toBe('A Standard Move at an enemy. Make the target soaked through.');
  expect(rules.flee).toMatch(/Roll 1d20, and on \d+\+ get away from the fight\.$/);
  expect(rules.strike).toContain("against the target's Defense");
});

test('a status of two words is told as two words', async () => {
  const { sim, ann, bo } = await tableFor(GAME, { Ann: {}, Bo: {} });
  await ann.type('drench bo');
  for (const line of ['sheet', 'help soaked through']) await bo.type(line);
  await bo.type('ready');
  await ann.type('start');
  await bo.post();
  await bo.type('attack ann');
  expect(sim.chat.join('\n')).toMatch(/Bo is soaked through[\s\S]*-1 soaked through/);
  expect(bo.told.join()).toContain('While someone is soaked through');
  expect([...sim.chat, ...bo.told, bo.hover].join()).not.toContain('soaked-');
});
