import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';
import { through } from './evening.ts';

const SHEETS = [
  [
    'stonetop',
    { hp: 0, xp: 3, debilities: ['dazed'], followers: [{ name: 'Wren', tags: ['archer'], exceptional: true }] },
  ],
  ['stonetop', { hp: 0, condition: 'unconscious', marks: ['Cold hands, "always"'] }],
  ['stonetop', { hp: 0, lastMove: true, damage: 'd10' }],
  ['stonetop', { condition: 'dead', inserts: ['thrall'], patron: 'Old Gullet' }],
  ['hope-and-fear', { hope: 0, hp: 2, maxHp: 7, stress: 3, experiences: [{ name: 'Scout', bonus: 2 }] }],
];

test.each(SHEETS)('a %s sheet survives a roster export and import: %o', async (ruleset, fields) => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  const ann = await from.player('Ann', { ruleset, ...fields });
  expect(await ann.sheet()).toMatchObject(fields);
  await to.must('POST', '/characters/import', await from.get('/characters/export'));
  const [copy] = (await to.get('/characters')).items;
  expect(await to.get(`/characters/${copy.id}`)).toMatchObject({ ruleset, ...fields });
});

test.each([
  ['stonetop', { hp: 19 }, 'hp'],
  ['stonetop', { stats: { agility: 1 } }, 'stats'],
  ['hope-and-fear', { hope: 6 }, 'hope'],
  ['hope-and-fear', { stress: 7 }, 'stress'],
])('%s refuses %o, naming the field', async (ruleset, fields, field) => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { ruleset });
  const { status, body } = await sim.staff('PATCH', `/characters/${ann.id}`, fields);
  expect([status, body.message]).toEqual([400, expect.stringContaining(field)]);
});

test.each([
  [
    'stonetop',
    'Stonetop',
    ['CHA', 'STR', 'DEX', 'CON', 'INT'],
    { stats: { cha: 2, str: 1, dex: 1, con: 0, int: 0, wis: -1 } },
  ],
  [
    'hope-and-fear',
    'Hope and Fear',
    ['Finesse', 'Agility', 'Strength', 'Instinct', 'Presence'],
    { hope: 2, stats: { finesse: 2, agility: 1, knowledge: -1 } },
  ],
])('a %s character is made from the HUD', async (ruleset, game, stats, sheet) => {
  const sim = await practiceSim();
  const ann = await sim.avatar();
  await through(ann, game, ...stats, { text: 'Ann' });
  expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Ann', ruleset, ...sheet }]);
});
