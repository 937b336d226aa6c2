import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { simOn, TestSim } from '../support/sim.ts';
import {
  ask,
  barriersOn,
  button,
  describeInBrowser,
  field,
  link,
  realServer,
  sees,
  settled,
  visit,
} from './browser.ts';
import { followNudges } from './nudges.ts';

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

const restore = (page, buffer) =>
  field(page, 'Restore from a backup').setInputFiles({ name: 'backup', mimeType: 'application/octet-stream', buffer });

describeInBrowser('getting into the panel', () => {
  test('the first run leads from the printed link to a HUD calling in, and a finished practice fight', async () => {
    const server = await realServer();
    const previewer = await visit(server, server.setupUrl, { signedIn: false });
    expect(await barriersOn(previewer)).toEqual([]);

    const page = await visit(server, server.setupUrl, { signedIn: false });
    await button(page, 'Sign in on this browser').click();
    await page.getByRole('radio', { name: /^Mhirdrun/ }).check();
    await field(page, "Your sim's name").fill("Raven's Reach");
    expect(page.url()).toBe(`${server.url}/#/new-sim`);
    await page.keyboard.press('Enter');
    await button(previewer, 'Sign in on this browser').click();
    await sees(previewer, 'This link has been used');

    await sees(page, 'Second Life cannot reach this address');
    await sees(page, 'Waiting for the first HUD');
    await field(page, 'Public address').fill('obelisk.example.org/a,b');
    await page.keyboard.press('Enter');
    await sees(page, 'must be a plain address');
    await field(page, 'Public address').fill('obelisk.example.org/');
    await button(page, 'Use this address').click();
    await sees(page, 'https://obelisk.example.org/healthz');
    const script = String(await downloaded(page, button(page, 'Download obelisk-giver')));
    const filledIn = (name) => script.match(new RegExp(`^string ${name} = "(.*)";`, 'm'))[1];
    expect([filledIn('ADDRESS'), filledIn('SIM')]).toEqual(['https://obelisk.example.org', 'ravens-reach']);
    const sim = new TestSim(server, 'ravens-reach');
    sim.enrollKey = { key: filledIn('ENROLL_KEY'), secret: filledIn('ENROLL_SECRET') };
    expect((await sim.get('/settings')).games).toEqual(['mhirdrun']);
    await (await sim.avatar()).do('sync');
    await sees(page, 'A HUD has called in');
    await sees(page, 'Called in from Mhirdrun');
    expect([...(await downloaded(page, button(page, 'Download kit.iar'))).subarray(0, 2)]).toEqual([0x1f, 0x8b]);
    await link(page, 'Invite your staff').click();
    await ask(page, 'Invite someone', { Name: 'Rowan' });
    expect(await field(page, 'Invitation link').inputValue()).toContain('https://obelisk.example.org/#/invitation/');

    await button(page, 'Close').click();

    await link(page, 'Practice table').click();
    await sees(page, 'Start with Attack');
    const twin = new TestSim(server, 'ravens-reach-practice');
    // Every blow is a strong hit, so that the fight is short.
    await twin.dice(...Array(400).fill(5));
    await followNudges(page, () => page.locator('.nudge').getByText('The fight is over').isVisible());
    expect(await page.getByRole('log').innerText()).toMatch(
      /Brenna attacks (Corvin|Isolde|Tormod)[\s\S]*rolls Defend[\s\S]*Last Gasp[\s\S]*fight is over/,
    );
    expect((await twin.fight()).phase).toBe('ended');
    expect(await sim.fight()).toBeUndefined();
    await link(page, 'See it as staff').click();
    await page.getByRole('heading', { name: /^Brenna and \w+ v \w+ and/ }).waitFor();
  });

  test("at the practice table, a strong hit's two picks can both be made on the face", async () => {
    const server = await realServer();
    await simOn(server, { practice: false });
    const page = await visit(server, '#/sims/test/practice');
    await sees(page, 'Start with Attack');
    await new TestSim(server, 'test-practice').dice(6, 6, 3);
    for (const name of ['Attack', 'Corvin', 'Deal damage', 'Debility', 'Make weak']) {
      await settled(page);
      await button(page.locator('.hud').first(), name).click();
    }
    await sees(page.getByRole('log'), /Corvin takes \d damage/);
    await sees(page.getByRole('log'), 'Corvin is weak');
  });

  test("the server's secret signs its owner in, and both table games can be tried before any sim is named", async () => {
    const server = await realServer();
    const page = await visit(server, '/', { signedIn: false });
    await field(page, "The server's secret").fill('a guess');
    await page.keyboard.press('Enter');
    await sees(page, "That is not this server's secret.");
    expect(await barriersOn(page)).toEqual([]);
    await field(page, "The server's secret").fill(server.secret);
    await page.keyboard.press('Enter');
    await button(page, 'Try the practice table').click();
    for (const [game, dice] of [
      ['Stonetop', /Wren.*2d6/],
      ['Hope and Fear', /Wren.*2d12/],
    ]) {
      await link(page, game).click();
      await sees(page, 'starts with Open table');
      await followNudges(page, async () => dice.test(await page.getByRole('log').innerText()));
    }
    await button(page, 'Start again').click();
    await sees(page, 'starts with Open table');
    expect(await page.getByRole('log').innerText()).not.toMatch(/Wren/);
  });

  test("an invited DM is refused an admin's page, can practise, and is signed out when revoked", async () => {
    const server = await realServer();
    await simOn(server, { practice: false });
    const owner = await visit(server, '#/sims/test/staff');
    await ask(owner, 'Invite someone', { Name: 'Rowan', Role: 'DM' });
    const dm = await visit(server, await field(owner, 'Invitation link').inputValue(), { signedIn: false });
    await button(dm, 'Sign in on this browser').click();
    await sees(dm, 'Rowan (DM)');
    expect(dm.url()).toBe(`${server.url}/#/sims/test`);
    expect(await link(dm, 'Settings').count()).toBe(0);
    await dm.goto(`${server.url}/#/sims/test/settings`);
    await sees(dm, 'This page is for admins');
    expect(await dm.locator('main input').count()).toBe(0);
    await link(dm, 'Practice table').click();
    await sees(dm, 'Start with Attack');

    await button(owner, 'Close').click();
    await ask(owner, 'Revoke');
    // Not by the menu, which a poll may already have found out and taken away.
    await dm.goto(`${server.url}/#/sims/test/fights`);
    await sees(dm, 'ask them for a new link');
  });

  test('a sim is held, downloaded, restored on another server, and sent on', async () => {
    const [old, fresh] = [await realServer(), await realServer()];
    const sim = await simOn(old, { practice: false });
    const player = await sim.player('Brenna');
    const here = await visit(old, '#/sims/test/backup');
    await ask(here, 'Hold play for a move', { "The new server's address": fresh.url });
    const buffer = await downloaded(here, button(here, 'Download a backup'));

    await button(here, 'Send the HUDs on').click();
    await here.getByRole('dialog').locator('[type=submit]').click();
    await sees(here, 'No HUD is sent on. The Obelisk there has no sim');
    await button(here, 'Cancel').click();

    const there = await visit(fresh, '/');
    await restore(there, buffer.subarray(0, -200));
    await there.getByRole('alert').waitFor();
    await restore(there, buffer);
    await link(there, 'Open the sim').click();
    await link(there, 'Characters').click();
    await link(there, 'Brenna').waitFor();

    await ask(here, 'Send the HUDs on');
    expect(await player.raw({ command: 'sync' })).toMatchObject({ error: 'moved', address: fresh.url });
  });

  test("the server's owner goes back to an earlier backup, gzipped as the daily ones are", async () => {
    const server = await realServer();
    const sim = await simOn(server, { practice: false });
    await sim.player('Brenna');
    const buffer = gzipSync(await sim.get('/export'));
    await sim.player('Corvin');
    const page = await visit(server, '#/sims/test/backup');
    await button(page, 'Delete the sim').click();
    await field(page, 'Type "test" to confirm').fill('yes');
    await page.keyboard.press('Enter');
    await sees(page, 'Type "test" to go on');
    expect((await sim.get('/characters')).items).toHaveLength(2);

    await field(page, 'Type "test" to confirm').fill('test');
    await page.keyboard.press('Enter');
    await restore(page, buffer.subarray(0, -20));
    await sees(page, 'cannot be unpacked');
    await restore(page, buffer);
    await link(page, 'Open the sim').click();
    await page.getByRole('heading', { name: 'Today' }).waitFor();
    expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Brenna' }]);
  });
});
