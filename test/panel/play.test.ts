import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, button, describeInBrowser, field, fill, realServer, sees, settled, toasted, visit } from './browser.ts';
import { fighter, openTable, startFight, strike } from './evening.ts';

describeInBrowser('fights and tables in the panel', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  /** Brenna has opened with a miss, and Corvin has struck her for 5. */
  async function duel(id, names = ['Brenna', 'Corvin']) {
    const sim = await simOn(server, { id });
    const players = [await fighter(sim, names[0]), await fighter(sim, names[1])];
    await sim.dice(1, 1, 6, 6, 5);
    const fight = await startFight(sim, players);
    await strike(sim, players);
    return { sim, players, address: `#/sims/${id}/fights/${fight.id}` };
  }

  test('undo takes back a blow and tells the fighters why, by keyboard alone', async () => {
    const { sim, players, address } = await duel('undo');
    const page = await visit(server, address);
    await sees(page, '35/40 HP');
    await button(page, 'Undo').waitFor();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Undo' }).waitFor();
    await page.keyboard.type('Corvin had not posted');
    await page.keyboard.press('Enter');
    await sees(page, 'Taken back');
    await settled(page);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Undo');
    expect((await players[0].sheet()).hp).toBe(40);
    await sim.sync();
    expect(sim.chat.join('\n')).toContain('Corvin had not posted');
  });

  test('an undo or a correction does not overrun a move made while its form was open', async () => {
    const { sim, players, address } = await duel('overrun');
    const page = await visit(server, address);
    await settled(page);
    await button(page, 'Undo').click();
    await field(page, 'Reason').fill("Meant for Corvin's blow");
    await sim.dice(6, 6, 3);
    await strike(sim, players);
    await page.keyboard.press('Enter');
    await sees(page, 'This has changed since you looked');
    page.once('dialog', (question) => question.accept());
    await page.keyboard.press('Escape');
    expect((await players[1].sheet()).hp).toBe(37);

    await settled(page);
    await button(page, 'Sheet of Brenna').click();
    await settled(page);
    await button(page, 'Correct the sheet').click();
    await field(page, 'Armor').fill('2');
    await sim.dice(6, 6, 4);
    await strike(sim, players);
    await field(page, 'Reason for the correction').fill('She wears mail');
    await page.keyboard.press('Enter');
    await toasted(page, 'The sheet is corrected.');
    expect(await players[0].sheet()).toMatchObject({ armor: 2, hp: 31 });
  });

  test('staff answer a call and a ritual, and bring in an NPC and play it', async () => {
    const { sim, players, address } = await duel('npc');
    const ogre = await sim.must('POST', '/characters', { npc: true, name: 'Ogre', weapon: 'mace' });
    await players[0].type('call staff Is the door locked?');
    const witch = await sim.player('Hazel');
    await witch.do('ritual', { text: 'A ward on the well' });
    const page = await visit(server, '#/sims/npc');
    await ask(page, 'Approve', { 'A word to the player': 'Well written' });
    await ask(page, 'Close the call', { 'Your answer': 'It is barred' });
    await sees(page, 'Nothing needs you');
    await sim.sync();
    expect(players[0].told.join('\n')).toContain('It is barred');
    expect(witch.told.join('\n')).toMatch(/approve.*Well written/);

    await page.goto(`${server.url}/${address}`);
    await ask(page, 'Add NPC', { 'Which NPC?': 'Ogre', 'Which side?': 'Defenders', Reason: 'It woke up' });
    await sees(page, 'Play Ogre');
    await ask(page, 'Skip', { Reason: 'Brenna is away' });
    expect((await sim.fight()).turn).toBe(ogre.id);
    await sim.dice(4, 4, 2);
    await settled(page);
    await button(page, 'Hack and Slash').click();
    await page.getByRole('dialog').getByRole('combobox').first().selectOption({ label: 'Brenna' });
    await settled(page);
    await page.locator('dialog [type=submit]').click();
    await ask(page, 'Answer', { Answer: 'Deal damage' });
    expect((await players[0].sheet()).hp).toBe(34);
  });

  test("the proof page checks the dice in the reader's browser, and hostile names stay text", async () => {
    const names = ['<img src=x onerror=alert(1)>', '=1+1'];
    const { sim, players, address } = await duel('proof', names);
    // The loaded dice are used up, so these two come from the seed.
    await players[0].do('hack-and-slash', { target: players[1].id });
    const staff = await visit(server, address);
    await staff.getByRole('heading', { name: `${names[0]} v ${names[1]}` }).waitFor();
    await ask(staff, 'End fight', { Reason: '<b>Enough</b>' });
    await sees(staff, '<b>Enough</b>');
    await settled(staff);
    await button(staff, 'Make a public link').click();

    const reader = await visit(server, await field(staff, 'Public link').inputValue(), { signedIn: false });
    await sees(reader, 'The record holds');
    await sees(reader, 'Dice: 2 came from the sealed seed');
    await sees(reader, 'staff chose 5 dice');
    await sees(reader, `${names[0]} attacks ${names[1]}`);
    const seal = await reader.locator('code').first().textContent();
    expect(sim.chat.join('\n')).toContain(seal);
    for (const page of [staff, reader]) expect(await page.locator('main img, main b').count()).toBe(0);

    await reader.route('**/api/sims/*/proof', async (route) => {
      const json = await (await route.fetch()).json();
      const die = json.record.entries.flatMap(({ dice }) => dice).find(({ loaded }) => !loaded);
      die.face = (die.face % 6) + 1;
      await route.fulfill({ json });
    });
    await reader.reload();
    await sees(reader, 'The record does not hold');
    await sees(reader, 'is not what the seed gives');
  });

  test("the GM's page runs the table through the HUD's menus, and its code leaves the address bar", async () => {
    const sim = await simOn(server, { id: 'table' });
    const { gm, player } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
    await sim.dice(2, 9);
    await player.do('action-roll', { trait: 'agility' });
    const page = await visit(server, (await gm.type("gm's page")).url, { signedIn: false });
    await sees(page, 'Hope 2, Fear 9');
    expect(page.url()).toBe(`${server.url}/#/gm-page/table`);
    await page.reload();
    await button(page, 'Answer').click();
    await settled(page);
    await page.getByRole('button', { name: /Fear/ }).click();
    await sees(page, '1 of 12');
    await ask(page, 'Undo');
    await sees(page, '0 of 12');
    expect((await sim.table()).fear).toBe(0);

    await page.goto(`${server.url}/#/gm-page/table/not-the-code`);
    await sees(page, 'This link does not work any more');
  });

  test("a staff command's later questions follow from its earlier answers", async () => {
    const sim = await simOn(server, { id: 'counters' });
    const { table } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
    const page = await visit(server, `#/sims/counters/tables/${table.id}`);
    await settled(page);
    await button(page, 'Set Fear').click();
    await page.getByRole('spinbutton').fill('4');
    await fill(page, 'Reason', 'Carried over from paper');
    await page.keyboard.press('Enter');
    await sees(page, '4 of 12');

    await settled(page);
    await button(page, 'Spend Fear').click();
    const use = page.getByRole('combobox').first();
    await use.selectOption(await use.locator('option', { hasText: 'Improvise' }).getAttribute('value'));
    await fill(page, 'What happens? The table is told.', 'The bridge gives way');
    await fill(page, 'Reason', 'The GM has crashed');
    await page.keyboard.press('Enter');
    await sees(page, '3 of 12');
    await sees(page, 'The bridge gives way');
  });
});
