import { expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { arena, HIT, MISS, outnumbered } from '../mhirdrun/arena.ts';
import { count } from './time.ts';

test('reach is measured to where the target last polled from, however short their step', async () => {
  const sim = await arena();
  const [ann, bo] = [await sim.fighter('Ann'), await sim.fighter('Bo', {}, [157, 128, 20])];
  await bo.moveTo([159, 128, 20]);
  expect(await ann.refused('attack', { target: bo.id })).toBe('too-far');
  await bo.moveTo([157, 128, 20]);
  await ann.do('attack', { target: bo.id });
});

test('whoever staff set unconscious comes round without asking, even with no HUD on', async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann');
  await ann.set({ condition: 'unconscious', hp: 0 });
  sim.skip(3 * 3600 - 5);
  expect((await ann.sheet()).condition).toBe('unconscious');
  sim.skip(5);
  expect(await ann.sheet()).toMatchObject({ condition: 'well', hp: 20 });
});

test('a sheet that was stored unconscious starts its rest when its HUD calls in', async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann', { condition: 'unconscious', hp: 0 });
  await ann.do('sync');
  expect(count(ann.told, 'Ann will come round')).toBe(1);
  sim.skip(3 * 3600);
  expect((await ann.sheet()).condition).toBe('well');
});

test('the fallen do not rest while their fight goes on', async () => {
  const { sim, ann, bo } = await outnumbered({ Bo: { hp: 1 } });
  await sim.turnOf(bo);
  await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
  await sim.turnOf(ann);
  await sim.roll(ann, [...HIT, 5, ...MISS], 'hack-and-slash', { target: bo.id });
  await ann.choose('damage', 'guard');
  while (!(await bo.prompt())) await sim.wait(181);
  await bo.do('last-gasp');
  await ann.choose('unconscious');
  await bo.do('sync');
  expect(await bo.sheet()).toMatchObject({ condition: 'unconscious', resting: false });
});

test("rolls for staff cannot flood staff's HUDs", async () => {
  const sim = await arena();
  const { ann, bo, dm } = await sim.cast({ Ann: {}, Bo: {}, Dm: {} });
  await dm.pair();
  for (let n = 0; n < 20; n++) await ann.do('roll-for-staff', { notation: 'd20' });
  expect(await ann.refused('roll-for-staff', { notation: 'd20' })).toBe('too-often');
  expect(count(dm.told, 'for staff alone')).toBe(20);
  await bo.do('roll-for-staff', { notation: 'd20' });
  sim.skip(180);
  await ann.do('roll-for-staff', { notation: 'd20' });
});

test('XP is marked at the table of a GM who is out of character', async () => {
  const sim = await arena();
  const [gm, ann] = [
    await sim.player('Gwen', { ruleset: 'stonetop' }),
    await sim.player('Ann', { ruleset: 'stonetop' }),
  ];
  await gm.do('open-table');
  await ann.do('join-table', { table: (await sim.table()).id });
  await gm.do('ooc');
  await sim.wait(400);
  await sim.roll(ann, MISS, 'roll', { stat: 'str' });
  expect((await ann.sheet()).xp).toBe(1);
});

test('every command that a player can send has a sentence of help', () => {
  const sent = RULESETS.flatMap(commandsOf).filter(({ sentBy, by }) => !sentBy && by !== 'staff');
  expect(sent.filter(({ help }) => !help).map(({ id }) => id)).toEqual([]);
});
