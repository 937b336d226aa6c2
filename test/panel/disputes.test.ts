import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { describeInBrowser, link, realServer, sees, visit } from './browser.ts';
import { fighter, startFight } from './evening.ts';

describeInBrowser('settling a dispute in the panel', () => {
  test('staff find the caller, read the six answers, learn what Undo would do, and void the fight', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'dispute' });
    const [ann, bo] = [await fighter(sim, 'Ann', { hp: 1 }), await fighter(sim, 'Bo')];
    await sim.dice(1, 1, 6, 6, 5, 1, 1);
    const { id } = await startFight(sim, [ann, bo]);
    await bo.do('hack-and-slash', { target: ann.id });
    await bo.choose('damage', 'guard');
    await ann.do('last-gasp');
    const noes = { couldFlee: false, hadTerms: false, wasWarned: false, soughtHarm: false, oldWrong: false };
    await bo.do('six-questions', { struckFirst: true, ...noes });
    await bo.choose('dead');
    await ann.do('call-staff', { text: 'That death was not earned' });

    const page = await visit(server, '#/sims/dispute');
    await link(page, 'player0').waitFor();
    expect(await link(page, 'Mhirdrun 128/128/20').getAttribute('href')).toMatch(/^secondlife:/);

    await page.evaluate((hash) => Object.assign(location, { hash }), `#/sims/dispute/fights/${id}`);
    await sees(page, 'Did you leave them a way to run?');
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await sees(page, "Bo's Hack and Slash will be taken back");
    await page.keyboard.press('Escape');
    await ann.set({ condition: 'well', hp: 9 });
    await sees(page, 'Undo cannot work now. Something else has since changed');
    await sim.must('POST', `/fights/${id}/commands`, { command: 'void', reason: 'Not earned' });
    await sees(page, 'Voided');
  });
});
