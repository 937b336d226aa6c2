import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MOST_SOCKETS } from '../../src/http/live/pages.ts';
import { simOn } from '../support/sim.ts';
import { HOSTS, scratch, serverOn } from './hosts.ts';
import { listening } from './listening.ts';

const PATIENCE = { timeout: 60_000 };

describe.each(HOSTS)('live pages on %s', (kind) => {
  let server;
  let sim;
  let ann;
  beforeAll(async () => {
    server = kind === 'node' ? await listening(scratch()) : await serverOn(kind);
    sim = await simOn(server);
    ann = await sim.player('Ann');
  });
  afterAll(() => server.close());

  const socketFor = (token) =>
    new WebSocket(`${server.url.replace('http', 'ws')}/api/sims/${sim.id}/live`, ['obelisk-live', token]);

  /** `pushes` gathers what it is sent. */
  async function page(token, ...paths) {
    const socket = socketFor(token);
    const pushes = [];
    socket.on('message', (data) => pushes.push(String(data) === 'pong' ? 'pong' : JSON.parse(data)));
    const closed = new Promise((done) => socket.on('close', done));
    await once(socket, 'open');
    socket.send(JSON.stringify(paths.map((path) => `/api/sims/${sim.id}${path}`)));
    await expect.poll(() => pushes.length, PATIENCE).toBe(paths.length);
    return { socket, pushes, closed };
  }

  test('a page is sent what it watches, then only what changes, and its heartbeat is answered', async () => {
    const { socket, pushes } = await page(server.token, '/settings', '', '/queue');
    expect(pushes[2]).toMatchObject({ status: 200, body: { items: [] } });
    await ann.type('call staff Is the door locked?');
    await expect.poll(() => pushes.at(-1).body.items, PATIENCE).toMatchObject([{ kind: 'call' }]);
    socket.send('ping');
    await expect.poll(() => pushes.at(-1), PATIENCE).toBe('pong');
    expect(pushes).toHaveLength(5);
    socket.close();
  });

  test('someone who is revoked is sent nothing more, and their socket is closed', async () => {
    const { id, code } = await sim.must('POST', '/staff', { name: 'Rowan', role: 'dm' });
    const { token } = (await sim.staff('POST', '/sign-in', undefined, code)).body;
    const { pushes, closed } = await page(token, '/queue', '/audit');
    await sim.must('DELETE', `/staff/${id}`);
    await closed;
    expect(pushes.map(({ status, body }) => [status, body !== undefined])).toEqual([
      [200, true],
      [403, false],
      [401, false],
    ]);
    await expect(once(socketFor(token), 'open')).rejects.toThrow('401');
  });

  test("a player's link opens their own page, and no other", async () => {
    const code = (await ann.type('my page')).url.split('/').at(-1);
    const { pushes, closed } = await page(code, '/player-page', '/queue');
    await closed;
    expect(pushes.map(({ status }) => status)).toEqual([200, 401]);
  });

  test('a guest in the practice sim, whose right only the real sim knows, gets no socket', async () => {
    const real = await simOn(server, { id: 'real', practice: false });
    const twin = await real.must('POST', '/practice-sim');
    const address = `${server.url.replace('http', 'ws')}/api/sims/${twin.id}/live`;
    await expect(once(new WebSocket(address, ['obelisk-live', twin.token]), 'open')).rejects.toThrow('403');
  });

  test('a file cannot be watched, nor can a message that is no list', async () => {
    for (const message of [JSON.stringify([`/api/sims/${sim.id}/characters/export`]), '{']) {
      const { socket, pushes, closed } = await page(server.token);
      socket.send(message);
      expect([await closed, pushes]).toEqual([1008, []]);
    }
  });

  test('one token may hold only so many sockets', async () => {
    const code = (await ann.type('my page')).url.split('/').at(-1);
    const pages = [];
    while (pages.length < MOST_SOCKETS.token) pages.push(await page(code));
    await expect(once(socketFor(code), 'open')).rejects.toThrow('429');
    for (const { socket } of pages) socket.close();
  });
});

test('on Node, a request that offers to upgrade to HTTP/2 is served as usual, and an open page delays no stop', async () => {
  const server = await listening(scratch());
  const sim = await simOn(server);
  const [response] = await once(
    get(`${server.url}/healthz`, { headers: { connection: 'upgrade', upgrade: 'h2c' } }),
    'response',
  );
  expect(response.resume().statusCode).toBe(200);
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/sims/${sim.id}/live`, [
    'obelisk-live',
    server.token,
  ]);
  await once(socket, 'open');
  await Promise.all([once(socket, 'close'), server.close()]);
});
