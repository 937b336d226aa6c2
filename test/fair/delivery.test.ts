import { expect, test } from 'vitest';
import { arena, duel, HIT, INN, MISS } from '../mhirdrun/arena.ts';
import { practiceSim } from '../support/sim.ts';
import { count, poll } from './time.ts';

test('with no Stone, what staff do for a fighter who has crashed is said by another, once', async () => {
  const { sim, ann, bo } = await duel();
  await sim.roll(bo, [...HIT, 5], 'hack-and-slash', { target: ann.id });
  bo.away = true;
  const { id } = await bo.prompt();
  await sim.must('POST', `/prompts/${id}`, { picks: ['damage', 'guard'], as: bo.id, reason: 'Bo crashed' });
  await sim.command('pause');
  await sim.command('end');
  const lines = ['15/20', 'paused', 'The fight is over'];
  expect(lines.map((words) => count(sim.chat, words))).toEqual([1, 1, 1]);
  expect(count(ann.told, '15/20')).toBe(0);

  await poll(sim, 600);
  bo.away = false;
  await sim.sync();
  await sim.sync();
  expect(lines.map((words) => [count(sim.chat, words), count(bo.told, words)])).toEqual(Array(3).fill([1, 1]));
});

test('lines do not wait for a Stone that has just gone', async () => {
  const { sim, ann } = await duel();
  const stone = await ann.stone();
  await stone.do('place-stone');
  stone.away = true;
  await sim.command('pause');
  stone.away = false;
  await sim.sync();
  expect(count(sim.chat, 'paused')).toBe(1);
});

test('someone who logs in again within the minute is told what was said meanwhile', async () => {
  const { sim, ann, bo } = await duel();
  ann.away = true;
  await bo.do('pass');
  sim.skip(40);
  await ann.do('sync', { version: 1 });
  expect(count(ann.told, 'Bo passes')).toBe(1);
});

test('a line that was told to someone logging in is not then said aloud beside them', async () => {
  const { sim, ann, bo } = await duel();
  ann.away = bo.away = true;
  await sim.command('pause');
  sim.skip(40);
  ann.away = false;
  await ann.do('sync', { version: 1 });
  bo.away = false;
  await sim.sync();
  expect([sim.chat, ann.told, bo.told].map((lines) => count(lines, 'paused'))).toEqual([0, 1, 1]);
});

test('the fallen are told their fate, and that it was voided, wherever they are', async () => {
  const { sim, ann, bo } = await duel({ ann: { hp: 1 } });
  await sim.hack(bo, ann, 5);
  await sim.roll(ann, MISS, 'last-gasp');
  await ann.moveTo([10, 10, 20], 'Home');
  await bo.choose('dead');
  expect(count(ann.told, 'Ann is dead')).toBe(1);
  await sim.command('void-death', { target: ann.id });
  expect(count([...ann.told, ...ann.replies.map(({ say }) => say ?? '')], 'death is void')).toBe(1);
});

test('whoever has fled still gets the lines of the fight, to its end', async () => {
  const sim = await arena();
  const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
  await sim.start([ann], [bo, cy]);
  await sim.turnOf(cy);
  await sim.roll(cy, HIT, 'run-away');
  await cy.moveTo([200, 200, 20]);
  await sim.command('end');
  expect(count(cy.told, 'The fight is over')).toBe(1);
});

test('a player is told of XP and of a correction made outside a scene', async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann');
  await sim.must('PATCH', `/characters/${ann.id}`, { xp: 3, hp: 12, reason: 'The feast' });
  expect(ann.told.join(' ')).toMatch(/Staff change Ann's .*xp from 0 to 3.*The feast/);
  expect(ann.told.join(' ')).toContain('hp from 20 to 12');
});

test('a waiting line has the name that its character has when it is fetched', async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann');
  await ann.set({ xp: 1 });
  await ann.set({ name: '🜲'.repeat(30) });
  await ann.do('sync');
  expect(ann.told.at(-1)).toContain(`${'🜲'.repeat(30)}'s xp`);
});

test('a caller is told whether staff can hear, and that the call was closed', async () => {
  const sim = await arena();
  await sim.must('PUT', '/places/inn', INN);
  const { ann, dm } = await sim.cast({ Ann: {}, Dm: {} });
  await ann.do('call-staff', { text: 'First' });
  expect(ann.told.at(-1)).toContain('No staff are in-world');
  await dm.pair();
  await ann.do('call-staff', { text: 'Second' });
  expect(ann.told.at(-1)).toBe('Staff have been called.');
  expect(dm.told.at(-1)).toBe('[Staff] Ann calls for staff: Second (player0, The Inn, Mhirdrun 128/128/20)');
  dm.away = true;
  await poll(sim, 180);
  await ann.do('call-staff', { text: 'Third' });
  expect(ann.told.at(-1)).toContain('No staff are in-world');

  await sim.must('POST', `/calls/${(await sim.get('/queue')).items[0].id}/close`, {});
  expect(ann.told.at(-1)).toBe('Staff have seen your call, and closed it.');
});

test('a correction names what it gives as the panel does, in a fight and out of one', async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  await sim.must('PUT', '/factions/watch', { name: 'The Harbor Watch' });
  await sim.must('PATCH', `/characters/${ann.id}`, { faction: 'watch' });
  await ann.do('attack', { target: bo.id });
  await sim.must('PATCH', `/characters/${bo.id}`, { faction: 'watch', reason: 'Sworn in' });
  for (const { told } of [ann, bo]) expect(told.join(' ')).toContain('faction from none to The Harbor Watch.');
});
