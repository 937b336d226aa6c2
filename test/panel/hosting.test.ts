import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { upkeep } from '../../src/hosts/node/upkeep.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { scratch } from '../hosts/hosts.ts';
import { listening } from '../hosts/listening.ts';
import { simOn, testServer } from '../support/sim.ts';
import { ask, barriersOn, button, describeInBrowser, field, link, realServer, sees, visit } from './browser.ts';

describeInBrowser('hosting, in the panel', () => {
  test('a backup that is cut off is not saved', async () => {
    const server = await realServer();
    await simOn(server);
    const page = await visit(server, '#/sims/test/backup');
    const saved = [];
    page.on('download', (file) => saved.push(file));
    await page.route('**/export', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(/.*\n$/, '') });
    });
    await button(page, 'Download a backup').click();
    await sees(page, 'The backup was cut off');
    expect(saved).toEqual([]);
  });

  test('a new sim tests its address and lists its region, and its owner keeps their sign-in', async () => {
    const server = await realServer();
    const sim = await simOn(server, { practice: false });
    await sim.player('Brenna');
    const page = await visit(server, '#/sims/test/scripts');
    await button(page, 'Test this address').click();
    await sees(page, 'and this sim answered');
    await field(page, 'Public address').fill(`${server.url}/elsewhere`);
    await button(page, 'Test this address').click();
    await sees(page, '/elsewhere, but says');
    await field(page, 'Public address').fill(server.url);
    await button(page, 'Add Mhirdrun').click();
    await button(page, 'Remove Mhirdrun').waitFor();
    expect((await sim.get('/settings')).regions).toEqual(['Mhirdrun']);
    expect(await barriersOn(page)).toEqual([]);

    const { code } = await sim.must('POST', '/staff', { name: 'Rowan', role: 'dm' });
    // The address that was only tested is an unsaved edit.
    page.once('dialog', (dialog) => dialog.accept());
    await page.goto(`${server.url}/#/invitation/test/${code}`);
    await sees(page, 'This link is for Rowan');
    await link(page, 'Back to the sim').click();
    await link(page, 'Settings').waitFor();
    expect((await sim.staff('POST', '/sign-in', undefined, code)).status).toBe(200);
  });

  test('a damaged sim is named, and its last backup restored', async () => {
    const data = scratch();
    const before = await testServer({ data, clock: { now: Date.now() } });
    await (await simOn(before, { id: 'vale' })).player('Brenna');
    await upkeep(before.host, data, () => {});
    before.host.close();
    truncateSync(join(data, 'sims', 'vale.sqlite'));
    const server = await listening(data);
    onTestFinished(server.close);

    const page = await visit(server, '/');
    await sees(page, 'its file is empty');
    expect(await barriersOn(page)).toEqual([]);
    await ask(page, 'Restore its last backup');
    await link(page, 'Open the sim').click();
    await link(page, 'Characters').click();
    await link(page, 'Brenna').waitFor();
  });

  test('a sign-in that has expired on the new-sim page is asked for again', async () => {
    const server = await realServer();
    const page = await visit({ ...server, token: await serverOwnerToken(server.secret, -60) }, '#/new-sim');
    await field(page, "Your sim's name").fill('Vale');
    await page.getByRole('radio', { name: /^Stonetop/ }).check();
    await button(page, 'Continue').click();
    await field(page, "The server's secret").fill(server.secret);
    await button(page, 'Sign in').click();
    await field(page, "Your sim's name").fill('Vale');
    await page.getByRole('radio', { name: /^Stonetop/ }).check();
    await button(page, 'Continue').click();
    await button(page, 'Test this address').waitFor();
  });

  test('a trial copy is not sent the HUDs, says why it posts nothing, and keeps an erased ban', async () => {
    const [home, away] = [await realServer(), await realServer()];
    const sim = await simOn(home, { practice: false });
    const { avatar } = await sim.player('Brenna');
    await sim.must('PUT', `/people/${avatar}/ban`, { reason: 'Griefing' });
    await sim.must('DELETE', `/people/${avatar}`);
    const trial = await visit(away, '#/new-sim');
    const buffer = Buffer.from(await sim.get('/export'));
    await field(trial, 'Restore from a backup').setInputFiles({ name: 'test', mimeType: 'text/plain', buffer });
    await link(trial, 'Open the sim').click();
    await link(trial, 'Discord').click();
    await sees(trial, 'may be only a copy');
    expect(await barriersOn(trial)).toEqual([]);
    await button(trial, 'This copy is live').click();
    await button(trial, 'This copy is live').waitFor({ state: 'detached' });

    const page = await visit(home, '#/sims/test/players');
    await sees(page, 'Erased, and still banned');
    await ask(page, 'Lift one of these bans', { 'Their username or UUID': avatar });
    expect((await sim.get('/erased-bans')).items).toEqual([]);
    await page.goto(`${home.url}/#/sims/test/backup`);
    await ask(page, 'Hold play for a move', { "The new server's address": away.url });
    await button(page, 'Send the HUDs on').click();
    await page.getByRole('dialog').locator('[type=submit]').click();
    await sees(page, 'lacks what has been done here since');
    expect((await sim.get('')).moveHeld).toBe(true);
  });

  test('an import too large for a free day waits until the owner has been told', async () => {
    const server = await realServer();
    const page = await visit(server, '#/new-sim');
    await page.route('**/api/server', (route) =>
      route.fulfill({ json: { damaged: [], unsaved: [], freeRowsADay: 100_000 } }),
    );
    const buffer = Buffer.from('{}\n'.repeat(275_000));
    await field(page, 'Restore from a backup').setInputFiles({ name: 'year', mimeType: 'text/plain', buffer });
    await sees(page, 'writes about 550,000 rows');
    await button(page, 'Restore it anyway').click();
    await sees(page, 'is not an export');
  });
});
