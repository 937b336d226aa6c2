import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, barriersOn, button, describeInBrowser, field, realServer, sees, settled, visit } from './browser.ts';

describeInBrowser('removing and erasing', () => {
  test('a faction in use is retired and then replaced, and a mention of an erased player is reworded', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'vale' });
    await sim.must('PUT', '/factions/red-hand', { name: 'Red Hand' });
    const ann = await sim.player('Ann', { faction: 'Red Hand' });
    await sim.must('PUT', '/factions/crag', { name: 'The Crag' });
    const page = await visit(server, '#/sims/vale/factions');
    for (const choice of ['They keep it, and nobody else gets it', 'They get The Crag instead']) {
      await button(page.getByRole('listitem').filter({ hasText: 'Red Hand' }), 'Remove').click();
      const dialog = page.getByRole('dialog');
      await sees(dialog, 'Ann');
      await field(dialog, 'What becomes of them?').selectOption({ label: choice });
      expect(await barriersOn(page)).toEqual([]);
      await button(dialog, 'Remove').click();
      await dialog.waitFor({ state: 'detached' });
      await settled(page);
    }
    expect((await ann.sheet()).faction).toBe('crag');

    await sim.must('POST', '/characters/import', 'avatar,name\nros.smith,Ros');
    await ann.set({ xp: 2, reason: 'Rescued Ros' });
    await page.goto(`${server.url}/#/sims/vale/players/ros.smith`);
    await ask(page, 'Erase', { 'Type "erase" to confirm': 'erase' });
    const mention = page.getByRole('listitem').filter({ hasText: 'The ledger' });
    await button(mention, 'Reword').click();
    await field(page, 'Words').fill('Rescued a friend');
    await button(page, 'Save').click();
    await mention.waitFor({ state: 'detached' });
    expect((await sim.get(`/ledger?thing=xp&holder=${ann.id}`)).items[0].reason).toBe('Rescued a friend');

    await page.goto(`${server.url}/#/sims/vale/audit`);
    await sees(page, 'Red Hand, with The Crag');
  });
});
