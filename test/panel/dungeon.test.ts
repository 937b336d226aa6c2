import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, barriersOn, describeInBrowser, realServer, sees, visit } from './browser.ts';

describeInBrowser('the dungeon page', () => {
  test('imports templates, speaks, springs a trap, and starts a saved encounter', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'vale' });
    await sim.must('POST', '/packs/starter');
    const [ann] = [await sim.player('Ann', { maxHp: 10 }), await sim.player('Bo')];
    const page = await visit(server, '#/sims/vale/dungeon');
    const choose = (csv) =>
      page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await choose('name,hp\nImp,few');
    await sees(page, 'Row 2, column hp');
    await choose('name,hp\nImp,3');
    await page.getByRole('button', { name: 'Import 1 template' }).click();
    await sees(page, 'Imported: 1 added');

    await page.getByRole('button', { name: 'All who are there' }).first().click();
    await ask(page, 'Speak', { Words: 'The door creaks.' });
    await sees(page, '[Narrator] The door creaks.');
    await ask(page, 'Spring a trap', { Name: 'Pit', Damage: '3' });
    await sees(page, 'Ann loses 3 HP (7/10)');
    expect(await barriersOn(page)).toEqual([]);

    await page
      .getByRole('row', { name: /Wolf Pack/ })
      .getByRole('button', { name: 'Start' })
      .click();
    await sees(page, 'Wolf 3');
    expect((await sim.fight()).order).toContain(ann.id);
  });
});
