import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

test('`games` hides what the sim does not play, and its characters play on', async () => {
  const sim = await practiceSim({ games: ['mhirdrun'] });
  const newcomer = await sim.avatar();
  expect(await newcomer.menu()).toEqual(['Mhirdrun', 'Cog']);
  expect(newcomer.dialog.text).toContain('press Mhirdrun');
  expect((await newcomer.type('stonetop')).error).toBe('not-offered');
  await (await sim.player('Wren', { ruleset: 'stonetop' })).do('open-table');
  for (const games of [[], ['chess']]) expect((await sim.staff('PATCH', '/settings', { games })).status).toBe(400);
});

test("a first character is made on the player's own page, by the HUD's rules", async () => {
  const sim = await practiceSim({ games: ['mhirdrun'] });
  const newcomer = await sim.avatar();
  const code = (await newcomer.do('my-page')).url.split('/').at(-1);
  const questions = async (query) =>
    (await sim.staff('GET', `/player-page/questions?${query}`, undefined, code)).body.questions;
  const make = (body) => sim.staff('POST', '/player-page/characters', body, code);

  const asked = await questions('game=mhirdrun&class=bard&first=dex');
  expect(asked.map(({ name }) => name)).toEqual(['class', 'first', 'second']);
  expect(asked[2].choices.map(({ value }) => value)).toEqual(['suggested', 'str', 'con', 'int', 'wis', 'cha']);
  const stats = { first: 'dex', second: 'cha', third: 'con', fourth: 'int', fifth: 'wis' };
  const lark = { game: 'mhirdrun', class: 'bard', ...stats, weapon: 'bow', name: 'Lark' };
  expect((await make({ ...lark, second: 'dex' })).body.error).toBe('stat-twice');
  expect((await make({ ...lark, game: 'stonetop' })).body.error).toBe('not-offered');
  expect((await make({ ...lark, maxHp: 99 })).status).toBe(201);
  expect((await sim.get('/characters')).items).toMatchObject([
    { name: 'Lark', active: true, maxHp: 20, weapon: 'bow' },
  ]);
  await newcomer.do('sync');
  expect(newcomer.title).toContain('Lark');
});
