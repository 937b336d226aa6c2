/** What the server picks for an NPC of a sim's own game. */
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { tableFor } from './table.ts';

const hurt = (dice) => ({ effects: [{ type: 'damage', dice }] });

/** Ann has made her first move at a rat, which the server plays. */
async function againstRat(moves, bars = {}) {
  const game = { ...TEMPLATES.opposed, bars: { hp: { max: '10' }, ...bars }, moves };
  const table = await tableFor(game, { Ann: {} });
  const { sim, ann } = table;
  await sim.must('PUT', '/catalog/npcs/rat', { name: 'Rat', game: 'own', hp: 10 });
  await sim.must('POST', '/encounters', {
    npcs: [{ template: 'rat' }],
    characters: [ann.id],
    first: 'characters',
    auto: true,
  });
  const rat = (await sim.fight()).fighters.find(({ character }) => character !== ann.id).character;
  await ann.do('attack', { target: rat });
  return { ...table, rat: () => sim.get(`/characters/${rat}`) };
}

test('given the choice of its own wound, it takes the lesser', async () => {
  const options = ['3', '1', '2'].map((dice) => ({ id: `take-${dice}`, label: dice, ...hurt(dice) }));
  const { rat } = await againstRat({ strike: { name: 'Strike', hit: { chooser: 'target', pick: 1, options } } });
  expect((await rat()).hp).toBe(9);
});

test.each([
  ['more HP than it gains', { bar: 'hp', amount: '3' }, 9],
  ['the last of a bar that keeps it standing', { bar: 'breath', amount: '1' }, 9],
  ['less HP than it gains', { bar: 'hp', amount: '1' }, 7],
  ['a bar that is there to be spent', { bar: 'rage', amount: '3' }, 7],
])('it weighs a stronger move that costs %s', async (_, cost, left) => {
  const { sim, ann } = await againstRat(
    { strike: { name: 'Strike', hit: hurt('1') }, frenzy: { name: 'Frenzy', costs: [cost], hit: hurt('3') } },
    { breath: { max: '1', atZero: 'out' }, rage: { max: '3' } },
  );
  await sim.wait(6);
  expect((await ann.sheet()).hp).toBe(left);
});
