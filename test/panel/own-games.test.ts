import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { button, describeInBrowser, field, link, PHONE, realServer, sees, settled, toasted, visit } from './browser.ts';

describeInBrowser("a sim's own game in the panel", () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test('an owner makes one, spars in it, publishes its rulebook, and is shown nothing of Mhirdrun', async () => {
    const sim = await simOn(server, { id: 'own', practice: false });
    const page = await visit(server, '#/sims/own/games');
    await settled(page);
    await link(page, 'New game').click();
    await field(page, "The game's name").fill('Steel');
    await page.getByRole('radio', { name: /^Opposed rolls/ }).check();
    await field(page, 'Offer players no other game').check();
    await button(page, 'Make the game').click();
    await sees(page, 'Version 1');
    await settled(page);
    await field(page, 'Anyone with the link may read it').check();
    await page.getByLabel('Foreword').fill('# Before you fight\nPost twice, and <b>wait</b> for an answer.');
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    await link(page, 'Edit the rules').click();
    await button(page, 'Spar builds').click();
    await sees(page, 'Attack 5, Defense 0');
    await link(page, 'Steel').click();

    await sim.player('Ada', { stats: { attack: 3, defense: 2 } });
    await sim.must('PUT', '/games/steel', { ...(await sim.get('/games/steel')), bars: { hp: { max: '6' } } });
    await page.reload();
    await button(page, 'Bring back version 1').click();
    await sees(page, 'HP goes from 6/6 to 10/10');
    await button(page, 'Bring it back').click();
    await toasted(page, 'Brought back.');

    const reader = await visit(server, await field(page, 'Public link').inputValue(), {
      signedIn: false,
      viewport: PHONE,
    });
    await sees(reader, 'Post twice, and <b>wait</b>');
    expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    for (const section of ['Today', 'Characters', 'House rules', 'Games', 'Practice table']) {
      await link(page, section).first().click();
      await settled(page);
      expect(await page.locator('main').innerText(), section).not.toMatch(/Mhirdrun|Stonetop|starter pack/i);
    }
    await sees(page, 'Start with Attack');
  });

  test("a stranger's browser replays its fight", async () => {
    const sim = await simOn(server, { id: 'proved' });
    await sim.must('POST', '/games', { id: 'steel', name: 'Steel', template: 'pool', only: true });
    const [ada, bo] = [await sim.player('Ada'), await sim.player('Bo')];
    await ada.do('attack', { target: bo.id });
    const { id } = await sim.fight();
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Time' });
    const page = await visit(server, (await sim.must('POST', `/fights/${id}/proof`)).url, { signedIn: false });
    await sees(page, "Game: Steel, the sim's own");
    await sees(page, 'every entry was played again');
  });
});
