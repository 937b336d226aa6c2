import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import request from 'supertest';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BACKUPS_KEPT } from '../../src/hosts/node/backups.ts';
import { startServer } from '../../src/hosts/node/serve.ts';
import { keepUp, upkeep } from '../../src/hosts/node/upkeep.ts';
import { PANEL_HEADERS } from '../../src/http/panel-headers.ts';
import { START, simOn, testServer } from '../support/sim.ts';
import { scratch } from './hosts.ts';
import { obelisk, serve } from './program.ts';

const VALE = { id: 'vale', name: 'The Vale' };
const DAY = 86_400_000;

test('a first run: the token, the link, the panel, and a log with no secret in it', async () => {
  const data = join(scratch(), 'new folder');
  const { stdout } = await obelisk(['token', '--data', data]);
  expect(stdout).toMatch(/^[\w.-]+\n$/);
  const token = stdout.trim();
  expect(statSync(join(data, 'secret')).mode & 0o777).toBe(0o600);
  const secret = readFileSync(join(data, 'secret'), 'utf8').trim();

  const { url, code, stop } = await serve(data);
  const site = request(url);
  await site.get('/healthz').expect(200, { ok: true });
  const page = await site.get('/').expect(200);
  expect(page.headers).toMatchObject(PANEL_HEADERS);
  await site.get(/\/assets\/[^"]+\.js/.exec(page.text)[0]).expect('content-type', /javascript/);
  await site.get('/assets/..%2f..%2f..%2fpackage.json').expect(404);

  await site.post('/api/sign-in').send({ code: 'a guess' }).expect(401);
  const signedIn = await site.post('/api/sign-in').send({ code }).expect(200);
  await site.post('/api/sign-in').send({ code }).expect(401);
  await site.post('/api/sign-in').send({ code: secret }).expect(200);
  const founded = await site.post('/api/sims').auth(token, { type: 'bearer' }).send(VALE).expect(201);
  await site.get('/api/sims/vale/export').auth(signedIn.body.token, { type: 'bearer' }).expect(200);

  const { code: exit, stderr } = await stop();
  const events = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);
  expect([exit, events[0], events.at(-1)]).toEqual([0, 'started', 'stopped']);
  for (const hidden of [secret, token, code, founded.body.enrollKey.secret]) expect(stderr).not.toContain(hidden);
  expect(readdirSync(join(data, 'sims'))).toEqual(['vale.sqlite']);
});

test('told to stop in the middle of a request, it finishes that first', async () => {
  const { url, code, stop, shows } = await serve();
  const { token } = (await request(url).post('/api/sign-in').send({ code })).body;
  const headers = { authorization: `Bearer ${token}`, expect: '100-continue' };
  const slow = httpRequest(`${url}/api/sims`, { method: 'POST', headers });
  await once(slow, 'continue');
  const ended = stop();
  await shows('stderr', 'stopping');
  const [response] = await once(slow.end(JSON.stringify(VALE)), 'response');
  expect([response.resume().statusCode, (await ended).code]).toEqual([201, 0]);
});

test('a second server is told of the first, and starts once that has been killed', async () => {
  const first = await serve(scratch(), { env: { OBELISK_SECRET: 'a secret from the environment' } });
  const second = await obelisk(['serve', '--port', '0', '--data', first.data]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Another Obelisk server .*\n$/) });
  expect(second.stderr).toContain(first.url);
  const token = await obelisk(['token', '--data', first.data]);
  expect(token).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('OBELISK_SECRET') });
  await first.stop('SIGKILL');
  await request((await serve(first.data)).url)
    .get('/healthz')
    .expect(200);
});

describe('it will not start, and leaves the folder free, with', () => {
  async function refuses(options, message) {
    const again = () => startServer({ port: 0, log: () => {}, ...options });
    await expect(again()).rejects.toThrow(message);
    await expect(again()).rejects.toThrow(message);
  }

  test('a port that is taken', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    await refuses({ data: scratch(), port: other.address().port }, /^Port \d+ is already in use.*--port/);
  });

  test('a folder that it cannot write', async () => {
    const file = join(scratch(), 'a file');
    writeFileSync(file, '');
    await refuses({ data: join(file, 'data') }, /^Cannot use the data folder .*is a file, not a folder/);
  });

  test('data from a newer version', async () => {
    const data = scratch();
    const server = await testServer({ data });
    await simOn(server);
    server.host.sim('test').sql.run('UPDATE schemaVersion SET version = 999');
    server.host.close();
    await refuses({ data }, /test\.sqlite: This data is from a newer Obelisk/);
  });
});

test('with nobody playing, it prunes, and keeps a backup for each of the last days', async () => {
  const data = scratch();
  const server = await testServer({ data });
  await (await simOn(server)).player('Ann');
  const kept = () =>
    server.host
      .sim('test')
      .sql.all('SELECT owner FROM replies UNION ALL SELECT avatar FROM people WHERE x IS NOT NULL');
  expect(kept().length).toBeGreaterThan(1);

  const logged = [];
  for (let hours = 0; hours < 20 * 24; hours += 12) {
    server.clock.now += DAY / 2;
    await upkeep(server.host, data, (_, event) => logged.push(event), server.clock.now);
  }
  server.host.close();
  const days = readdirSync(join(data, 'backups'));
  expect([days.length, days.at(-1), logged]).toEqual([BACKUPS_KEPT, '2026-03-22', Array(20).fill('backed-up')]);

  const elsewhere = scratch();
  const restored = await obelisk(['import', join(data, 'backups', days[0], 'test.ndjson.gz'), '--data', elsewhere]);
  expect(restored).toMatchObject({ code: 0 });
  const { host } = await testServer({ data: elsewhere });
  const rows = (query) => host.sim('test').sql.all(query);
  expect([rows('SELECT name FROM characters'), rows('SELECT * FROM replies'), rows('SELECT x FROM people')]).toEqual([
    [{ name: 'Ann' }],
    [],
    [{ x: null }],
  ]);
  host.close();
});

describe('a backup', () => {
  async function twoSims() {
    const data = scratch();
    const server = await testServer({ data });
    onTestFinished(server.host.close);
    const sims = { vale: await simOn(server, { id: 'vale' }), dale: await simOn(server, { id: 'dale' }) };
    const logged = [];
    const files = () => readdirSync(join(data, 'backups'), { recursive: true }).map((path) => basename(path));
    return { data, host: server.host, sims, logged, log: (_, event) => logged.push(event), files };
  }

  test('that is under way is abandoned when the server stops, leaves no file, and is made at the next start', async () => {
    const { data, host, logged, log, files } = await twoSims();
    // A journal with no end stands for one that takes minutes.
    const { sql } = host.everySim()[0];
    const all = sql.all.bind(sql);
    let pages = 0;
    const endless = vi.spyOn(sql, 'all').mockImplementation((query, parameters) => {
      if (!/FROM "entries" WHERE/.test(query)) return all(query, parameters);
      return [{ json: `${++pages}`.repeat(1000) }];
    });
    const stop = keepUp(host, data, log);
    await vi.waitUntil(() => pages > 0 && files().length > 0, { timeout: 60_000 });
    await stop();
    expect([logged, files()]).toEqual([['backup-abandoned'], []]);

    endless.mockRestore();
    await upkeep(host, data, log, START);
    expect(files().sort()).toEqual(['2026-03-02', 'dale.ndjson.gz', 'vale.ndjson.gz']);
  });

  test('passes over a sim that was deleted while another was being saved', async () => {
    const { data, host, sims, logged, log } = await twoSims();
    const { id } = host.everySim()[1].about;
    vi.spyOn(host.shelf, 'ids').mockReturnValue(host.shelf.ids());
    await sims[id].must('DELETE', `?confirm=${id}`);
    await upkeep(host, data, log, START);
    expect(logged).toEqual(['backed-up']);
  });
});
