/** A sim's own game is shown by its own names and with its own things, and what staff hide is not named. */
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { INN } from '../mhirdrun/arena.ts';
import { tableFor } from './table.ts';

const GAME = {
  ...TEMPLATES.opposed,
  name: 'Neon',
  points: 0,
  stats: { attack: { name: 'Guns', most: 5, from: 'staff' }, defense: { name: 'Cover', most: 5, from: 'staff' } },
  bars: { hp: { max: '10' }, mana: { name: 'Battery', max: '3' } },
  picks: {
    origin: {
      name: 'Origin',
      entries: {
        street: { name: 'Street', needs: 'not origin.ghost', moves: ['backdoor'] },
        synth: { name: 'Synth', adds: { attack: 2 } },
        ghost: { name: 'Ghostware', hidden: true, by: 'staff' },
      },
    },
  },
  statuses: { pinned: { prevents: ['attacks'], rounds: 1 } },
  moves: {
    ...TEMPLATES.opposed.moves,
    backdoor: { name: 'Backdoor', hidden: true, hit: { effects: [{ type: 'damage', dice: '1' }] } },
    hack: {
      name: 'Hack',
      button: {},
      stat: 'attack',
      mana: 1,
      hit: {
        effects: [
          { type: 'damage', dice: 'attack+target.origin.ghost' },
          { type: 'status', name: 'pinned' },
        ],
      },
    },
  },
  extensions: { gear: {} },
};
const HACK = "for 1 Battery. Roll +Guns, and on a hit deal (Guns plus the target's Origin that is a secret) damage";

test('menus and help use the names that staff gave, and name nothing hidden', async () => {
  const { sim, ann } = await tableFor(GAME, { Ann: { origin: 'synth' } });
  await ann.type('help hack');
  expect(ann.told.join()).toContain(HACK);
  const newcomer = await sim.avatar();
  await newcomer.menu();
  await newcomer.click('Neon');
  expect(newcomer.dialog.text).toContain('Street: needs: not the Origin that is a secret');
  expect(newcomer.dialog.text).not.toMatch(/ghost|backdoor/i);
});

test("it is offered the sim's weapons, but not those that came with Mhirdrun or are another game's", async () => {
  const { sim, ann } = await tableFor(GAME, { Ann: { origin: 'synth' } });
  const newcomer = await sim.avatar();
  await newcomer.menu();
  await newcomer.click('Neon');
  await newcomer.click('Synth');
  await newcomer.answer('Zed');
  expect(newcomer.told.join()).toContain('Zed (Neon)');
  await sim.must('PUT', '/catalog/weapons/smg', { name: 'SMG' });
  await sim.must('PUT', '/catalog/weapons/axe', { name: 'Axe', dice: '1d8' });
  await sim.must('PUT', '/catalog/weapons/lance', { name: 'Lance', game: 'mhirdrun' });
  await ann.type('carry weapon');
  expect(ann.dialog.buttons).toEqual(['Axe', 'SMG', 'Back']);
  expect(await ann.refused('carry', { weapon: 'sword' })).toBe('no-such-weapon');
});

test('its rulebook has its names, its statuses, its weapons and the items on sale', async () => {
  const { sim } = await tableFor(GAME, {});
  await sim.must('PUT', '/catalog/weapons/smg', { name: 'SMG' });
  await sim.must('PUT', '/catalog/items/kit', { name: 'Medkit', ownMove: 'heal' });
  await sim.must('PUT', '/catalog/items/key', { name: 'Backdoor key', ownMove: 'backdoor' });
  await sim.must('PUT', '/catalog/items/relic', { name: 'Relic', ownMove: 'heal' });
  await sim.must('PUT', '/places/inn', INN);
  const wares = ['kit', 'key'].map((item) => ({ item, price: 1 }));
  await sim.must('PUT', '/catalog/shops/store', { name: 'Store', place: 'inn', wares });
  const book = JSON.stringify(await sim.get('/games/own/rulebook'));
  for (const words of [HACK, 'For its bearer: cannot attack', 'SMG', 'Medkit']) expect(book).toContain(words);
  expect(book).not.toMatch(/ghost|backdoor|sword|relic/i);
});

test.each([
  ['d6+guns', '1d6 [4] +Guns (+3) = 7'],
  ['d6+attack', '1d6 [4] +Guns (+3) = 7'],
  ['roll guns', '1d20 [4] +Guns (+3) = 7'],
])('typed as "%s", a stat is what the sheet shows, with the game\'s own dice', async (typed, line) => {
  const { sim, ann } = await tableFor(GAME, { Ann: { origin: 'synth', stats: { attack: 1 } } });
  await sim.dice(4);
  await ann.type(typed);
  expect(sim.chat).toEqual([`Ann rolls ${line}`]);
});

test('a bar that is empty already is not said to be regained', async () => {
  const drain = { name: 'Drain', hit: { effects: [{ type: 'bar', bar: 'mana', dice: '-1' }] } };
  const game = { ...GAME, moves: { ...GAME.moves, drain } };
  const { ann, bo, use, chat } = await tableFor(game, { Ann: {}, Bo: { mana: 0 } });
  await use(ann, 'drain', bo);
  expect(chat()).toContain('Bo has no Battery left to lose.');
});

test.each([
  ['items', { ownMove: 'hak' }, 'ownMove: no game of the sim\'s own has a move "hak". Did you mean "hack"?'],
  ['npcs', { ownStats: { attack: 1 } }, 'game: say which'],
  ['weapons', { game: 'neon-rain' }, 'game: '],
])('%s that name what no game has are refused', async (kind, fields, words) => {
  const { sim } = await tableFor(GAME, {});
  const { body } = await sim.staff('PUT', `/catalog/${kind}/thing`, { name: 'Thing', ...fields });
  expect(body.message).toContain(words);
});
