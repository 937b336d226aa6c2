/** Coming back to a table, and going from one to another table or to a fight. */
import { expect, test } from 'vitest';
import { evening } from './evening.ts';

test.for(['left', 'idle'])("the GM's page keeps to its table, and wipes nothing (%s)", async (how) => {
  const { sim, gm, ann, id, table } = await evening('hope-and-fear');
  await gm.do('write-adversary', { name: 'Ogre', hp: 10 });
  const token = (await gm.do('gm-page')).url.split('/').at(-1);
  const page = async (body) => (await sim.staff('POST', '/gm-page/hud', body, token)).body.reply;
  if (how === 'left') await page({ command: 'leave-table' });
  else await sim.wait(7201);
  await ann.send('leave-table');
  await ann.do('open-table');
  const other = (await sim.table()).id;

  expect((await page({ command: 'menu' })).buttons).not.toContain('Open table');
  expect((await page({ command: 'open-table' })).message).toContain('This page is for one table');
  expect((await page({ command: 'join-table', table: other })).message).toContain('This page is for one table');
  expect((await page({ command: 'join-table', table: id })).ok).toBe(true);
  expect(JSON.stringify(await table())).toContain('Ogre');
});

test('End of Session pays a character once in twelve hours, at whatever table', async () => {
  const { sim, gm, ann, bo } = await evening('stonetop');
  await bo.do('leave-table');
  async function session() {
    await gm.do('end-session');
    for (let question = 0; question < 4; question++) for (const voter of [gm, ann]) await voter.choose('yes');
    await ann.send('claim-instinct', { text: 'Pride' });
    for (const player of [gm, ann]) await player.do('leave-table');
    return (await ann.sheet()).xp;
  }
  async function anotherTable() {
    await gm.do('open-table');
    await ann.do('join-table', { table: (await sim.table()).id });
  }
  expect(await session()).toBe(5);
  await anotherTable();
  expect(await session()).toBe(5);
  expect(ann.told.join()).toContain('this one marks no XP for you');
  await sim.wait(12 * 3600);
  await anotherTable();
  expect(await session()).toBe(10);
});

test.for([
  [240, undefined],
  [301, 'target-absent'],
])('%i seconds after a fighter hides at a table, an attack is refused with %s', async ([seconds, error]) => {
  const { sim, id, table } = await evening('stonetop');
  const [cy, di] = [await sim.player('Cy'), await sim.player('Di')];
  const sitter = await sim.must('POST', '/characters', { avatar: di.avatar, name: 'Dora', ruleset: 'stonetop' });
  await di.do('switch-character', { character: sitter.id });
  await di.do('join-table', { table: id });
  await sim.wait(seconds);
  expect((await cy.send('attack', { target: di.id })).error).toBe(error);
  expect((await table()).seated.includes(sitter.id)).toBe(Boolean(error));
  expect((await di.sheet()).active).toBe(!error);
});
