/** Rules at the point where one more or one less changes the result. */
import { expect, test } from 'vitest';
import { HIT, PARTIAL } from './arena.ts';
import { lesson } from './school.ts';

const does = (...effects) => ({ effects });
const hurt = (dice, more) => ({ type: 'damage', dice, ...more });

test('a cost in HP must leave 1, and two costs in one bar are one price', async () => {
  const costs = ['3', '2'].map((amount) => ({ bar: 'hp', amount }));
  const { ann, bo, use, hp } = await lesson({ bleed: { name: 'Bleed', costs, hit: does(hurt('1')) } }, { Ann: {} });
  await ann.set({ hp: 5 });
  expect(await ann.refused('house-move', { move: 'bleed', target: bo.id })).toBe('not-enough');
  await ann.set({ hp: 6 });
  await use(ann, 'bleed', bo, []);
  expect(await hp(ann)).toBe(1);
});

test('a blow that ignores armor does not use up a bonus to it', async () => {
  const brace = { type: 'bonus', to: 'self', on: 'armor', value: 2, lasts: 'forward' };
  const moves = {
    brace: { name: 'Brace', target: 'self', hit: does(brace) },
    sear: { name: 'Sear', hit: does(hurt('3', { ignoresArmor: true })) },
    thump: { name: 'Thump', hit: does(hurt('3')) },
  };
  const { ann, bo, use, hp } = await lesson(moves, { Ann: {} });
  await use(bo, 'brace', bo, []);
  const left = [];
  for (const move of ['sear', 'thump', 'thump']) {
    await use(ann, move, bo, []);
    left.push(await hp(bo));
  }
  expect(left).toEqual([17, 16, 13]);
});

test("a weapon's piercing is for its own damage only", async () => {
  const moves = { bolt: { name: 'Bolt', hit: does(hurt('4')) }, jab: { name: 'Jab', hit: does(hurt('weapon')) } };
  const { ann, bo, use, hp } = await lesson(moves, { Ann: { weapons: ['spear'] } }, { Bo: { armor: 2 } });
  await use(ann, 'bolt', bo, []);
  expect(await hp(bo)).toBe(18);
  await use(ann, 'jab', bo, [4]);
  expect(await hp(bo)).toBe(15);
});

test('half of their HP is wounded, and one more is not', async () => {
  const finish = { name: 'Finish', if: [{ type: 'state', of: 'target', is: 'wounded' }], hit: does(hurt('1')) };
  const { ann, bo, use, hp } = await lesson({ finish }, { Ann: {} }, { Bo: { hp: 11 } });
  expect(await ann.refused('house-move', { move: 'finish', target: bo.id })).toBe('condition-unmet');
  await bo.set({ hp: 10 });
  await use(ann, 'finish', bo, []);
  expect(await hp(bo)).toBe(9);
});

test('an ally who has walked far off is not asked to Defend', async () => {
  const moves = { thump: { name: 'Thump', hit: does(hurt('3')) } };
  const { ann, bo, cy, di, use } = await lesson(moves, { Ann: {} }, { Bo: {}, Cy: {}, Di: {} });
  await cy.moveTo([128, 168, 20]);
  await use(ann, 'thump', bo, []);
  expect([(await cy.prompt())?.kind, (await di.prompt())?.kind]).toEqual([undefined, 'defend']);
});

test('whoever Last Gasp leaves helpless lets go of those they hold', async () => {
  const moves = {
    grip: { name: 'Grip', stat: 'none', spell: true, hit: does({ type: 'lasting', name: 'gripped', holds: true }) },
    smite: { name: 'Smite', spell: true, hit: does(hurt('20')) },
  };
  const { sim, ann, bo, cy, use, lasting } = await lesson(moves, { Ann: {}, Di: {} }, { Bo: {}, Cy: {} });
  await use(ann, 'grip', bo, HIT);
  await use(cy, 'smite', ann, []);
  expect(await lasting(bo)).toEqual(['gripped']);
  await sim.roll(ann, PARTIAL, 'last-gasp');
  expect(await lasting(bo)).toEqual([]);
});
