import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { playing } from './own-game.ts';

test('target-number: a d20 and Might must reach 10 and Agility, a 20 doubles the whole, and a 1 misses', async () => {
  const cast = { Ada: { stats: { might: 2, agility: 3 } }, Bo: { stats: { might: 5, agility: 2 } } };
  const { ada, bo, roll, sim } = await playing(TEMPLATES['target-number'], cast);
  const hp = async () => [(await ada.sheet()).hp, (await bo.sheet()).hp];
  expect(await hp()).toEqual([14, 20]);
  await roll(ada, [10, 3], 'attack', { target: bo.id });
  expect(await hp()).toEqual([14, 15]);
  await ada.do('start');
  await roll(bo, [1], 'attack', { target: ada.id });
  await roll(ada, [20, 4], 'attack', { target: bo.id });
  await bo.do('pass');
  await roll(ada, [9], 'attack', { target: bo.id });
  expect(await hp(), sim.chat.join('\n')).toEqual([14, 3]);
});

test('pool: the margin of successes is the damage', async () => {
  const { ada, bo, roll } = await playing(TEMPLATES.pool, {
    Ada: { stats: { attack: 3 } },
    Bo: { stats: { defense: 1 } },
  });
  await roll(ada, [4, 6, 5, 3, 4, 1], 'attack', { target: bo.id });
  await ada.do('start');
  await roll(bo, [6, 4], 'attack', { target: ada.id });
  expect([(await ada.sheet()).hp, (await bo.sheet()).hp]).toEqual([5, 3]);
});

test('narrated: the roll says who won, and changes nothing', async () => {
  const { ada, bo, roll, said } = await playing(TEMPLATES.narrated, { Ada: {}, Bo: {} });
  await roll(ada, [15, 4], 'attack', { target: bo.id });
  expect(said('rolls Strike')).toContain('The attacker wins.');
  expect((await bo.sheet()).hp).toBe(10);
});
