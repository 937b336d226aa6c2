import { expect, onTestFinished, test, vi } from 'vitest';
import { discordStandIn } from '../support/discord.ts';
import { simOn } from '../support/sim.ts';
import {
  ask,
  barriersOn,
  button,
  describeInBrowser,
  field,
  fill,
  link,
  PATIENCE_MS,
  realServer,
  sees,
  visit,
} from './browser.ts';

const INN = { name: 'The Inn', region: 'Mhirdrun', min: [100, 100, 0], max: [160, 160, 50] };

describeInBrowser('a community', () => {
  test.for(['node', 'workerd'])('has an event night, and a call that reaches Discord, on %s', async (host) => {
    const discord = await discordStandIn();
    vi.stubEnv('OBELISK_DISCORD_ORIGIN', discord.origin);
    onTestFinished(() => vi.unstubAllEnvs());
    const server = await realServer(host);
    const sim = await simOn(server, { id: 'vale' });
    await sim.must('PUT', '/zones/inn', INN);
    const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo', {}, [30, 200, 20])];
    const posted = (text) =>
      expect.poll(() => discord.read('staff').join('\n'), { timeout: PATIENCE_MS }).toContain(text);

    const page = await visit(server, '#/sims/vale/discord');
    await button(page, 'Add a channel').click();
    await fill(page, 'Channel', 'Персонал');
    await fill(page, 'Webhook URL', discord.urlOf('staff'));
    for (const topic of ['Calls for staff', 'Announcements']) await field(page, topic).check();
    await button(page, 'Save and test').click();
    await sees(page, 'Last posted');
    await sees(page, 'Персонал');

    await link(page, 'Announcements').click();
    await ask(page, 'Announce', { 'What to say': 'A feast tonight, @everyone' });
    await sees(page, '2 players');
    await posted('A feast tonight');

    await link(page, 'Events').click();
    await ask(page, 'Plan an event', { Name: 'The feast', Zone: 'The Inn', XP: '3' });
    await sees(page, 'Under way');
    await posted('The feast begins at The Inn');
    expect(await barriersOn(page)).toEqual([]);
    await ask(page, 'End and pay');
    await sees(page, 'Took part: Ann');

    await link(page, 'Who is here').click();
    await ask(page, 'Award everyone', { XP: '1', 'What for': 'Staying late' });
    await sees(page, 'Staying late');
    await field(page, 'Bo').check();
    await ask(page, 'Award the 1 ticked', { Coins: '5', 'What for': 'Sweeping up' });
    await sees(page, 'Sweeping up');
    expect(await field(page, 'Bo').isChecked()).toBe(false);
    expect(await barriersOn(page)).toEqual([]);
    await sim.sync();
    expect([(await ann.sheet()).xp, (await bo.sheet()).xp]).toEqual([4, 1]);
    expect(ann.told).toEqual(
      expect.arrayContaining(['[Announcement] A feast tonight, @everyone', 'Staff award Ann 3 XP: The feast']),
    );

    await link(page, 'Today').click();
    await bo.do('call-staff', { text: 'I am stuck in a wall' });
    await posted('Bo calls for staff: I am stuck in a wall');
    await ask(page, 'Close the call', { 'Your answer': 'On my way' });
    await bo.do('sync');
    expect(bo.told.at(-1)).toBe('Staff answer your call: On my way');
  });

  test('decides nothing about a character or an event that changed under the dialog', async () => {
    const server = await realServer();
    const sim = await simOn(server, { settings: { approveCharacters: true } });
    const cy = await sim.avatar();
    const stats = { first: 'str', second: 'dex', third: 'con', fourth: 'int', fifth: 'wis' };
    await cy.do('new-mhirdrun', { name: 'Cy', class: 'bard', ...stats });
    const page = await visit(server, '#/sims/test');
    const dialog = page.getByRole('dialog');
    const tooLate = async () => {
      await dialog.locator('[type=submit]').click();
      await sees(dialog, 'This has changed since you looked');
      await button(dialog, 'Cancel').click();
    };
    await button(page, 'Approve').click();
    await sees(dialog, 'Level 1 Bard');
    await cy.do('remake-mhirdrun', { class: 'wizard', ...stats });
    await tooLate();
    await ask(page, 'Send back', { 'What to change': 'No wizards' });

    await link(page, 'Characters').click();
    await link(page, 'Cy').click();
    await page.getByRole('heading', { name: 'Cy', exact: true }).waitFor();
    await sees(page.locator('main'), 'Sent back');
    await ask(page, 'Approve');
    await cy.do('gain-xp');

    const feast = { name: 'The feast', startsAt: Date.now(), endsAt: Date.now() + 3600_000, xp: 3 };
    await sim.must('POST', '/events', feast);
    await link(page, 'Events').click();
    await button(page, 'End and pay').click();
    await sees(dialog, 'gets 3 XP');
    await sim.must('PUT', '/events/1', { ...feast, xp: 300 });
    await tooLate();
    expect((await sim.get('/events')).items).toMatchObject([{ state: 'running' }]);
  });
});
