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

test.each([
  ['weighs everyone', 1, [100, 50, 100 - 5]],
  ['weighs only the worst hurt, where its moves are many and its figures long', 140, [100, 50 - 3, 100]],
])('it %s', async (_, terms, left) => {
  const moves = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [n ? `cut-${n}` : 'strike', { name: `Cut ${n}`, hit: hurt('5') }]),
  );
  const figures = { reach: { name: 'Reach', formula: Array(terms).fill('1').join('+') } };
  const cast = { Ann: { armor: 1 }, Bo: { armor: 2, hp: 50 }, Cy: {} };
  const game = { ...TEMPLATES.opposed, bars: { hp: { max: '100' } }, figures, moves };
  const { sim, ann, bo, cy, hp, replays } = await tableFor(game, cast);
  await sim.must('PUT', '/catalog/npcs/rat', { name: 'Rat', game: 'own', hp: 10 });
  const characters = [ann.id, bo.id, cy.id];
  await sim.must('POST', '/encounters', { npcs: [{ template: 'rat' }], characters, first: 'npcs', auto: true });
  await sim.wait(6);
  expect(await hp()).toEqual(left);
  await replays();
});
