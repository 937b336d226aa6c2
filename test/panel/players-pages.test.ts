import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { barriersOn, button, describeInBrowser, field, realServer, sees, settled, toasted, visit } from './browser.ts';
import { openTable } from './evening.ts';

describeInBrowser('the pages that players and GMs are given', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test("a sim's own game asks for its picks and stats, and fills in what has one answer", async () => {
    const sim = await simOn(server, { id: 'picked' });
    const picks = { role: { name: 'Role', entries: { spy: { name: 'Spy', price: 1 }, cook: { name: 'Cook' } } } };
    await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed', only: true, picks });
    const page = await visit(server, (await (await sim.avatar()).do('my-page')).url, { signedIn: false });
    await page.getByLabel(/Which Role/).selectOption({ label: 'Spy: 1 point' });
    await page.getByLabel(/You have 4 points.*Attack/).selectOption({ label: '3' });
    await page.getByLabel(/name\?/).fill('Lark');
    await button(page, 'Make this character').click();
    await toasted(page, 'Your character is made. Touch your HUD to play.');
    expect((await sim.get('/characters')).items).toMatchObject([{ role: 'spy', stats: { attack: 3, defense: 1 } }]);
  });

  test('a player ranks their picks, and says when to be offered Defend', async () => {
    const sim = await simOn(server, { id: 'usual' });
    const ann = await sim.player('Ann');
    const page = await visit(server, (await ann.do('my-page')).url, { signedIn: false });
    await page.getByLabel('Hack and Slash: pick 1').selectOption({ label: 'Deal damage' });
    await page.getByLabel('Hack and Slash: pick 2').selectOption({ label: 'Keep guard' });
    await page.getByLabel('Hack and Slash: pick 3').waitFor();
    await page.getByLabel('Defend: when it is offered').selectOption('5');
    await toasted(page, 'Saved for Defend.');
    expect(await barriersOn(page)).toEqual([]);
    await ann.type('usual');
    expect(ann.dialog.text).toMatch(
      /Hack and Slash: Deal damage, then Keep guard[\s\S]*Defend: offered for 5\+ damage/,
    );
  });

  test('a newcomer makes a first character on their own page', async () => {
    const sim = await simOn(server, { id: 'first', settings: { games: ['mhirdrun'] } });
    const page = await visit(server, (await (await sim.avatar()).do('my-page')).url, { signedIn: false });
    for (const [question, answer] of [
      [/Which class/, /^Ranger/],
      [/gets \+3/, /^Suggested/],
      [/Which weapon/, /^Bow/],
    ]) {
      const select = page.getByLabel(question);
      await select.selectOption({ label: await select.locator('option', { hasText: answer }).textContent() });
    }
    await page.getByLabel(/name\?/).fill('Lark');
    expect(await barriersOn(page)).toEqual([]);
    await button(page, 'Make this character').click();
    await page.getByRole('heading', { name: 'Lark' }).first().waitFor();
    expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Lark', weapon: 'bow', stats: { dex: 3 } }]);
  });

  test("the GM's menu follows play after Back, and a waiting question shows its text and clock", async () => {
    const sim = await simOn(server, { id: 'gm' });
    const { gm, player } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
    const page = await visit(server, (await gm.do('gm-page')).url, { signedIn: false });
    for (const label of ['Action roll', 'Back']) {
      await settled(page);
      await button(page, label).click();
    }
    await settled(page);
    await sim.dice(2, 9);
    await player.do('action-roll', { trait: 'agility' });
    await button(page, 'Answer').waitFor();
    await sees(page, (await sim.prompts())[0].text);
    expect(await page.getByRole('timer').textContent()).toMatch(/^\d:\d\d$/);
  });

  test("staff copy the sim's rules to the practice table, and a player's link plays by them", async () => {
    const sim = await simOn(server, { id: 'own', practice: false, settings: { games: ['mhirdrun'] } });
    const { item } = (await sim.get('/catalog/weapons')).items.find(({ id }) => id === 'sword');
    await sim.must('PUT', '/catalog/weapons/sword', { ...item, name: 'Claymore' });
    const staff = await visit(server, '#/sims/own/practice');
    await button(staff, "Use this sim's rules").click();
    await toasted(staff, 'Copied. Start again to play by them.');
    await button(staff, 'Make a link').click();
    const page = await visit(server, await field(staff, 'Practice link').inputValue(), { signedIn: false });
    await sees(page, 'Start with Attack');
    await sees(page, 'Claymore');
    expect(await page.getByRole('button', { name: /^Try / }).count()).toBe(0);
    expect(await barriersOn(page)).toEqual([]);
  });
});
