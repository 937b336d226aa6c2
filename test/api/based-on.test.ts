import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/shared/basis.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { staffRequest } from '../support/client.ts';
import { practiceSim } from '../support/sim.ts';

const INN = { name: 'The Eel', region: 'Mhirdrun', min: [1, 1, 0], max: [9, 9, 9] };

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** `seen` is the header itself, or the values to make it from. */
async function write(sim, method, path, body, seen, { token = sim.server.token, key = undefined } = {}) {
  const request = staffRequest(token, method, `/api/sims/${sim.id}${path}`, body);
  const fields = Object.entries(seen).map(([field, value]) => `${field}=${digest(value)}`);
  request.headers.set('Based-On', typeof seen === 'string' ? seen : fields.join(', '));
  if (key) request.headers.set('Idempotency-Key', key);
  const response = await sim.fetch(request);
  return { ...(await response.json()), status: response.status };
}

test('a sheet opened at 2 XP does not overwrite the XP gained since, and other fields can still be corrected', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { xp: 2, stats: { str: 1 } });
  await ann.do('gain-xp');
  const { xp } = await ann.sheet();
  const path = `/characters/${ann.id}`;
  expect(await write(sim, 'PATCH', path, { xp: 7 }, { xp: 2 })).toMatchObject({
    status: 409,
    error: 'moved-on',
    field: 'xp',
  });
  expect(await write(sim, 'PATCH', path, { stats: { str: 2 } }, { 'stats.str': 1 })).toMatchObject({ status: 200, xp });
  expect(await write(sim, 'PATCH', path, { xp: 7 }, { xp })).toMatchObject({ status: 200, xp: 7 });
});

test('of two who make, edit or remove one place, the later is refused', async () => {
  const sim = await practiceSim();
  const put = async (name, seen) => (await write(sim, 'PUT', '/places/inn', { ...INN, name }, seen)).status;
  expect([await put('The Eel', 'nothing'), await put('The Pike', 'nothing')]).toEqual([200, 409]);
  expect([await put('The Carp', INN), await put('The Pike', INN)]).toEqual([200, 409]);
  expect((await write(sim, 'DELETE', '/places/inn', undefined, INN)).status).toBe(409);
  expect((await sim.get('/places')).items).toMatchObject([{ name: 'The Carp' }]);
  await sim.must('DELETE', '/places/inn');
  expect(await put('The Pike', { name: 'The Carp' })).toBe(409);
});

test('a resend gets the first reply, though its own write changed what it was based on', async () => {
  const sim = await practiceSim();
  const rename = () => write(sim, 'PATCH', '', { name: 'New' }, { name }, { key: 'once' });
  const { name } = await sim.get('');
  expect([await rename(), await rename()]).toMatchObject([{ status: 200 }, { status: 200 }]);
});

test("the GM's Undo does not take back a roll that was made after the GM looked", async () => {
  const sim = await practiceSim();
  const [gm, wren] = [
    await sim.player('Maren', { ruleset: 'hope-and-fear' }),
    await sim.player('Wren', { ruleset: 'hope-and-fear' }),
  ];
  await gm.do('open-table');
  await wren.do('join-table', { table: (await sim.table()).id });
  const token = (await gm.type("gm's page")).url.split('/').at(-1);
  const { seq } = await sim.table();
  await wren.do('action-roll', { trait: 'agility' });
  const undo = (seen) => write(sim, 'POST', '/gm-page/hud', { command: 'undo' }, { 'table.seq': seen }, { token });
  expect(await undo(seq)).toMatchObject({ status: 409, error: 'moved-on' });
  expect(await undo((await sim.table()).seq)).toMatchObject({ status: 200, reply: { ok: true } });
});

test('a header that cannot be read is refused, and nothing is done', async () => {
  const sim = await practiceSim();
  expect(await write(sim, 'PUT', '/places/inn', INN, 'name=The Eel')).toMatchObject({ status: 400, field: 'Based-On' });
  expect((await sim.get('/places')).items).toEqual([]);
});

test('a digest does not depend on the order of keys, which a restart can change', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { stats: { str: 1 } });
  const { stats } = await ann.sheet();
  const reversed = Object.fromEntries(Object.entries(stats).reverse());
  const basedOn = (seen) =>
    write(sim, 'PATCH', `/characters/${ann.id}`, { xp: 1 }, `stats=${digestOf(seen, hashes.sha256)}`);
  expect((await basedOn(reversed)).status).toBe(200);
  expect((await basedOn({ ...reversed, str: 2 })).status).toBe(409);
  expect((await write(sim, 'PATCH', `/characters/${ann.id}`, { xp: 2 }, { stats })).status).toBe(200);
});
