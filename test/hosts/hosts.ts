/** A server of each kind, on real time, in the shape that `simOn` takes. */
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { staffRequest } from '../support/client.ts';

export const HOSTS = ['node', 'workerd'];

const folders = [];
const servers = [];

afterAll(async () => {
  for (const server of servers) await server.close();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'obelisk-test-')));
  return folders.at(-1);
}

/** Wrangler is slow to load, so only the tests that need it do. */
export const startWorkerd = async (options) => (await import('../../bench/day/workerd.ts')).startWorkerd(options);

export async function serverOn(kind, data = scratch()) {
  const secret = `the root secret of the ${kind} server`;
  const host = kind === 'node' ? nodeHost({ data, secret }) : await startWorkerd({ data, secret });
  const token = await serverOwnerToken(secret);
  let closed;
  const server = {
    ...host,
    close: () => (closed ??= host.close()),
    data,
    secret,
    token,
    send: (method, path, body, as = token) => host.fetch(staffRequest(as, method, path, body)),
    async ask(...args) {
      const response = await server.send(...args);
      return { status: response.status, body: await response.json() };
    },
    exportOf: async (id) => (await server.send('GET', `/api/sims/${id}/export`)).text(),
    ids: async () => (await server.ask('GET', '/api/sims')).body.items.map(({ id }) => id),
  };
  servers.push(server);
  return server;
}

/** An export with its lines changed, and a checksum that fits them. */
export function resealed(file, change) {
  const text = `${change(file.trimEnd().split('\n').slice(0, -1)).join('\n')}\n`;
  return `${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`;
}

/** Without what an export or an import adds: audit rows, its own date, a new seed for each scene in play, and the lines about that. */
export const rowsIn = (file) =>
  file
    .split('\n')
    .filter(
      (line) =>
        line.startsWith('{"table"') &&
        !/^\{"table":"audit"|"recipient":""|sealed anew|"key":"(copy|imported)"/.test(line),
    )
    .map((line) => line.replace(/("seeds":"\[\\"\w+\\")[^\]]*/, '$1'));

export const ZOE = 'Zoë "⚔" [OOC]';

/** Ann has attacked Zoë, and it is Zoë's turn. */
export async function duelIn(sim) {
  const ann = await sim.player('Ann', { maxHp: 20, grit: '1d8' });
  const zoe = await sim.player(ZOE, { maxHp: 20, grit: '1d8' });
  await sim.dice(3, 4);
  await ann.do('attack', { target: zoe.id });
  await ann.choose('guard');
  await zoe.do('ready');
  await ann.do('shuffle');
  await ann.do('lock');
  return { ann, zoe };
}

export async function hack(sim, player, target, damage) {
  await sim.dice(5, 5, damage);
  await player.do('hack-and-slash', { target: target.id });
  await player.choose('damage', 'guard');
}
