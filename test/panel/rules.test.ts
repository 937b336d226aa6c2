import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { button, describeInBrowser, field, fill, link, realServer, sees, toasted, visit } from './browser.ts';

const SEARCH = 'Search by name, description or class';

describeInBrowser('the rules editor', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test('a passive move is read back, kept through a stray click, sparred, and moved to another sim', async () => {
    const sim = await simOn(server, { id: 'classes', practice: false });
    const page = await visit(server, '#/sims/classes');
    await button(page, 'Add the starter pack').click();
    await sees(page, 'The starter pack is in');
    await page.goto(`${server.url}/#/sims/classes/rules/house-moves/new`);
    await fill(page, 'Name', 'Heavy Hand');
    await fill(page, 'Kind', 'Passive');
    await button(page, 'Add modifier').click();
    await fill(page, 'On', 'Damage');
    await fill(page, 'Amount', '1d8');
    await sees(page, 'You have +1d8 to damage.');

    await button(page, 'Cancel').click();
    await link(page, 'Add one').click();
    await button(page, 'Carry on with it').click();
    await button(page, 'Spar').click();
    await sees(page, /Wins \d+% without it/);
    await button(page, 'Stop').click();
    await button(page, 'Save').press('Enter');
    await field(page, SEARCH).fill('heavy');
    await link(page, 'Edit Heavy Hand').waitFor();

    const other = await simOn(server, { id: 'other' });
    const buffer = Buffer.from(JSON.stringify(await sim.get('/packs/export')));
    await page.goto(`${server.url}/#/sims/other/rules`);
    await field(page, 'Import a pack').setInputFiles({ name: 'rules.json', mimeType: 'application/json', buffer });
    await sees(page, 'Different from yours: 0');
    expect((await other.get('/catalog/house-moves')).items).toEqual([]);
    await button(page, 'Import').click();
    await toasted(page, 'Imported.');
    expect((await other.get('/catalog/house-moves')).items.map(({ item }) => item.name)).toContain('Heavy Hand');
  });

  test('a long catalog comes fifty at a time, is searched, and an item beyond its first page is edited', async () => {
    const sim = await simOn(server, { id: 'long' });
    for (let n = 1; n <= 60; n++) await sim.must('PUT', `/catalog/items/key-${n}`, { name: `Key ${n}` });
    const page = await visit(server, '#/sims/long/rules/items');
    const rows = page.getByRole('link', { name: /^Edit Key/ });
    await link(page, 'Edit Key 50').waitFor();
    expect(await rows.count()).toBe(50);
    await sim.must('DELETE', '/catalog/items/key-2');
    await page.route('**/catalog/**', (route) => route.abort());
    for (const _ of [1, 2]) {
      await button(page, 'Show more').click();
      await sees(page, 'No more could be loaded.');
    }
    await page.unrouteAll();
    let answer;
    const slow = new Promise((resolve) => (answer = resolve));
    let requests = 0;
    await page.route('**/catalog/**', (route) => {
      requests++;
      return slow.then(() => route.continue());
    });
    await button(page, 'Show more').click({ clickCount: 3 });
    await page.locator('button[aria-busy="true"]', { hasText: 'Show more' }).waitFor();
    answer();
    await link(page, 'Edit Key 60').waitFor();
    expect([await rows.count(), await link(page, 'Edit Key 51').count()]).toEqual([59, 1]);
    expect(requests).toBe(2);

    await field(page, SEARCH).fill('key 57');
    await link(page, 'Edit Key 1').waitFor({ state: 'detached' });
    expect(await rows.count()).toBe(1);
    await rows.click();
    await fill(page, 'Name', 'Brass key');
    await button(page, 'Save').click();
    await link(page, 'Edit Brass key').waitFor();
    expect(await field(page, SEARCH).inputValue()).toBe('key 57');
    await field(page, SEARCH).fill('lantern');
    await sees(page, 'Nothing on offer matches');
    await link(page, 'Add one').click();
    await fill(page, 'Name', 'Anvil');
    await button(page, 'Save').click();
    await link(page, 'Edit Anvil').waitFor();
  });

  test('whoever is editing an item that someone else retires keeps their form, and can bring it back', async () => {
    const sim = await simOn(server, { id: 'retiring' });
    await sim.player('Ann', { weapon: 'sword' });
    const page = await visit(server, '#/sims/retiring/rules/weapons/edit/sword');
    await fill(page, 'Name', 'Claymore');
    await sim.must('PUT', '/catalog/weapons/sword', {
      ...(await sim.get('/catalog/weapons/sword')).item,
      name: 'Sabre',
    });
    await sim.must('DELETE', '/catalog/weapons/sword');
    await button(page, 'Save').click();
    await sees(page, 'This has been retired.');
    expect(await field(page, 'Name').inputValue()).toBe('Claymore');
    await page.locator('form').getByRole('button', { name: 'Bring back' }).click();
    await toasted(page, 'It is back.');
    await page.getByRole('heading', { name: 'Sabre' }).waitFor();
    await button(page, 'Save').click();
    await sees(page, /has become.*Sabre/);
    await button(page, 'Save').click();
    await link(page, 'Edit Claymore').waitFor();

    await page.goto(`${server.url}/#/sims/retiring/rules/weapons/edit/no-such`);
    await page.getByRole('heading', { name: 'Weapons' }).waitFor();
    await sees(page, 'This has been removed.');
  });
});
