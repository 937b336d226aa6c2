import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { PANEL_HEADERS } from '../../src/http/panel-headers.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { staffRequest } from '../support/client.ts';
import { serverOn, startWorkerd } from './hosts.ts';

test.each([undefined, 'hunter2'])('with %s for a secret, it says what to do and lets nobody in', async (secret) => {
  const { fetch, close } = await startWorkerd({ secret });
  onTestFinished(close);
  // The panel and the reference are static files, so they come even from a Worker that refuses everything.
  expect(await (await fetch(staffRequest('', 'GET', '/'))).text()).toContain('<script');
  expect(await (await fetch(staffRequest('', 'GET', '/api/openapi.json'))).json()).toHaveProperty('openapi');
  for (const request of [
    staffRequest('', 'GET', '/healthz'),
    staffRequest('', 'POST', '/api/sign-in', { code: secret ?? '' }),
    staffRequest(await serverOwnerToken('hunter2'), 'GET', '/api/sims'),
  ]) {
    const response = await fetch(request);
    expect([response.status, await response.text()]).toEqual([503, expect.stringContaining('OBELISK_SECRET')]);
  }
});

test('it serves the panel, is claimed only with its secret, and keeps nothing for a sim that is not there', async () => {
  const server = await serverOn('workerd');
  const page = await server.send('GET', '/');
  expect(Object.fromEntries(page.headers)).toMatchObject(PANEL_HEADERS);
  const script = await server.send('GET', /\/assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  await script.text();
  expect((await server.ask('GET', '/assets/none.js')).status).toBe(404);

  for (const code of ['', server.secret.slice(1), `${server.secret}x`])
    expect((await server.ask('POST', '/api/sign-in', { code }, '')).status).toBe(401);
  const { token } = (await server.ask('POST', '/api/sign-in', { code: `${server.secret}\n` }, '')).body;
  expect((await server.ask('POST', '/api/sims', { id: 'vale', name: 'The Vale' }, token)).status).toBe(201);

  for (const path of ['/v1/nowhere/enroll', '/api/sims/nowhere/characters', '/import/vale'])
    expect((await server.ask('POST', path, {})).status).toBe(404);
  await server.close();
  const stored = readdirSync(server.data, { recursive: true }).filter((name) =>
    /SimObject.*[\da-f]{64}\.sqlite$/.test(name),
  );
  const withTables = stored.filter((name) => {
    const file = openDatabase(join(server.data, name));
    onTestFinished(() => void file.close());
    return file.prepare("SELECT 1 FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'").get();
  });
  expect(withTables).toHaveLength(1);
});
