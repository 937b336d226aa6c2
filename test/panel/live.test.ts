import { beforeAll, describe, expect, test } from 'vitest';
import { HOSTS } from '../hosts/hosts.ts';
import { simOn } from '../support/sim.ts';
import { button, describeInBrowser, PATIENCE_MS, realServer, sees, settled, visit } from './browser.ts';
import { fighter, startFight, strike } from './evening.ts';

const requestsBy = (page) => page.evaluate(() => watched.sent);

/** Opens a page, and waits until its live reads are being pushed. */
async function watching(server, address, options) {
  const page = await visit(server, 'about:blank', options);
  const pushed = new Promise((done) => page.on('websocket', (socket) => socket.on('framereceived', done)));
  await page.goto(new URL(address, server.url).href);
  await pushed;
  await settled(page);
  return page;
}

describeInBrowser('live pages', () => {
  describe.each(HOSTS)('on %s', (kind) => {
    let server;
    beforeAll(async () => {
      server = await realServer(kind);
    });

    test("a call reaches Today, and a blow the fight's page and the player's, with no request", async () => {
      const sim = await simOn(server, { id: 'pushed' });
      const players = [await fighter(sim, 'Brenna'), await fighter(sim, 'Corvin')];
      await sim.dice(1, 1, 6, 6, 5);
      const { id } = await startFight(sim, players);
      const pages = [
        await watching(server, '#/sims/pushed'),
        await watching(server, `#/sims/pushed/fights/${id}`),
        await watching(server, (await players[0].type('my page')).url, { signedIn: false }),
      ];
      const [today, fight, own] = pages;
      await sees(today, 'Nothing needs you');
      await sees(own, 'Their turn');
      const before = await Promise.all(pages.map(requestsBy));

      await players[0].type('call staff Is the door locked?');
      await sees(today, 'Is the door locked?');
      await expect.poll(() => today.title(), { timeout: PATIENCE_MS }).toBe('(1) Today · Obelisk');
      await strike(sim, players);
      for (const page of [fight, own]) await sees(page, '35/40 HP');
      await sees(own, /Your turn, \d+:\d\d left/);
      await sees(own.getByRole('listitem').filter({ hasText: 'Hack and Slash' }), /\d+%/);
      expect(await Promise.all(pages.map(requestsBy))).toEqual(before);
    });
  });

  test('an hour with no news costs under 60 requests, and with no socket the page polls', async () => {
    const server = await realServer('node');
    const sim = await simOn(server, { id: 'quiet' });
    const ann = await sim.player('Ann');
    const page = await visit(server, 'about:blank');
    const heard = { sockets: 0, looks: 0, pings: 0, pongs: 0, pushes: 0 };
    page.on('websocket', (socket) => {
      heard.sockets++;
      socket.on('framesent', ({ payload }) => heard[payload === 'ping' ? 'pings' : 'looks']++);
      socket.on('framereceived', ({ payload }) => heard[payload === 'pong' ? 'pongs' : 'pushes']++);
    });
    await page.clock.install();
    await page.goto(`${server.url}/#/sims/quiet`);
    await expect.poll(() => heard.pushes, { timeout: PATIENCE_MS }).toBeGreaterThanOrEqual(3);
    for (let beat = 1; beat <= 120; beat++) {
      await page.clock.fastForward(30_000);
      await expect.poll(() => heard.pongs, { timeout: PATIENCE_MS, interval: 5 }).toBeGreaterThanOrEqual(beat);
    }
    // Its first loading included. A heartbeat is answered without waking the sim.
    expect((await requestsBy(page)) + heard.sockets + heard.looks).toBeLessThan(60);

    await page.routeWebSocket(/live$/, (socket) => socket.close());
    await page.reload();
    await sees(page, 'Nothing needs you');
    await ann.type('call staff Anyone there?');
    await button(page, 'Close the call').waitFor();
  });
});
