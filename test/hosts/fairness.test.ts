import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { Turns } from '../../src/hosts/node/turns.ts';
import { staffRequest } from '../support/client.ts';
import { practiceSim, SECRET, simOn } from '../support/sim.ts';
import { duelIn, scratch } from './hosts.ts';
import { listening } from './listening.ts';

test('a clock that is set back makes no HUD wait', async () => {
  const sim = await practiceSim({ requestsPerMinute: 300 });
  const ann = await sim.player('Ann');
  sim.skip(-240);
  await ann.do('sync');
});

test('guesses at the secret are limited, right or wrong, while a code that Obelisk made still signs in', async () => {
  const [clock, setupCode] = [{ now: 0 }, 'a1'.repeat(16)];
  const host = nodeHost({ secret: SECRET, now: () => clock.now, admits: (code) => [SECRET, setupCode].includes(code) });
  const status = async (code) => (await host.fetch(staffRequest('', 'POST', '/api/sign-in', { code }))).status;
  for (let tries = 0; tries < 20; tries++) expect(await status(`guess ${tries}`)).toBe(401);
  expect([await status('another'), await status(SECRET), await status(setupCode)]).toEqual([429, 429, 200]);
  clock.now += 3000;
  expect(await status(SECRET)).toBe(200);
});

test('a proof is read 60 times a minute at most', async () => {
  const sim = await practiceSim();
  await duelIn(sim);
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
  const code = (await sim.must('POST', `/fights/${id}/proof`)).url.split('/').at(-1);
  const statuses = [];
  for (let reads = 0; reads < 61; reads++) statuses.push((await sim.staff('GET', '/proof', undefined, code)).status);
  expect(statuses).toEqual([...Array(60).fill(200), 429]);
});

test("a proof that is read again reads no entry, and has today's names", async () => {
  const sim = await practiceSim();
  const { ann } = await duelIn(sim);
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
  const code = (await sim.must('POST', `/fights/${id}/proof`)).url.split('/').at(-1);
  const read = async () => (await sim.staff('GET', '/proof', undefined, code)).body.record;
  const queries = vi.spyOn(sim.server.host.sim(sim.id).sql, 'all');
  const readEntries = () => queries.mock.calls.some(([query]) => query.includes('"entries"'));
  const first = await read();
  expect(readEntries()).toBe(true);
  await ann.set({ name: 'Annis' });
  queries.mockClear();
  expect(await read()).toEqual({ ...first, names: { ...first.names, [ann.id]: 'Annis' } });
  expect(readEntries()).toBe(false);
});

test("other work is done between two of a sim's long turns", async () => {
  const [turns, order] = [new Turns(), []];
  const long = () => {
    order.push('turn');
    setImmediate(() => order.push('other'));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  };
  await Promise.all([turns.take(long), turns.take(long)]);
  expect(order.slice(0, 3)).toEqual(['turn', 'other', 'turn']);
});

test('while a large roster goes in or out, another sim is answered, and its own HUDs wait and lose nothing', async () => {
  const server = await listening(scratch());
  onTestFinished(server.close);
  const [vale, dale] = [await simOn(server, { id: 'vale' }), await simOn(server, { id: 'dale' })];
  const [ann, bob] = [await vale.player('Ann'), await dale.player('Bob')];
  const rows = Array.from({ length: 1000 }, (_, n) => `${randomUUID()},Extra ${n},5\n`);
  let imported;
  const importing = vale
    .staff('POST', '/characters/import', `avatar,name,maxHp\n${ann.avatar},Ann,31\n${rows.join('')}`)
    .then((reply) => (imported = reply));
  let [polls, waiting] = [0, []];
  while (!imported) {
    await bob.do('sync');
    if (++polls % 10 === 0 && waiting.length < 20) waiting.push(ann.do('sync', { posted: true }));
  }
  await Promise.all([importing, ...waiting]);
  expect(imported).toMatchObject({ status: 200, body: { added: 1000, changed: 1 } });
  expect(polls).toBeGreaterThan(10);
  expect((await ann.sheet()).maxHp).toBe(31);

  const threadStarted = once(process, 'worker');
  const exported = await server.fetch(staffRequest(server.token, 'GET', '/api/sims/vale/characters/export'));
  await threadStarted;
  expect(exported.headers.get('content-disposition')).toContain('vale-roster.csv');
  const lines = Buffer.from(await exported.arrayBuffer())
    .toString()
    .trimEnd()
    .split('\r\n');
  expect([lines[0].slice(0, 7), lines.length]).toEqual(['\uFEFFavatar', 1002]);
});

test('a sim that is deleted while a large roster goes in leaves no file', async () => {
  const data = scratch();
  const server = await listening(data);
  onTestFinished(server.close);
  const vale = await simOn(server, { id: 'vale' });
  const rows = Array.from({ length: 200 }, (_, n) => `${randomUUID()},Extra ${n}\n`);
  const threadStarted = once(process, 'worker');
  const importing = vale.staff('POST', '/characters/import', `avatar,name\n${rows.join('')}`);
  await threadStarted;
  expect([(await vale.staff('DELETE', '?confirm=vale')).status, (await importing).status]).toEqual([200, 200]);
  expect(readdirSync(join(data, 'sims'))).toEqual([]);
});

test('in a large sim, replacing, changing a game and erasing are done whole in another thread', async () => {
  const data = scratch();
  const server = await listening(data);
  onTestFinished(server.close);
  const vale = await simOn(server, { id: 'vale' });
  const ann = await vale.player('Annwyn', { weapons: ['bow'] });
  await vale.must('POST', '/games', { id: 'steel', name: 'Steel', template: 'opposed' });
  const rows = Array.from(
    { length: 1000 },
    (_, n) => `${randomUUID()},Extra ${n},${n % 2 ? 'steel,' : 'mhirdrun,bow'}`,
  );
  await vale.must('POST', '/characters/import', ['avatar,name,ruleset,weapons', ...rows].join('\n'));
  async function apart(...request) {
    const loaded = once(process, 'worker').then(([thread]) => once(thread, 'message'));
    const reply = await vale.must(...request);
    expect(await Promise.race([loaded, 'no thread'])).toEqual(['loaded']);
    return reply;
  }
  expect(await apart('POST', '/references/weapons/bow/replace', { with: 'crossbow' })).toMatchObject({ changed: 501 });
  await ann.do('sync');
  expect(ann.told.join()).toMatch(/crossbow/i);
  const game = { ...(await vale.get('/games/steel')), bars: { hp: { max: '6' } } };
  expect((await apart('PUT', '/games/steel', game)).impact.touched).toBe(500);
  expect((await vale.get('/games/steel')).version).toBe(2);
  expect(await apart('DELETE', `/people/${ann.avatar}`)).toEqual({ ok: true, mentions: [] });
  for (const file of readdirSync(join(data, 'sims')))
    expect(readFileSync(join(data, 'sims', file)).includes('Annwyn'), file).toBe(false);
});

test("an idle connection is kept for longer than Caddy's two minutes", async () => {
  const server = await listening(scratch());
  onTestFinished(server.close);
  const { headers } = await fetch(`${server.url}/healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
});
