import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { signedRequest } from '../support/client.ts';
import { Device, practiceSim, simOn, testServer } from '../support/sim.ts';

const GAIN = { command: 'gain-xp' };
const ROLL = { command: 'roll-dice', notation: '10d1000' };

async function annInASim(settings) {
  const sim = await practiceSim(settings);
  return { sim, ann: await sim.player('Ann') };
}

describe('a signature', () => {
  test.each(['base64', 'hex'])('is taken in %s, and the reply says that it is UTF-8', async (encoding) => {
    const { sim, ann } = await annInASim();
    const response = await sim.fetch(
      signedRequest({ sim: sim.id, key: ann.key, owner: ann.avatar, body: GAIN, now: sim.tick(), encoding }),
    );
    expect(response.status).toBe(200);
    expect(response.headers.get('content-type')).toBe('application/json; charset=utf-8');
  });

  test.each([
    ['another secret', (ann) => ({ key: { ...ann.key, secret: 'guess' } }), 401, 'bad-signature'],
    ['an unknown key', () => ({ key: { key: 'hud-0', secret: 'x' } }), 401, 'unknown-key'],
    ['no signature', () => ({ headers: { 'X-Obelisk-Signature': '' } }), 401, 'unsigned'],
    [
      'a signature of other letters',
      () => ({ headers: { 'X-Obelisk-Signature': 'é'.repeat(44) } }),
      401,
      'bad-signature',
    ],
    [
      'an owner changed after signing',
      () => ({ headers: { 'X-SecondLife-Owner-Key': randomUUID() } }),
      401,
      'bad-signature',
    ],
    [
      'a request id changed after signing',
      () => ({ headers: { 'X-Obelisk-Request': randomUUID() } }),
      401,
      'bad-signature',
    ],
    ['a time 302 s ago', (ann) => ({ now: ann.sim.tick() - 302_000 }), 401, 'stale-request'],
    ['a time 302 s ahead', (ann) => ({ now: ann.sim.tick() + 302_000 }), 401, 'stale-request'],
    ["another owner's key", () => ({ owner: randomUUID() }), 403, 'wrong-owner'],
    ['the enrollment key', (ann) => ({ key: ann.sim.enrollKey }), 403, 'wrong-key'],
    ["a HUD's key on enroll", () => ({ route: 'enroll' }), 403, 'wrong-key'],
    ['a request id that is no UUID', () => ({ id: '7' }), 400, 'invalid'],
    ['a position that is none', () => ({ at: ['north'] }), 400, 'invalid'],
    ['no such sim', () => ({ sim: 'elsewhere' }), 404, 'not-found'],
  ])('with %s is refused, and nothing happens', async (_, options, status, error) => {
    const { ann } = await annInASim();
    expect(await ann.raw(GAIN, options(ann))).toMatchObject({ ok: false, status, error });
    expect((await ann.sheet()).xp).toBe(0);
  });

  test('from one sim is no good in another on the same server', async () => {
    const server = await testServer();
    const [one] = [await simOn(server, { id: 'one' }), await simOn(server, { id: 'two' })];
    expect(await (await one.player('Ann')).raw(GAIN, { sim: 'two' })).toMatchObject({ status: 401 });
  });
});

describe('a resend', () => {
  test('gets the first reply, even signed anew with a newer key, for 24 hours', async () => {
    const { sim, ann } = await annInASim();
    const id = randomUUID();
    const first = await ann.raw(ROLL, { id });
    expect(first.say).toContain('Ann rolls 10d1000');
    sim.skip(23 * 3600);
    await ann.enroll('hud');
    expect(await ann.raw(ROLL, { id })).toEqual(first);
    sim.skip(2 * 3600);
    expect((await ann.raw(ROLL, { id })).say).not.toBe(first.say);
  });

  test('of a refusal is refused again, though it would now be allowed', async () => {
    const { sim, ann } = await annInASim();
    await ann.do('gain-xp');
    const id = randomUUID();
    const first = await ann.raw(GAIN, { id });
    expect(first).toMatchObject({ status: 409, error: 'already-claimed' });
    sim.skip(20 * 3600);
    expect(await ann.raw(GAIN, { id })).toEqual(first);
    await ann.do('gain-xp');
  });

  test('with another body is refused', async () => {
    const { ann } = await annInASim();
    const id = randomUUID();
    await ann.raw(ROLL, { id });
    expect(await ann.raw(GAIN, { id })).toMatchObject({ status: 409, error: 'request-reused' });
  });

  test('of an enrollment gets the same key, and a new enrollment a new one', async () => {
    const { sim, ann } = await annInASim();
    const enroll = (id) => ann.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey, id });
    const id = randomUUID();
    const first = await enroll(id);
    expect(await enroll(id)).toEqual(first);
    expect((await enroll(randomUUID())).key).not.toBe(first.key);
  });

  test("is told from another owner's request with the same id", async () => {
    const { sim, ann } = await annInASim();
    const bo = await sim.player('Bo');
    const id = randomUUID();
    await ann.raw(GAIN, { id });
    await bo.raw(GAIN, { id });
    expect((await bo.sheet()).xp).toBe(1);
  });
});

describe('keys', () => {
  test('after a rotation the old enrollment key works until it is revoked, and the HUDs it enrolled after that', async () => {
    const { sim, ann } = await annInASim();
    const old = sim.enrollKey;
    const { enrollKey } = await sim.must('POST', '/keys/rotate');
    const enroll = (key) => ann.raw({ kind: 'hud' }, { route: 'enroll', key });
    expect((await sim.get('/scripts')).scripts['obelisk-giver.lsl']).toContain(enrollKey.secret);
    expect((await enroll(old)).ok).toBe(true);
    await sim.must('POST', `/keys/${old.key}/revoke`);
    expect(await enroll(old)).toMatchObject({ status: 401, error: 'revoked-key' });
    expect((await enroll(enrollKey)).ok).toBe(true);
    await ann.do('sync');
    await sim.must('POST', `/keys/${old.key}/revoke`, { enrolled: true });
    expect(await ann.refused('sync')).toBe('revoked-key');
    expect(JSON.stringify(await sim.get('/keys'))).not.toContain(enrollKey.secret);
  });

  test("a Stone cannot send a HUD's commands, nor a HUD a Stone's or the staff's", async () => {
    const { ann } = await annInASim();
    const stone = await ann.stone();
    expect(await stone.raw({ ...GAIN, actor: ann.avatar })).toMatchObject({ status: 403, error: 'wrong-key' });
    expect(await ann.raw({ command: 'place-stone' })).toMatchObject({ status: 403, error: 'wrong-key' });
    expect(await ann.raw({ command: 'correct', target: ann.id, fields: { xp: 99 } })).toMatchObject({ status: 403 });
    expect((await ann.sheet()).xp).toBe(0);
  });

  test('the enrollment key is not enough to become staff, even as the avatar of a paired HUD', async () => {
    const { sim, ann } = await annInASim();
    await ann.pair();
    expect(await ann.menu()).toContain('Staff');
    const impostor = await new Device(sim, ann.avatar, ann.at).enroll('hud');
    expect(await impostor.menu()).not.toContain('Staff');
    expect(await impostor.refused('pair', { code: '000000000000' })).toBe('bad-code');
  });
});

describe('limits', () => {
  test('a noisy HUD is told when to try again, and holds up nobody else', async () => {
    const { sim, ann } = await annInASim();
    const bo = await sim.player('Bo');
    await sim.staff('PATCH', '/settings', { requestsPerMinute: 10 });
    for (let count = 0; count < 10; count++) await ann.do('sync');
    const refused = await ann.raw(GAIN);
    expect(refused).toMatchObject({ status: 429, error: 'too-fast', retry: 6 });
    await bo.do('gain-xp');
    sim.skip(refused.retry);
    await ann.do('gain-xp');
  });

  test('enrollments are counted by owner', async () => {
    const sim = await practiceSim({ enrollmentsPerHour: 2 });
    const ann = await (await sim.avatar()).enroll('hud');
    expect(await ann.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey })).toMatchObject({ status: 429 });
    await sim.avatar();
  });

  test.each([
    ['not JSON', '{"command":', 400, 'body'],
    ['no object', '[]', 400, 'body'],
    ['no command', {}, 400, 'command'],
    ['an unknown command', { command: 'fly' }, 400, 'fly'],
    ['a missing field', { command: 'attack' }, 400, 'target'],
    ['a field of the wrong type', { command: 'sync', posted: 'yes' }, 400, 'posted'],
    ['too many dice', { command: 'roll-dice', notation: '999999d6' }, 400, '999999d6'],
    ['deep nesting', `{"command":"sync","x":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400, 'nested'],
    ['a large body', { command: 'sync', x: 'x'.repeat(20_000) }, 413, '16384'],
  ])('%s is refused, naming the cause', async (_, body, status, cause) => {
    const { ann } = await annInASim();
    expect(await ann.raw(body)).toMatchObject({ ok: false, status, message: expect.stringContaining(cause) });
  });
});

test('a poll with no news writes nothing, until the wearer moves or three minutes pass', async () => {
  const { sim, ann } = await annInASim();
  const writes = () => sim.server.host.sim(sim.id).sql.all('SELECT total_changes() AS n')[0].n;
  const wrote = async (act) => {
    const before = writes();
    await act();
    return writes() - before;
  };
  expect(await wrote(() => sim.wait(60))).toBe(0);
  expect(await wrote(() => ann.moveTo([128.3, 128, 20]))).toBe(0);
  expect(await wrote(() => ann.moveTo([140, 128, 20]))).toBe(1);
  expect(await wrote(() => sim.wait(179))).toBe(0);
  expect(await wrote(() => sim.wait(1))).toBe(1);
});

test('moves from a region that the sim does not list are refused', async () => {
  const { ann } = await annInASim({ regions: ['mhirdrun'] });
  await ann.moveTo([1, 1, 1], 'Sandbox');
  expect(await ann.refused('gain-xp')).toBe('outside-sim');
  await ann.moveTo([1, 1, 1], 'Mhirdrun');
  await ann.do('gain-xp');
});
