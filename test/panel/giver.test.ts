import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedRequest, staffRequest } from '../support/client.ts';
import { TestSim } from '../support/sim.ts';
import { barriersOn, describeInBrowser, link, realServer, sees, visit } from './browser.ts';

describeInBrowser('the giver, in the panel', () => {
  test('Today says what an upgraded sim exposes, until its new giver calls in', async () => {
    const server = await realServer();
    const file = readFileSync(new URL('../fixtures/0.2.0/sim.ndjson', import.meta.url), 'utf8');
    await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', file));
    const page = await visit(server, '#/sims/test');
    await sees(page, "Your older HUDs hold the sim's enrollment key");
    expect(await barriersOn(page)).toEqual([]);

    const { enrollKey: key } = await new TestSim(server, 'test').get('/scripts');
    const owner = '00000000-0000-4000-8000-000000000001';
    await server.fetch(signedRequest({ sim: 'test', route: 'report', key, owner, body: {}, region: 'The Vale' }));
    await link(page, 'Build the new giver').waitFor({ state: 'detached' });
    await page.goto(new URL('#/sims/test/scripts', server.url).href);
    await sees(page, 'Called in from The Vale');
  });
});
