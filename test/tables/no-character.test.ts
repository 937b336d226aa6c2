import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

test('a GM with no character runs a named table, is asked what a GM is asked, and makes no moves', async () => {
  const sim = await practiceSim({ maxCharacters: 1 });
  const gm = await sim.avatar(undefined, 'Maren Oak');
  const wren = await sim.player('Wren', { ruleset: 'hope-and-fear' });
  await gm.type('open table hope The Barrow');
  expect(sim.chat.at(-1)).toContain('maren.oak (player) opens a Hope and Fear table, "The Barrow", as its GM');
  await wren.type('join table');
  expect(wren.dialog.text).not.toContain('scene-');
  await wren.click('The Barrow');
  await sim.dice(2, 9);
  await wren.do('action-roll', { trait: 'agility' });
  await gm.click('Take Fear');
  expect(await sim.table()).toMatchObject({ name: 'The Barrow', fear: 1 });
  expect(await gm.menu()).not.toContain('Action roll');
  expect(await gm.refused('action-roll', { trait: 'agility' })).toBe('no-character');
  expect((await gm.do('gm-page')).url).toContain('/gm-page/');
  expect((await sim.get('/characters')).items.map(({ name }) => name)).toEqual(['Wren']);

  await gm.type('name table The Mound');
  await gm.do('leave-table');
  await gm.type('join table the mound');
  expect(sim.chat.at(-1)).toContain('sits down as the GM');
  expect((await gm.type('stonetop suggested Maren')).error).toBe('at-table');
  await gm.do('leave-table');
  await gm.type('stonetop suggested Maren');
  expect(gm.title).toContain('Maren');
});

test('a fighter runs a table and switches back, and cannot sit at another as nobody', async () => {
  const sim = await practiceSim({ games: ['mhirdrun', 'stonetop'] });
  const [ann, other] = [await sim.player('Ann'), await sim.avatar()];
  await other.do('open-table');
  const theirs = await sim.table();
  await ann.do('run-table');
  expect(await sim.table()).toMatchObject({ ruleset: 'stonetop', over: false });
  expect(await ann.refused('switch-character', { character: ann.id })).toBe('at-table');
  await ann.do('leave-table');
  expect(await ann.refused('join-table', { table: theirs.id })).toBe('no-character');
  await ann.do('switch-character', { character: ann.id });
  expect(ann.title).toContain('Ann');
});

test('someone with no character calls staff, three times at most, and hears the answer', async () => {
  const sim = await practiceSim();
  const visitor = await sim.avatar(undefined, 'Lost Resident');
  for (const text of ['Where am I?', 'Hello?', 'Anyone?']) await visitor.do('call-staff', { text });
  expect(await visitor.refused('call-staff', { text: 'Please' })).toBe('already-called');
  const call = (await sim.get('/queue')).items.at(-1);
  expect(call.text).toBe('lost (player) calls for staff: Where am I?');
  await sim.must('POST', `/calls/${call.id}/close`, { answer: 'At the inn' });
  expect(visitor.told.at(-1)).toContain('At the inn');
  expect(visitor.hover).toContain('make a character');
});

test('a GM who is attacked leaves the table, and someone says so', async () => {
  const sim = await practiceSim({ games: ['mhirdrun', 'stonetop'] });
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  await ann.do('run-table');
  await sim.dice(1, 1);
  await bo.do('attack', { target: ann.id });
  await sim.sync();
  expect([...sim.chat, ...ann.told].filter((line) => line.includes('leaves the table'))).toHaveLength(1);
});
