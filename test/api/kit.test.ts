/** The inventory archive, read as OpenSimulator reads it. */
import { gunzipSync } from 'node:zlib';
import { parseTar } from 'nanotar';
import { expect, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { practiceSim } from '../support/sim.ts';

async function archiveOf(sim) {
  const response = await sim.fetch(staffRequest(sim.server.token, 'GET', '/api/sims/test/scripts/kit.iar'));
  expect(response.status).toBe(200);
  return new Map(parseTar(gunzipSync(await response.arrayBuffer())).map(({ name, text }) => [name, text]));
}

test('it lists the control file, then a folder of five objects, then every asset that they need, with the key filled in', async () => {
  const sim = await practiceSim();
  const files = await archiveOf(sim);
  const names = [...files.keys()];
  expect(names.map((name) => name.split('/')[0]).join(' ')).toMatch(/^archive\.xml( inventory){6}( assets)+$/);
  expect(names[1]).toBe('inventory/Obelisk__0/');
  expect(names.filter((name) => name.length >= 100)).toEqual([]);
  const needed = [...[...files.values()].join().matchAll(/<AssetID>(?:<UUID>)?([\da-f-]{36})/g)].map(([, id]) => id);
  expect(new Set(names.flatMap((name) => /^assets\/(.{36})_/.exec(name)?.[1] ?? []))).toEqual(new Set(needed));
  const { scripts } = await sim.get('/scripts');
  expect([...files.values()]).toContain(scripts['obelisk-link.lsl']);
});

test('a new key gives new ids to all that holds it, since a grid never overwrites an asset', async () => {
  const sim = await practiceSim();
  const before = await archiveOf(sim);
  await sim.must('POST', '/keys/rotate');
  const after = await archiveOf(sim);
  for (const [name, text] of after) if (before.has(name)) expect(text).toBe(before.get(name));
  // The giver and its script.
  expect([...after.keys()].filter((name) => name.startsWith('assets') && !before.has(name))).toHaveLength(2);
});

test('a next owner may copy and transfer all of it, which Wear now needs, and modify none', async () => {
  const text = [...(await archiveOf(await practiceSim())).values()].join();
  const masks = [...text.matchAll(/<Next(?:OwnerMask|Permissions)>(\d+)/g)].map(([, mask]) => Number(mask));
  const [transfer, modify, copy] = [0x2000, 0x4000, 0x8000];
  expect(new Set(masks.map((mask) => mask & (transfer | modify | copy)))).toEqual(new Set([transfer | copy]));
});
