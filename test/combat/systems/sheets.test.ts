/** Whole games that turn on what is on a sheet. */
import { expect, test } from 'vitest';
import { duel, seededDice, worldOf } from '../../../src/rules/combat/npcs/sparring.ts';
import { sampleSheet } from '../../../src/rules/core/sample.ts';
import { install, playing } from '../own-game.ts';
import derivedStats from './derived-stats.json' with { type: 'json' };
import fixedRoles from './fixed-roles.json' with { type: 'json' };
import pricedStats from './priced-stats.json' with { type: 'json' };
import timedPotions from './timed-potions.json' with { type: 'json' };

const hpOf = (...players) => Promise.all(players.map(async (one) => (await one.sheet()).hp));

test('derived stats: a table, a species and a caste give the worked example, and a cooldown is in seconds', async () => {
  const { sim, ann, bo, roll } = await playing(derivedStats, {
    Ann: { species: 'human', caste: 'warrior', stats: { strength: 4, agility: 2, swordplay: 2 } },
    Bo: { species: 'human', caste: 'scribe', stats: { strength: 2, agility: 3, unarmed: 1 } },
  });
  await sim.must('PUT', '/catalog/weapons/gladius', { name: 'Gladius', dice: '4', tags: ['blade'] });
  await ann.set({ weapon: 'gladius' });
  expect(await hpOf(ann, bo)).toEqual([101, 72]);
  await roll(ann, [9, 13], 'attack', { target: bo.id });
  await ann.do('start');
  await roll(bo, [14, 10], 'attack', { target: ann.id });
  await roll(ann, [20, 20], 'attack', { target: bo.id });
  await roll(bo, [1, 1], 'attack', { target: ann.id });
  expect(await hpOf(ann, bo)).toEqual([98, 52]);

  await ann.do('second-wind');
  await roll(bo, [14, 10], 'attack', { target: ann.id });
  expect(await ann.refused('second-wind')).toBe('too-soon');
  await sim.wait(300);
  await ann.do('second-wind');
  expect(await hpOf(ann)).toEqual([101]);
});

test('derived stats: hunger weakens what follows from Strength, until they eat', async () => {
  const { sim, ann, bo, roll } = await playing(derivedStats, {
    Ann: { species: 'human', stats: { strength: 4 }, food: 1 },
    Bo: { species: 'human' },
  });
  await sim.must('PUT', '/catalog/items/bread', { name: 'Bread', ownMove: 'eat' });
  await ann.set({ items: { bread: 1 } });
  for (let polls = 0; polls < 10; polls++) await sim.wait(120);
  expect(await ann.sheet()).toMatchObject({ food: 0, water: 98, statuses: ['starving'], maxHp: 90 });
  await ann.post();
  await roll(ann, [10, 1], 'attack', { target: bo.id });
  expect(sim.chat.join('\n')).toContain('1d20 [10] +2 Prowess');
  await ann.do('start');
  await bo.do('pass');
  await ann.do('use-item', { item: 'bread' });
  expect(await ann.sheet()).toMatchObject({ food: 30, statuses: [] });
});

test('fixed roles: whoever falls finishes the round, and rolls a wound afterwards', async () => {
  const { sim, ann, bo, roll, verify } = await playing(fixedRoles, {
    Ann: { role: 'soldier' },
    Bo: { role: 'servant' },
  });
  await roll(ann, [3, 3, 4, 5, 4, 2], 'attack', { target: bo.id });
  await ann.do('start');
  await roll(bo, [6, 6, 5, 4, 3, 3], 'attack', { target: ann.id });
  await roll(ann, [2, 2, 5, 1, 4, 4], 'attack', { target: bo.id });
  expect(await sim.fight()).toMatchObject({ phase: 'running', turn: bo.id });
  await roll(bo, [6, 5, 6, 2, 2, 2, 1], 'attack', { target: ann.id });
  expect(await hpOf(ann, bo)).toEqual([1, 0]);
  expect(await bo.sheet()).toMatchObject({ condition: 'unconscious', statuses: ['maimed'] });
  expect(await sim.fight()).toMatchObject({ ending: 'the attackers hold the field' });
  expect(await verify()).toMatchObject({ holds: true });
});

test('fixed roles: two who fell each other in one round both lose, and Undo stands them up', async () => {
  const [cast, hit] = [{ role: 'soldier', hp: 1 }, [6, 6, 6, 1, 1, 1]];
  const { sim, ann, bo, roll } = await playing(fixedRoles, { Ann: cast, Bo: cast });
  await roll(ann, hit, 'attack', { target: bo.id });
  await ann.do('start');
  await roll(bo, [...hit, 6, 6], 'attack', { target: ann.id });
  const { id, ending } = await sim.fight();
  expect(ending).toBe('nobody is left in it');
  await sim.must('POST', `/fights/${id}/undo`, { reason: 'The wrong target' });
  await bo.do('pass');
  expect([await hpOf(ann, bo), (await sim.fight()).ending]).toEqual([[1, 0], 'the attackers hold the field']);
});

test('priced stats: a charged blast is rolled for each of three, a heal needs over 50, and players reset their HP', async () => {
  const { sim, ann, bo, cy, di, roll } = await playing(pricedStats, { Ann: { hp: 1 }, Bo: {}, Cy: {}, Di: {} });
  await ann.do('attack', { target: bo.id });
  for (const one of [cy, di]) await one.do('join', { side: 'defenders' });
  await ann.do('start');
  const othersPass = async () => {
    for (const one of [bo, cy, di]) await one.do('pass');
  };
  await ann.do('blast', { target: bo.id });
  await othersPass();
  expect(await hpOf(bo, cy, di)).toEqual([3, 3, 3]);
  await roll(ann, [90, 10, 10, 90, 90, 10], 'blast', { target: bo.id });
  expect(await hpOf(bo, cy, di)).toEqual([2, 3, 2]);
  for (const face of [50, 51]) {
    await othersPass();
    expect(await ann.refused('blast', { target: bo.id })).toBe('too-soon');
    await roll(ann, [face], 'heal', { target: ann.id });
  }
  await othersPass();
  await ann.do('blast', { target: bo.id });
  expect([await hpOf(ann), await ann.refused('restore', { bar: 'hp' })]).toEqual([[2], 'in-fight']);
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Bedtime' });
  await ann.type('reset');
  expect(await hpOf(ann)).toEqual([3]);
});

test('priced stats: a step of HP costs two points', async () => {
  const hud = await (await playing(pricedStats, {})).sim.avatar();
  const build = { name: 'Al', 'stat-attack': 5, 'stat-defence': 5 };
  expect(await hud.refused('new-own', { ...build, 'stat-vitality': 9 })).toBe('wrong-points');
  await hud.do('new-own', { ...build, 'stat-vitality': 8 });
  expect(hud.told.join('\n')).toContain('HP 8/8');
});

test('timed potions: +2 in all for 8 hours, and none once initiative is rolled', async () => {
  const { sim, ann, bo, roll } = await playing(timedPotions, { Ann: { stats: { attack: 1, wealth: 2 } }, Bo: {} });
  for (const name of ['draught', 'elixir']) await sim.must('PUT', `/catalog/items/${name}`, { name, ownMove: name });
  await ann.set({ items: { draught: 2, elixir: 1 } });
  await ann.do('use-item', { item: 'draught' });
  await ann.do('use-item', { item: 'elixir' });
  expect((await ann.sheet()).summary).toContain('Weekly stipend 300');
  sim.skip(8 * 3600 - 120);
  await ann.post();
  await bo.do('sync');
  expect(await ann.refused('attack', { target: bo.id })).toBe('post-first');
  await bo.post();
  await ann.do('attack', { target: bo.id });
  await roll(ann, [15, 3], 'start');
  expect((await sim.fight()).order).toEqual([ann.id, bo.id]);
  expect(await ann.refused('use-item', { item: 'draught' })).toBe('condition-unmet');
  await roll(ann, [8, 10], 'attack', { target: bo.id });
  expect(await hpOf(bo)).toEqual([2]);
  // It runs out as her next turn starts.
  await sim.wait(180);
  await bo.do('pass');
  await roll(ann, [8, 10], 'attack', { target: bo.id });
  expect(await hpOf(bo)).toEqual([2]);
});

test.each([derivedStats, fixedRoles, pricedStats, timedPotions])(
  'the server spars two builds of $name',
  (definition) => {
    const ruleset = install(definition);
    const world = worldOf(ruleset, {});
    const results = Array.from({ length: 6 }, (_, seed) => {
      const [us, them] = [0.4, 1].map((leaning) => sampleSheet(ruleset, world, leaning));
      return duel({ ruleset, catalog: {}, us, them, weGoFirst: seed % 2 === 0, dice: seededDice(seed) }).won;
    });
    expect(results.filter((result) => result !== 0.5).length).toBeGreaterThan(3);
  },
);
