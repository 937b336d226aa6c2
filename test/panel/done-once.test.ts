import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { button, describeInBrowser, field, fill, link, realServer, sees, settled, toasted, visit } from './browser.ts';
import { openTable } from './evening.ts';

const INN = { name: 'The Eel', region: 'Mhirdrun', min: [1, 1, 0], max: [9, 9, 9] };

/** Presses, lets the write reach the server but loses its reply, and presses again. */
async function pressTwice(page, pressed) {
  await settled(page);
  let lost = false;
  await page.route('**/api/**', async (route) => {
    const request = route.request();
    if (lost || request.method() === 'GET' || request.postData()?.includes('"menu"')) return route.continue();
    lost = true;
    await route.fetch();
    await route.abort();
  });
  await pressed.click();
  await sees(page, 'it will not be done twice');
  expect(await page.getByText('Nothing was imported').count()).toBe(0);
  await settled(page);
  await pressed.click();
  await page.getByText('it will not be done twice').waitFor({ state: 'detached' });
  await settled(page);
  await page.unrouteAll();
}

describeInBrowser('a write from a page', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test('is done once when its reply is lost: a character, a faction and an import', async () => {
    const sim = await simOn(server, { id: 'lost' });
    const page = await visit(server, '#/sims/lost/characters');
    const submit = page.locator('dialog [type=submit]');
    await button(page, 'New NPC').click();
    await fill(page, 'Name', 'Ogre');
    await pressTwice(page, submit);
    expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Ogre' }]);

    await link(page, 'Factions and domains').click();
    await button(page, 'New faction').click();
    await fill(page, 'Name', 'Red Hand');
    await pressTwice(page, submit);
    expect((await sim.get('/factions')).items).toMatchObject([{ name: 'Red Hand' }]);

    await link(page, 'Import and export').click();
    const buffer = Buffer.from('avatar,name\nann.smith,Brenna\n');
    await field(page, 'Choose a CSV file').setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
    await sees(page, '1 to add');
    await pressTwice(page, button(page, 'Import 1 character'));
    await sees(page, 'Imported: 1 added');
  });

  test("on the GM's page spends Fear once, and undoes no roll that came while Undo was open", async () => {
    const sim = await simOn(server, { id: 'gm' });
    const { gm, player, table } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
    await sim.must('POST', `/tables/${table.id}/commands`, { command: 'set-fear', fear: 4, reason: 'From paper' });
    const page = await visit(server, (await gm.type("gm's page")).url, { signedIn: false });
    await sees(page, '4 of 12');
    await settled(page);
    await field(page, 'Or type, as after /7').fill('spend fear improvise The bridge falls');
    await pressTwice(page, button(page, 'Send'));
    expect((await sim.table()).fear).toBe(3);

    await button(page, 'Undo').first().click();
    await player.do('reaction-roll', { trait: 'agility' });
    const { seq } = await sim.table();
    await page.locator('dialog [type=submit]').click();
    await sees(page, 'This has changed since you looked');
    expect((await sim.table()).seq).toBe(seq);
  });

  test('overwrites no XP gained and no edit made since its form opened, and keeps what was typed', async () => {
    const sim = await simOn(server, { id: 'stale' });
    const ann = await sim.player('Ann', { xp: 2 });
    await sim.must('PUT', '/places/inn', INN);
    const page = await visit(server, `#/sims/stale/characters/${ann.id}`);
    await button(page, 'Correct the sheet').click();
    await fill(page, 'XP', '7');
    await fill(page, 'Reason for the correction', 'An event');
    await ann.do('gain-xp');
    await page.keyboard.press('Enter');
    await sees(page, 'XP has become 3 since you opened this');
    expect((await ann.sheet()).xp).toBe(3);
    await fill(page, 'XP', '8');
    await page.keyboard.press('Enter');
    await toasted(page, 'The sheet is corrected.');
    expect((await ann.sheet()).xp).toBe(8);

    await link(page, 'Map').click();
    await button(page, 'Edit The Eel').click();
    await fill(page, 'Name', 'The Pike');
    await sim.must('PUT', '/places/inn', { ...INN, holders: [ann.id] });
    await button(page, 'Save the place').click();
    await sees(page, 'Holders has been changed since you opened this');
    await settled(page);
    await button(page, 'Save the place').click();
    await sees(page, /Holders: Ann/);
    await button(page, 'Edit The Pike').waitFor();
    expect((await sim.get('/places')).items).toMatchObject([{ name: 'The Pike', holders: [ann.id] }]);
  });

  test('that comes second to a ritual is told so, in its dialog', async () => {
    const sim = await simOn(server, { id: 'second' });
    await (await sim.player('Hazel')).do('ritual', { text: 'A ward on the well' });
    const page = await visit(server, '#/sims/second');
    await button(page, 'Approve').click();
    const [{ id, options }] = await sim.prompts();
    await sim.must('POST', `/prompts/${id}`, { picks: [options.find((option) => option !== 'approve')] });
    await page.getByText('1 waiting').waitFor({ state: 'detached' });
    await page.locator('dialog [type=submit]').click();
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await button(page, 'Cancel').click();
    await sees(page, 'Nothing needs you');
  });
});
