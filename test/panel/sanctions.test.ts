import { beforeAll, expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, button, describeInBrowser, field, realServer, sees, visit } from './browser.ts';
import { fighter, startFight, strike } from './evening.ts';

describeInBrowser('what staff do seldom, and must be able to rely on', () => {
  let server;
  beforeAll(async () => {
    server = await realServer();
  });

  test('pausing a fight, removing a fighter, voiding it, and then erasing one of its players', async () => {
    const sim = await simOn(server, { id: 'void' });
    const players = [await fighter(sim, 'Brenna'), await fighter(sim, 'Corvin')];
    await sim.dice(1, 1, 6, 6, 5);
    const { id } = await startFight(sim, players);
    await strike(sim, players);
    const page = await visit(server, `#/sims/void/fights/${id}`);
    await ask(page, 'Pause', { Reason: 'The region is restarting' });
    expect((await sim.fight()).pause).toMatchObject({ by: 'staff' });
    await ask(page, 'Remove', { 'Who is taken out of the fight?': 'Corvin', Reason: 'He has left' });
    expect((await sim.fight()).phase).toBe('ended');
    await ask(page, 'Void', { Reason: 'It was not agreed to' });
    expect((await players[0].sheet()).hp).toBe(40);

    await page.goto(`${server.url}/#/sims/void/players/${players[1].avatar}`);
    await ask(page, 'Erase', { 'Type "erase" to confirm': 'erase' });
    expect((await sim.get('/people')).items.map(({ avatar }) => avatar)).toEqual([players[0].avatar]);
  });

  test('confirming a death, pairing a HUD, and signing out', async () => {
    const sim = await simOn(server, { id: 'death' });
    const players = [await fighter(sim, 'Brenna', { hp: 1 }), await fighter(sim, 'Corvin')];
    const [brenna, corvin] = players;
    await sim.dice(1, 1, 6, 6, 5, 1, 1);
    const { id } = await startFight(sim, players);
    await corvin.do('hack-and-slash', { target: brenna.id });
    await corvin.choose('damage', 'guard');
    await sim.must('POST', `/fights/${id}/commands`, { command: 'skip', reason: 'Brenna is away' });
    await corvin.choose('dead');
    const page = await visit(server, '#/sims/death');
    await ask(page, 'Dead');
    expect((await brenna.sheet()).condition).toBe('dead');

    await page.goto(`${server.url}/#/sims/death/pairing`);
    await button(page, 'Get a pairing code').click();
    await corvin.type((await field(page, 'Line to say in local chat').inputValue()).replace('/7 ', ''));
    expect(await corvin.menu()).toContain('Staff');

    await ask(page, 'Sign out');
    await sees(page, 'invitation');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(server.token);
  });
});
