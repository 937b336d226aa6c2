/** The limits of docs/limits.md: what is just within each is taken, and what is just over is refused in words. */
import { expect, test } from 'vitest';
import { BODY_LIMITS } from '../../src/http/json.ts';
import { IMPORT_LIMITS } from '../../src/store/export-file.ts';
import { signedRequest, staffRequest } from '../support/client.ts';
import { practiceSim, simOn, testServer } from '../support/sim.ts';

const padded = (body, bytes) => JSON.stringify(body).padEnd(bytes);
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);

test('the size of a body', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const roster = (bytes) => 'avatar,name\nbo.smith,Bo'.padEnd(bytes, '\n');
  const senders = {
    inWorld: (bytes) => ann.raw(padded({ command: 'sync' }, bytes)),
    staff: (bytes) => sim.staff('PATCH', '/settings', padded({ maxSide: 4 }, bytes)),
    roster: (bytes) => sim.staff('POST', '/characters/import?dryRun=true', roster(bytes)),
  };
  for (const [kind, send] of Object.entries(senders)) {
    expect((await send(BODY_LIMITS[kind])).status, kind).toBe(200);
    const over = await send(BODY_LIMITS[kind] + 1);
    expect([over.status, (over.body ?? over).message]).toEqual([
      413,
      expect.stringContaining(`${BODY_LIMITS[kind]} bytes`),
    ]);
  }
});

test('a body with no end, or one that says it is too large, is refused without being read', async () => {
  const { server } = await practiceSim();
  let read = 0;
  const send = async (path, headers) => {
    const pull = (controller) => {
      read += 1024;
      controller.enqueue(new Uint8Array(1024));
    };
    const init = { method: 'POST', body: new ReadableStream({ pull }), duplex: 'half' };
    const authorization = `Bearer ${server.token}`;
    return (
      await server.fetch(new Request(`http://localhost${path}`, { ...init, headers: { authorization, ...headers } }))
    ).status;
  };
  expect(await send('/v1/test/command')).toBe(413);
  expect(await send('/api/sims/import', { 'content-length': `${IMPORT_LIMITS.file + 1}` })).toBe(413);
  expect(read).toBeLessThan(2 * BODY_LIMITS.inWorld);
});

test('a roster of millions of short rows is refused without being read to its end', async () => {
  const sim = await practiceSim();
  const { status, body } = await sim.staff('POST', '/characters/import', `avatar,name\n${',\n'.repeat(4e6)}bo,Bo`);
  expect([status, body.message]).toEqual([413, expect.stringContaining('60000 rows')]);
});

test('the nesting of a body', async () => {
  const ann = await (await practiceSim()).player('Ann');
  expect((await ann.raw({ command: 'sync', more: nested(BODY_LIMITS.nesting - 1) })).status).toBe(200);
  expect(await ann.raw({ command: 'sync', more: nested(BODY_LIMITS.nesting) })).toMatchObject({
    status: 400,
    message: expect.stringContaining('nested 16 deep'),
  });
  expect((await ann.raw(`{"command":"sync","more":${'['.repeat(8000)}${']'.repeat(8000)}}`)).status).toBe(400);
});

test('the length of a name and of a call for staff', async () => {
  const ann = await (await practiceSim()).player('Ann');
  for (const [command, field, most] of [
    ['rename-character', 'name', 60],
    ['call-staff', 'text', 300],
  ]) {
    await ann.do(command, { [field]: 'a'.repeat(most) });
    expect((await ann.send(command, { [field]: 'a'.repeat(most + 1) })).message).toContain(
      `${field}: may be ${most} characters`,
    );
  }
});

test("a body that looks like a refusal is not taken for the server's own", async () => {
  const ann = await (await practiceSim()).player('Ann');
  for (const fields of [
    { error: 'too-fast', message: 'x' },
    { error: {}, message: null },
  ]) {
    expect(await ann.raw({ command: 'sync', ok: false, ...fields })).toMatchObject({ status: 400, error: 'invalid' });
    expect(await ann.raw({ command: 'sync', ...fields })).toMatchObject({ status: 200, ok: true });
  }
});

async function flood(count, send) {
  const statuses = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, send)))
    statuses[status] = (statuses[status] ?? 0) + 1;
  return statuses;
}

test('a noisy HUD is held to its own allowance, while its neighbor and another sim play on', async () => {
  const server = await testServer();
  const settings = { requestsPerMinute: 300 };
  const [noisy, quiet] = [
    await simOn(server, { id: 'noisy', settings }),
    await simOn(server, { id: 'quiet', settings }),
  ];
  const [ann, bo, cy] = [await noisy.player('Ann'), await noisy.player('Bo'), await quiet.player('Cy')];
  noisy.skip(60);
  const { key, avatar: owner } = ann;
  const rollOf = { sim: 'noisy', key, owner, body: { command: 'roll-dice', notation: 'd6' }, now: server.clock.now };
  const noise = flood(1000, () => server.fetch(signedRequest(rollOf)));
  expect(await noise).toEqual({ 200: 300, 429: 700 });
  expect(await ann.raw({ command: 'sync' })).toMatchObject({ status: 429, retry: 1 });
  for (const player of [bo, cy]) expect((await player.raw({ command: 'roll-dice', notation: 'd6' })).status).toBe(200);
  expect((await noisy.staff('POST', `/keys/${key.key}/revoke`, {})).status).toBe(200);
});

test("requests that are not signed with a HUD's key use up none of its allowance", async () => {
  const sim = await practiceSim({ requestsPerMinute: 10 });
  const ann = await sim.player('Ann');
  expect(await flood(100, () => ann.raw({ command: 'sync' }, { key: { ...ann.key, secret: 'wrong' } }))).toEqual({
    401: 100,
  });
  await ann.do('sync');
});

test('a flood of made-up avatars fills one sim’s enrollments, and stops neither its HUDs nor another sim’s', async () => {
  const server = await testServer();
  const settings = { enrollmentsPerHour: 2 };
  const [noisy, quiet] = [
    await simOn(server, { id: 'noisy', settings }),
    await simOn(server, { id: 'quiet', settings }),
  ];
  const ann = await noisy.player('Ann');
  const enroll = () => ann.raw({ kind: 'hud' }, { route: 'enroll', key: noisy.enrollKey, owner: crypto.randomUUID() });
  expect(await flood(150, enroll)).toEqual({ 200: 99, 429: 51 });
  await ann.do('roll-dice', { notation: 'd6' });
  await (await quiet.player('Cy')).do('roll-dice', { notation: 'd6' });
  expect((await server.fetch(staffRequest(server.token, 'GET', '/api/sims/noisy'))).status).toBe(200);
});
