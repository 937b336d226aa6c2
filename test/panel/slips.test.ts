import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import {
  barriersOn,
  button,
  describeInBrowser,
  field,
  link,
  realServer,
  sees,
  settled,
  toasted,
  visit,
} from './browser.ts';

describeInBrowser('slips of the hand, and second thoughts', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  /** The page has time to change between the two clicks. */
  async function doubleClick(page, target) {
    await settled(page);
    await target.click();
    await settled(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled(page);
  }

  test('a double click acts on one row, and an attendee can be put back', async () => {
    const sim = await simOn(server, { id: 'rows' });
    for (const name of ['Ann', 'Bo', 'Cy']) await sim.player(name);
    const later = Date.now() + 3600_000;
    await sim.must('POST', '/events', { name: 'The feast', startsAt: Date.now(), endsAt: later, xp: 1 });
    const page = await visit(server, '#/sims/rows/events');
    await doubleClick(page, button(page, 'Strike off').first());
    expect((await sim.get('/events')).items[0].struckOff).toMatchObject([{ name: 'Ann' }]);
    expect(await barriersOn(page)).toEqual([]);
    await button(page, 'Put back').click();
    await toasted(page, 'Ann will be paid.');

    for (const text of ['One', 'Two']) await sim.must('POST', '/announcements', { text, at: later });
    await link(page, 'Announcements').click();
    await doubleClick(page, button(page, 'Withdraw').first());
    expect((await sim.get('/announcements')).items).toHaveLength(1);
  });

  test('leaving edited settings asks first, and the audit log finds and shows the whole change', async () => {
    const sim = await simOn(server, { id: 'edits' });
    const page = await visit(server, '#/sims/edits/settings');
    const greeting = `${'Welcome to the vale. '.repeat(30)}Mind the wolves.`;
    await field(page, 'Greeting').fill(greeting);
    expect((await field(page, 'Greeting').boundingBox()).width).toBeGreaterThan(400);
    const asked = new Promise((done) => page.once('dialog', (dialog) => dialog.dismiss().then(done)));
    await link(page, 'Audit log').click();
    await asked;
    await page.waitForURL(/settings$/);
    expect(await field(page, 'Greeting').inputValue()).toBe(greeting);
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    await settled(page);
    await sim.must('PATCH', '/settings', { timeZone: 'America/New_York', publicUrl: 'https://vale.example' });
    await link(page, 'Audit log').click();
    await settled(page);
    await button(page, 'Show all').click();
    await sees(page, 'Mind the wolves.');
    for (const q of ['New York', 'Public address']) expect((await sim.get(`/audit?q=${q}`)).items).toHaveLength(1);
  });

  test('a newcomer changes an earlier answer, and is told that staff must approve', async () => {
    const sim = await simOn(server, { id: 'new', settings: { games: ['mhirdrun'], approveCharacters: true } });
    const page = await visit(server, (await (await sim.avatar()).do('my-page')).url, { signedIn: false });
    async function pick(question, answer) {
      const select = page.getByLabel(question);
      await select.selectOption({ label: await select.locator('option', { hasText: answer }).textContent() });
      await settled(page);
    }
    await pick(/Which class/, /^Ranger/);
    await pick(/gets \+3/, /^Suggested/);
    await pick(/Which weapon/, /^Bow/);
    await page.getByLabel(/name\?/).fill('Lark');
    await pick(/gets \+3/, /^STR/);
    await page.locator('select').nth(2).selectOption({ index: 2 });
    await settled(page);
    await pick(/gets \+3/, /^DEX/);
    expect(await page.locator('select').nth(2).inputValue()).toBe('');
    await pick(/gets \+3/, /^Suggested/);
    await button(page, 'Make this character').click();
    await toasted(page, 'Your character is made.');
    await sees(page, /approve/);
    expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Lark', weapon: 'bow', stats: { dex: 3 } }]);
  });
});
