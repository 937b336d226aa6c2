import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import {
  ask,
  button,
  describeInBrowser,
  fetchField,
  field,
  fill,
  link,
  PATIENCE_MS,
  realServer,
  sees,
  settled,
  toasted,
  visit,
} from './browser.ts';

/** By keyboard, since the odds come a moment after the typing, and push the button from under a pointer. */
const save = (page) => button(page, 'Save').press('Enter');

describeInBrowser("the panel's editors", () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test('a roster is previewed, goes in whole or not at all, and comes back the same', async () => {
    const sim = await simOn(server, { id: 'roster' });
    const page = await visit(server, '#/sims/roster/roster');
    const choose = (text) =>
      field(page, 'Choose a CSV file').setInputFiles({
        name: 'roster.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(text),
      });
    const roster = (strength) => `Avatar;Name;STR;Notes\nann.smith;<img src=x>;+2;new\nbo.jones;=1+1;${strength};\n`;
    const names = async () => (await sim.get('/characters')).items.map(({ name }) => name);

    await choose(roster('mighty'));
    await sees(page, /Row 3, column STR/i);
    await choose(roster(1));
    await sees(page, '2 to add');
    await sees(page, 'will skip them: Notes');
    expect(await names()).toEqual([]);
    await button(page, 'Import 2 characters').click();
    await sees(page, 'Imported: 2 added');
    expect(await names()).toEqual(['=1+1', '<img src=x>']);

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the roster').click()]);
    await choose(readFileSync(await download.path()));
    await sees(page, '0 to add, 0 to change, 2 already the same');
    await link(page, 'Characters').click();
    await link(page, '<img src=x>').waitFor();
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('a house move is written in a form that shows its odds and points at what is wrong', async () => {
    const sim = await simOn(server, { id: 'moves' });
    const page = await visit(server, '#/sims/moves/rules/house-moves');
    await link(page, 'Add one').click();
    await fill(page, 'Name', 'Shield Bash');
    await fill(page, 'Stat', 'STR');
    expect(await page.getByRole('checkbox').count()).toBe(0);
    await fetchField(page, 'Classes');
    await field(page, 'Fighter').check();
    await button(page, 'Add “Weak hit”').click();
    const hit = page.getByRole('group', { name: 'Strong hit' });
    await button(hit, 'Add effect').click();
    await fill(hit, 'Amount', 'lots');
    await save(page);
    await hit.locator('[aria-invalid=true]').waitFor();
    await fill(hit, 'Amount', '1d4');
    await fetchField(hit, 'Options');
    await button(hit, 'Add option').click();
    await fill(hit, 'Label', 'Knock them down');
    await page.locator('.odds').getByText('17%').first().waitFor();
    expect((await sim.get('/catalog/house-moves')).items).toEqual([]);
    await save(page);
    await link(page, 'Edit Shield Bash').waitFor();
    const hits = { effects: [{ type: 'damage', dice: '1d4' }], options: [{ label: 'Knock them down' }] };
    expect((await sim.get('/catalog/house-moves')).items).toMatchObject([
      { item: { name: 'Shield Bash', stat: 'str', classes: ['fighter'], hit: hits } },
    ]);
  });

  test('every worked example passes through its form unchanged', async () => {
    const sim = await simOn(server, { id: 'examples' });
    const page = await visit(server, '#/sims/examples');
    for (const { kind, examples } of (await sim.get('/schemas')).catalog) {
      for (const [id, example] of Object.entries(examples)) {
        await page.goto(`${server.url}/#/sims/examples/rules/${kind}/new/${id}`);
        await save(page);
        await link(page, `Edit ${example.name}`).waitFor();
        expect((await sim.get(`/catalog/${kind}`)).items.map(({ item }) => item)).toContainEqual(example);
      }
    }
  });

  test('a zone is made from corners marked in-world, and a place by drawing it', async () => {
    const sim = await simOn(server, { id: 'map' });
    const walker = await sim.player('Brenna');
    await walker.pair();
    for (const corner of [
      [90, 30, 22],
      [40, 80, 25],
    ]) {
      await walker.moveTo(corner);
      await walker.do('mark-corner');
    }
    const page = await visit(server, '#/sims/map/map');
    await settled(page);
    await button(page, 'New zone').click();
    for (const corner of ['90, 30, 22', '40, 80, 25']) await page.getByLabel(corner).check();
    await fill(page, 'Name', 'The Docks');
    await button(page, 'Save the zone').click();
    await button(page, 'Edit The Docks').waitFor();
    expect((await sim.get('/zones')).items).toMatchObject([
      { region: 'Mhirdrun', min: [40, 30, 17], max: [90, 80, 45] },
    ]);

    const { x, y, width, height } = await page.getByRole('img', { name: 'Map of Mhirdrun' }).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 4);
    await page.mouse.down();
    await page.mouse.move(x + (width * 3) / 4, y + height / 2);
    await page.mouse.up();
    await button(page, 'A place').click();
    await page.getByRole('group', { name: 'Holders' }).getByLabel('Brenna').check();
    await fill(page, 'Name', 'The Eel');
    await button(page, 'Save the place').click();
    await button(page, 'Edit The Eel').waitFor();
    expect((await sim.get('/places')).items).toMatchObject([
      { min: [128, 128, 0], max: [192, 192, 4096], holders: [walker.id] },
    ]);
  });

  test('a number that is typed key by key keeps its point and its zeros', async () => {
    const sim = await simOn(server, { id: 'numbers' });
    const page = await visit(server, '#/sims/numbers/settings');
    for (const [name, keys] of Object.entries({ 'Rest hours': '2.5', 'Reach metres': '10.05' })) {
      await field(page, name).clear();
      await field(page, name).pressSequentially(keys);
    }
    await page.keyboard.press('Enter');
    await toasted(page, 'Saved.');
    expect(await sim.get('/settings')).toMatchObject({ restHours: 2.5, reachMetres: 10.05 });
  });

  test('a correction may not empty a number, and saves no stat that it did not change', async () => {
    const sim = await simOn(server, { id: 'emptied' });
    const brenna = await sim.player('Brenna', { armor: 2, stats: { str: 3 } });
    const page = await visit(server, `#/sims/emptied/characters/${brenna.id}`);
    await button(page, 'Correct the sheet').click();
    await fill(page, 'Reason for the correction', 'She has been robbed');
    for (const name of ['Armor', 'STR']) {
      await field(page, name).clear();
      await page.keyboard.press('Enter');
      await sees(page, `${name}: must not be left empty`);
      await fill(page, name, '0');
    }
    await brenna.set({ stats: { dex: 2 } });
    await page.keyboard.press('Enter');
    await toasted(page, 'The sheet is corrected.');
    expect(await brenna.sheet()).toMatchObject({ armor: 0, stats: { str: 0, dex: 2 } });
  });

  test('a setting, a ban, an alt and a new key all take effect, and are found in the audit log', async () => {
    const sim = await simOn(server, { id: 'admin' });
    const [brenna, corvin] = [await sim.player('Brenna'), await sim.player('Corvin')];
    const page = await visit(server, '#/sims/admin/settings');
    await fill(page, 'Turn seconds', '900');
    await page.keyboard.press('Enter');
    await toasted(page, 'Saved.');
    expect(await sim.get('/settings')).toMatchObject({ turnSeconds: 900, requestsPerMinute: 0 });

    await link(page, 'Players').click();
    await link(page, 'player0').click();
    await button(page, 'Link an alt').click();
    await settled(page);
    await button(page, 'Choose player1').click();
    await button(page, 'Unlink').waitFor();
    expect((await sim.get(`/people/${brenna.avatar}`)).alts).toMatchObject([{ avatar: corvin.avatar }]);
    await ask(page, 'Ban', { Reason: 'Godmodding' });
    expect(await brenna.refused('sync')).toBe('banned');

    await link(page, 'Keys').click();
    await ask(page, 'Make a new key');
    await page.getByRole('searchbox').fill('player1');
    await link(page, 'player0').waitFor({ state: 'detached' });
    await ask(page, button(page.getByRole('row', { name: 'player1' }), 'Revoke'));
    expect(await corvin.refused('sync')).toBe('revoked-key');

    await link(page, 'Audit log').click();
    await sees(page, 'Turn seconds: 900');
    await sees(page, 'Rotated the enrollment key');
    await page.getByRole('searchbox').fill('godmod');
    await expect
      .poll(() => page.locator('tbody tr').allInnerTexts(), { timeout: PATIENCE_MS })
      .toEqual([expect.stringMatching(/Banned\s+player0/)]);
  });
});
