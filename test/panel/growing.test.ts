import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { barriersOn, button, describeInBrowser, field, realServer, sees, toasted, visit } from './browser.ts';

describeInBrowser('growing', () => {
  test('a player buys on their page and sees what they are saving for, and staff refund them', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'growing', settings: { xpMinutes: 60, xpPerWeek: 5 } });
    const advancement = { levels: { cost: '4 * level' }, step: '10', fights: { xp: 1, win: 1 } };
    await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed', advancement });
    const ann = await sim.player('Ann', { ruleset: 'own', xp: 13 });
    const page = await visit(server, (await ann.do('my-page')).url, { signedIn: false });
    await button(page, 'Buy for 4 XP').click();
    await toasted(page, 'You have Level 2.');
    await sees(page, '9 of 10 XP');
    expect(await barriersOn(page)).toEqual([]);

    const staff = await visit(server, `#/sims/growing/characters/${ann.id}`);
    await button(staff, 'Refund XP').click();
    await field(staff, 'Reason').fill('She asked');
    await field(staff, 'Reason').press('Enter');
    await toasted(staff, 'Ann has their XP back.');
    expect(await ann.sheet()).toMatchObject({ level: 1, xp: 13 });
  });

  test('the editor has a tab for it', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'edited' });
    await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed' });
    const page = await visit(server, '#/sims/edited/games/own/edit');
    await button(page.getByRole('navigation', { name: 'Parts of the game' }), 'Growing').click();
    await button(page, 'Add “Time in play”').waitFor();
    await page.getByLabel('Plus a stat').selectOption({ label: 'Its new value' });
    await sees(page, 'The XP for a further step of a stat is 10 plus its new value.');
    expect(await barriersOn(page)).toEqual([]);
    for (const label of ['Review and save', 'Save']) await button(page, label).click();
    await toasted(page, 'Saved.');
    expect((await sim.get('/games/own')).advancement).toMatchObject({ step: '10+step' });
  });
});
