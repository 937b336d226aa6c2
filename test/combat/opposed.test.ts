import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { duel, seededDice, worldOf } from '../../src/rules/combat/npcs/sparring.ts';
import { install, playing } from './own-game.ts';

const { opposed } = TEMPLATES;
const [WIN, LOSE] = [
  [20, 1],
  [1, 20],
];

/** Ann has missed Bo, the others have joined, and it is Bo's turn. */
async function fight(definition, cast = {}, sides = {}) {
  const game = await playing(definition, { Ann: {}, Bo: {}, ...cast });
  await game.roll(game.ann, LOSE, 'attack', { target: game.bo.id });
  for (const [name, side] of Object.entries(sides)) await game[name].do('join', { side });
  await game.ann.do('start');
  return game;
}

test('a strike is a d20 against a d20, a tie is rolled again, and 0 HP is out at once', async () => {
  const { sim, ann, bo, roll, said, verify } = await playing(opposed, {
    Ann: { stats: { attack: 3 } },
    Bo: { stats: { defense: 2 }, hp: 2 },
  });
  await roll(ann, [9, 10, 12, 4], 'attack', { target: bo.id });
  expect(said('Ann rolls')).toContain(
    'Ann rolls Strike against Bo: 1d20 [9] +3 Attack = 12 against 1d20 [10] +2 Defense = 12, a tie; ' +
      'then 1d20 [12] +3 Attack = 15 against 1d20 [4] +2 Defense = 6. A hit!',
  );
  await ann.do('start');
  await roll(bo, [5, 6], 'attack', { target: ann.id });
  await roll(ann, WIN, 'house-move', { move: 'strike', target: bo.id });
  expect([await ann.sheet(), await bo.sheet()]).toMatchObject([
    { hp: 10, maxHp: 10 },
    { hp: 0, condition: 'unconscious', resting: true, stats: { attack: 0, defense: 2 } },
  ]);
  expect(await sim.fight()).toMatchObject({ phase: 'ended', ending: 'the attackers hold the field' });
  const { holds, entries, replayed } = await verify();
  expect([holds, replayed]).toEqual([true, entries]);
});

test('the order is as people came, with the opener last', async () => {
  const { sim, ann, bo, cy, di } = await fight(opposed, { Cy: {}, Di: {} }, { di: 'attackers', cy: 'defenders' });
  expect((await sim.fight()).order).toEqual([bo.id, di.id, cy.id, ann.id]);
});

test("its menus, odds and sheet are its own, with nothing of Mhirdrun's", async () => {
  const { bo } = await fight(opposed, { Ann: { stats: { defense: 5 } }, Bo: { stats: { attack: 1 } } });
  expect(await bo.menu()).toEqual(['Attack', '(Heal)', 'Flee', 'Pass', 'Still writing', 'By hand', 'More', 'Cog']);
  await bo.set({ hp: 9 });
  expect(await bo.menu()).toContain('Heal');
  await bo.set({ hp: 10 });
  await bo.menu();
  expect(bo.dialog.text).toMatch(/Attack: against Ann, .*31%/);
  await bo.do('sheet');
  expect(bo.told.join('\n')).toContain('Attack 1, Defense 0\nHP 10/10, XP 0');
  expect(Object.keys(await bo.sheet())).not.toContain('class');
});

test('Attack asks whom before a fight and among several enemies, and else is one press', async () => {
  const { sim, ann, bo, cy, said } = await playing(opposed, { Ann: {}, Bo: { stats: { attack: 1 } }, Cy: {} });
  await cy.moveTo([10, 10, 20]);
  await ann.menu();
  await ann.click('Attack');
  await sim.dice(...LOSE, ...LOSE);
  await ann.click('Bo');
  await cy.moveTo(ann.at);
  await cy.do('join', { side: 'defenders' });
  await ann.do('start');
  await bo.menu();
  await bo.click('Attack');
  expect(said('Bo rolls')).toContain('Strike against Ann');
  await cy.do('pass');
  await ann.menu();
  await ann.click('Attack');
  expect(ann.dialog.text).toMatch(
    /The odds depend on the target\nStrike. Whom do you attack\?\nBo: 50% to hit, 10\/10 HP/,
  );
});

test('a heal restores 2 HP, three times a rest', async () => {
  const { ann, bo, roll } = await fight(opposed, { Bo: { hp: 3 } });
  for (const face of [11, 10, 20]) {
    await roll(bo, [face], 'heal', { target: bo.id });
    await ann.do('pass');
  }
  expect([(await bo.sheet()).hp, await bo.refused('heal', { target: bo.id })]).toEqual([7, 'no-uses']);
});

test('fleeing takes the turn, leaves the fight on a success, and is for fights alone', async () => {
  const { sim, ann, bo, roll } = await fight(opposed, { Bo: { stats: { defense: 2 } } });
  await roll(bo, [8], 'flee');
  await ann.do('pass');
  await roll(bo, [9], 'flee');
  expect((await sim.fight()).fighters.map(({ why }) => why)).toEqual([null, 'fled']);
  expect([await bo.refused('flee'), await ann.refused('attack', { target: bo.id })]).toEqual([
    'not-in-fight',
    'escaping',
  ]);
});

test('the server plays both sides of a duel, and the better fighter wins most', () => {
  const ruleset = install(opposed);
  const sheet = (figure) => ruleset.sheet.create(worldOf(ruleset, {}), { stats: { attack: figure, defense: figure } });
  const scores = Array.from(
    { length: 20 },
    (_, n) =>
      duel({ ruleset, catalog: {}, us: sheet(5), them: sheet(0), weGoFirst: n % 2 === 0, dice: seededDice(n) }).won,
  );
  expect(scores.filter((score) => score === 1).length).toBeGreaterThan(17);
});

test('the menu says that a heal is on its only patient, and not against them', async () => {
  const heal = { ...opposed.moves.heal, stat: 'defense' };
  const { bo } = await fight({ ...opposed, moves: { ...opposed.moves, heal } });
  await bo.set({ hp: 9 });
  await bo.menu();
  expect(bo.dialog.text).toContain('Heal: on Bo, ');
});

test('a pool deals its margin, and a natural 20 doubles', async () => {
  const contest = {
    roll: '(1+stat)d6>=4',
    against: '(1+target.stat)d6>=4',
    outcomes: [
      { id: 'win', from: 1, as: 'hit' },
      { id: 'loss', as: 'miss' },
    ],
  };
  const lunge = {
    roll: '1d20+stat',
    against: '10+target.defense',
    naturals: [{ faces: [20], outcome: 'critical' }],
    outcomes: [{ id: 'critical', as: 'hit' }, ...contest.outcomes],
  };
  const twice = { type: 'damage', dice: 'attack', if: [{ type: 'result', results: ['critical'] }] };
  const moves = {
    strike: { ...opposed.moves.strike, hit: { effects: [{ type: 'damage', dice: 'margin' }] } },
    lunge: {
      name: 'Lunge',
      check: 'lunge',
      stat: 'attack',
      hit: { effects: [{ type: 'damage', dice: 'attack' }, twice] },
    },
  };
  const { ann, bo, roll, said } = await playing(
    { ...opposed, checks: { contest, lunge }, moves },
    { Ann: { stats: { attack: 2 } }, Bo: { stats: { attack: 3 } } },
  );
  await roll(ann, [4, 5, 6, 4], 'attack', { target: bo.id });
  await ann.do('start');
  await roll(bo, [20], 'house-move', { move: 'lunge', target: ann.id });
  await roll(ann, [19], 'house-move', { move: 'lunge', target: bo.id });
  expect([(await ann.sheet()).hp, (await bo.sheet()).hp]).toEqual([4, 6]);
  expect(said('Bo rolls Lunge')).toContain('. Critical. A success!');
});

describe("Mhirdrun's extensions, each turned on alone", () => {
  const withOne = (name, options = {}) => ({ ...opposed, extensions: { [name]: options } });
  const CROWD = [
    { Cy: {}, Di: {} },
    { cy: 'attackers', di: 'attackers' },
  ];

  test('2:1 lets the outnumbered flee with no roll', async () => {
    const { sim, bo, roll, said } = await fight(withOne('two-to-one'), ...CROWD);
    await roll(bo, [1], 'flee');
    expect(said('Bo runs')).toContain('without a roll');
    expect((await sim.fight()).phase).toBe('ended');
  });

  test('without it, the outnumbered must roll', async () => {
    const { sim, bo, roll } = await fight(opposed, ...CROWD);
    await roll(bo, [1], 'flee');
    expect((await sim.fight()).phase).toBe('running');
  });

  test('Join The Fray lets a latecomer help the outnumbered', async () => {
    const { sim, ed } = await fight(withOne('join-the-fray'), { ...CROWD[0], Ed: {} }, CROWD[1]);
    expect(await ed.refused('join-the-fray', { side: 'attackers' })).toBe('not-outnumbered');
    await ed.do('join-the-fray', { side: 'defenders' });
    expect((await sim.fight()).order.at(-1)).toBe(ed.id);
  });

  test('Defend takes the blow meant for an ally, with the stat that the game names', async () => {
    const { ann, bo, cy, roll, said } = await fight(
      withOne('defend', { stat: 'defense' }),
      { Cy: { stats: { defense: 4 } } },
      { cy: 'attackers' },
    );
    await roll(bo, WIN, 'attack', { target: ann.id });
    await roll(cy, [10, 13], 'defend');
    expect(said('Cy rolls')).toContain('1d20 [10] +4 Defense = 14 against 1d20 [13] = 13');
    expect([(await ann.sheet()).hp, (await cy.sheet()).hp]).toEqual([10, 9]);
  });

  test('Last Gasp gives a roll at 0 HP', async () => {
    const { sim, ann, bo, roll, said } = await fight(withOne('last-gasp'), { Ann: { hp: 1 } });
    await roll(bo, WIN, 'attack', { target: ann.id });
    await roll(ann, WIN, 'last-gasp');
    expect(said('Last Gasp:')).toMatch(/They rise with 1 HP\.$/);
    expect([(await ann.sheet()).hp, (await sim.fight()).turn]).toEqual([1, ann.id]);
  });
});
