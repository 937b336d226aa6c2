import { expect, test } from 'vitest';
import { practiceSim, simOn, testServer } from '../support/sim.ts';

const DUEL = { id: 'duel', name: 'Duel', template: 'opposed' };

test('a game made from a template is offered, read, played and replaced', async () => {
  const sim = await practiceSim({ gatherSeconds: 0 });
  expect((await sim.staff('POST', '/games', DUEL)).status).toBe(201);
  expect((await sim.get('/settings')).games).toEqual(['mhirdrun', 'stonetop', 'hope-and-fear', 'duel']);
  const ada = await sim.player('Ada', { ruleset: 'duel', stats: { attack: 3, defense: 2 } });
  const bo = await sim.player('Bo', { ruleset: 'duel', stats: { attack: 1, defense: 4 } });
  await ada.do('attack', { target: bo.id });
  expect(await sim.fight()).toMatchObject({ ruleset: 'duel' });

  const game = await sim.get('/games/duel');
  expect(game).toMatchObject({ id: 'duel', version: 1, name: 'Duel', points: 5 });
  expect(await sim.must('PUT', '/games/duel', game)).toMatchObject({ version: 1 });
  expect(await sim.must('PUT', '/games/duel', { ...game, name: 'Duels' })).toMatchObject({ version: 2, name: 'Duels' });
  expect((await sim.staff('PUT', '/games/duel', { ...game, points: 4 })).body.error).toBe('moved-on');
  expect((await sim.get('/games')).items.at(-1)).toMatchObject({
    id: 'duel',
    name: 'Duels',
    offered: true,
    version: 2,
  });
});

test.each([
  [{ ...DUEL, id: 'mhirdrun' }, 'There is a game "mhirdrun" already.'],
  [{ ...DUEL, name: 'STONETOP' }, 'the game "stonetop" has that name already'],
  [{ ...DUEL, template: 'constructor' }, 'template: must be one of opposed'],
  [{ id: 'duel', name: 'Duel' }, 'or a whole definition'],
  [{ ...DUEL, bars: { hp: { max: '10+defence' } } }, 'defense'],
])('%j is refused, and nothing is made', async (body, words) => {
  const sim = await practiceSim();
  expect((await sim.staff('POST', '/games', body)).body.message).toContain(words);
  expect((await sim.get('/games')).items).toHaveLength(3);
});

test('a game is removed if nobody played it, and otherwise only retired', async () => {
  const sim = await practiceSim();
  await sim.must('POST', '/games', DUEL);
  expect(await sim.must('DELETE', '/games/duel')).toEqual({ retired: false });
  await sim.must('POST', '/games', { ...DUEL, only: true, points: 3 });
  expect(await sim.get('/games/duel')).toMatchObject({ version: 1, points: 3 });
  const ada = await sim.player('Ada', { ruleset: 'duel' });
  expect((await sim.staff('DELETE', '/games/duel')).body.error).toBe('in-use');
  await sim.must('PATCH', '/settings', { games: ['duel', 'stonetop'] });
  expect(await sim.must('DELETE', '/games/duel')).toEqual({ retired: true });
  expect((await sim.get('/settings')).games).toEqual(['stonetop']);
  expect(await ada.sheet()).toMatchObject({ ruleset: 'duel', hp: 10 });
});

test("two sims' games of one id are apart", async () => {
  const server = await testServer();
  const [one, two] = [await simOn(server, { id: 'one' }), await simOn(server, { id: 'two' })];
  await one.must('POST', '/games', DUEL);
  await two.must('POST', '/games', { ...DUEL, bars: { hp: { max: '3' } } });
  expect(await (await one.player('Ada', { ruleset: 'duel' })).sheet()).toMatchObject({ maxHp: 10 });
  expect(await (await two.player('Ada', { ruleset: 'duel' })).sheet()).toMatchObject({ maxHp: 3 });
});
