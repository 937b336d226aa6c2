import { beforeAll, describe, expect, test } from 'vitest';
import { decisions } from '../../migrations/0015-decisions.ts';
import { staffRequest } from '../support/client.ts';
import { simOn, TestSim, testServer } from '../support/sim.ts';
import { duelIn, HOSTS, hack, serverOn } from './hosts.ts';

async function invite(sim, name, role) {
  const { id, code } = await sim.must('POST', '/staff', { name, role });
  return { id, code, token: (await sim.staff('POST', '/sign-in', undefined, code)).body.token };
}

async function bringIn(server, file, origin = undefined) {
  const response = await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', file, origin));
  expect(response.status).toBe(201);
  return response.json();
}

async function restore(sim, file) {
  expect((await sim.staff('DELETE', `?confirm=${sim.id}`)).status).toBe(200);
  return bringIn(sim.server, file);
}

const statusFor = async (sim, { token }, path = '') => (await sim.staff('GET', path, undefined, token)).status;

describe.each(HOSTS)('on %s', (kind) => {
  let server;
  beforeAll(async () => {
    server = await serverOn(kind);
  });

  test('an earlier backup lets back in nobody who was shut out since', async () => {
    const sim = await simOn(server, { id: 'shut-out', settings: { publicUrl: 'https://vale.example' } });
    const [ann, bob] = [await sim.player('Ann'), await sim.player('Bob')];
    const [dee, eve] = [await invite(sim, 'Dee', 'dm'), await invite(sim, 'Eve', 'admin')];
    const fay = await sim.must('POST', '/staff', { name: 'Fay', role: 'dm' });
    const file = await sim.get('/export');

    const newcomer = await sim.player('Cat');
    await sim.staff('POST', '/sign-in', undefined, fay.code);
    await sim.must('DELETE', `/staff/${dee.id}`);
    await sim.must('PATCH', `/staff/${eve.id}`, { role: 'dm' });
    await sim.must('POST', `/keys/${ann.key.key}/revoke`);
    await sim.must('POST', `/keys/${sim.enrollKey.key}/revoke`);
    for (const { avatar } of [bob, newcomer]) await sim.must('PUT', `/people/${avatar}/ban`, { reason: 'Griefing' });
    const { enrollKey } = await sim.get('/scripts');

    expect(await restore(sim, file)).toMatchObject({ upheld: { staff: ['Dee'], keys: 2, bans: 2 } });
    expect([await statusFor(sim, dee), await statusFor(sim, eve), await statusFor(sim, eve, '/audit')]).toEqual([
      401, 200, 403,
    ]);
    expect((await sim.staff('POST', '/sign-in', undefined, fay.code)).status).toBe(401);
    expect([await ann.refused('sync'), await bob.refused('sync')]).toEqual(['revoked-key', 'banned']);
    expect((await newcomer.raw({ kind: 'hud' }, { route: 'enroll', key: enrollKey })).error).toBe('banned');
    expect(await sim.get('/scripts')).toMatchObject({ enrollKey, address: 'https://vale.example' });
    expect(JSON.stringify((await sim.get('/audit')).items[0])).toMatch(/Restored the sim.*Still revoked: Dee/);
  });

  test('a write to the server that is sent again gets its first reply', async () => {
    const send = async (key, method, path, body) => {
      const request = staffRequest(server.token, method, path, body);
      request.headers.set('idempotency-key', key);
      const response = await server.fetch(request);
      return [response.status, await response.json()];
    };
    const twice = async (status, ...request) => {
      const [first, second] = await Promise.all([send(...request), send(...request)]);
      expect([first[0], second, await send(...request)]).toEqual([status, first, first]);
    };
    await twice(201, 'found', 'POST', '/api/sims', { id: 'once', name: 'Once' });
    expect((await send('found', 'POST', '/api/sims', { id: 'twice', name: 'Twice' }))[1].error).toBe('request-reused');
    const file = await server.exportOf('once');
    await twice(200, 'delete', 'DELETE', '/api/sims/once?confirm=once');
    await twice(201, 'import', 'POST', '/api/sims/import', file);
    await send('delete', 'DELETE', '/api/sims/once?confirm=once');
    expect(await server.ids()).toContain('once');
    expect((await send('another', 'POST', '/api/sims/import', file))[1].error).toBe('sim-exists');
  });

  test("the practice twin's links carry its sim's public address, whichever one staff came by", async () => {
    const sim = await simOn(server, { id: 'linked', practice: false });
    const dee = await invite(sim, 'Dee', 'dm');
    async function linkWith(publicUrl) {
      await sim.must('PATCH', '/settings', { publicUrl });
      const { id, token } = (await sim.staff('POST', '/practice-sim', undefined, dee.token)).body;
      return (await server.ask('POST', `/api/sims/${id}/practice/links`, undefined, token)).body.url;
    }
    expect(await linkWith('https://vale.example')).toMatch(/^https:\/\/vale.example\/#/);
    expect(await linkWith(null)).toContain(`${(await sim.get('')).address}/#`);
  });

  test('a DM who is revoked is out of the practice twin too, which goes with its sim', async () => {
    const sim = await simOn(server, { id: 'real', practice: false });
    const dee = await invite(sim, 'Dee', 'dm');
    const { token } = (await sim.staff('POST', '/practice-sim', undefined, dee.token)).body;
    const inTwin = async (method, path, body) =>
      (await server.ask(method, `/api/sims/real-practice${path}`, body, token)).status;
    expect(await inTwin('GET', '')).toBe(200);
    expect([await inTwin('POST', '/staff', { name: 'Me', role: 'dm' }), await inTwin('POST', '/pairing')]).toEqual([
      403, 403,
    ]);
    const eve = await invite(sim, 'Eve', 'dm');
    const evesToken = (await sim.staff('POST', '/practice-sim', undefined, eve.token)).body.token;
    const twin = new TestSim(server, 'real-practice');
    const codes = [];
    for (const guest of [token, evesToken])
      codes.push((await twin.staff('POST', '/practice/links', undefined, guest)).body.url.split('/').at(-1));
    twin.enrollKey = (await twin.staff('GET', '/scripts', undefined, token)).body.enrollKey;
    const wearer = await twin.player('Ann');
    await sim.must('DELETE', `/staff/${dee.id}`);
    const opens = async (code) => (await twin.staff('GET', '/practice-link/games', undefined, code)).status;
    expect(await Promise.all(codes.map(opens))).toEqual([401, 200]);
    expect((await wearer.raw({ kind: 'hud' }, { route: 'enroll', key: twin.enrollKey })).error).toBe('revoked-key');
    await wearer.do('sync');
    expect([await inTwin('GET', ''), await inTwin('GET', '/characters')]).toEqual([401, 401]);
    await sim.must('DELETE', '?confirm=real');
    expect(await server.ids()).not.toContain('real-practice');
  });
});

test.each(['this server', 'another'])('a fight restored on %s rolls new dice, and is heard', async (where) => {
  const sim = await simOn(await testServer());
  const { ann, zoe } = await duelIn(sim);
  const { id } = await sim.fight();
  const file = await sim.get('/export');
  const sealsOfAFight = async () => {
    await hack(sim, zoe, ann, 1);
    await hack(sim, ann, zoe, 1);
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
    const verdict = await sim.verify('fights', id);
    expect(verdict.holds).toBe(true);
    return verdict.seals;
  };
  const first = await sealsOfAFight();

  if (where === 'this server') await restore(sim, file);
  else {
    sim.server = await testServer({ clock: sim.server.clock });
    await bringIn(sim.server, file);
  }
  await sim.sync();
  const second = await sealsOfAFight();
  expect([first.length, second.length, second[0]]).toEqual([1, 2, first[0]]);
  for (const { told } of [ann, zoe]) expect(told.join('\n')).toContain(`sealed anew: ${second[1].slice(0, 16)}`);
});

test('the public address is in every script and link, until the sim goes to another server', async () => {
  const sim = await simOn(await testServer());
  const proxied = staffRequest(sim.server.token, 'GET', '/api/sims/test/scripts', undefined, 'http://proxy.example');
  proxied.headers.set('x-forwarded-proto', 'https');
  expect((await (await sim.fetch(proxied)).json()).address).toBe('https://proxy.example');

  await sim.must('PATCH', '/settings', { publicUrl: 'https://old.example/' });
  const ann = await sim.player('Ann');
  expect((await sim.get('/scripts')).scripts['obelisk-link.lsl']).toContain('"https://old.example"');
  expect((await sim.must('POST', '/staff', { name: 'Dee', role: 'dm' })).url).toMatch(/^https:\/\/old.example\/#/);
  expect((await ann.do('my-page')).url).toMatch(/^https:\/\/old.example\/#/);

  const file = await sim.get('/export');
  for (const [origin, publicUrl] of [
    ['https://new.example', 'https://new.example'],
    ['http://localhost', null],
  ]) {
    sim.server = await testServer();
    expect((await bringIn(sim.server, file, origin)).notes).toContain('On the staff: Dee.');
    expect((await sim.get('/settings')).publicUrl).toBe(publicUrl);
  }
});

test('the copy that a move leaves gives out nothing, and lets its owner revoke', async () => {
  const sim = await simOn(await testServer());
  const [owner, admin] = [await invite(sim, 'Oda', 'owner'), await invite(sim, 'Eve', 'admin')];
  await sim.must('PUT', '/moved', { address: 'https://new.example' });
  for (const path of ['/scripts', '/export', '/characters', '/people'])
    expect([path, await statusFor(sim, owner, path)]).toEqual([path, 409]);
  expect((await sim.staff('GET', '/scripts')).status).toBe(409);
  expect((await sim.staff('DELETE', `/staff/${admin.id}`, undefined, owner.token)).status).toBe(200);
  expect([await statusFor(sim, admin), await statusFor(sim, owner, '/staff')]).toEqual([401, 200]);
});

test('a sim that comes back from another server keeps the changes made there', async () => {
  const sim = await simOn(await testServer());
  const home = sim.server;
  const ann = await sim.player('Ann');
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  await sim.must('PUT', '/moved', { address: 'https://new.example', hold: true });
  const away = await testServer({ clock: home.clock });
  await bringIn(away, await sim.get('/export'));
  sim.server = away;
  await sim.must('DELETE', `/people/${ann.avatar}/ban`);
  const file = await sim.get('/export');
  sim.server = home;
  await restore(sim, file);
  await ann.do('sync');
});

describe.each(['a trial copy on another server', 'an older backup on this one'])('after %s', (detour) => {
  test('the newest file is restored as it is, but for what was withdrawn after it', async () => {
    const discordOrigin = 'http://discord.invalid';
    const sim = await simOn(await testServer({ discordOrigin }));
    const home = sim.server;
    const [ann, bob, cat] = [await sim.player('Ann'), await sim.player('Bob'), await sim.player('Cat')];
    const [dee, eve] = [await invite(sim, 'Dee', 'dm'), await invite(sim, 'Eve', 'dm')];
    await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
    const older = await sim.get('/export');
    const trying = detour.includes('trial');
    const away = trying ? await testServer({ discordOrigin, clock: home.clock }) : home;
    if (trying) {
      sim.server = away;
      await bringIn(away, older);
      // What was only tried there is no part of the sim.
      await sim.must('DELETE', `/staff/${dee.id}`);
      await sim.must('DELETE', `/people/${cat.avatar}`);
      sim.server = home;
    }

    await sim.must('DELETE', `/people/${ann.avatar}/ban`);
    await sim.must('PATCH', `/staff/${dee.id}`, { role: 'admin' });
    await sim.must('PUT', '/discord/news', { url: `${discordOrigin}/news`, events: ['call'] });
    const fay = await sim.must('POST', '/staff', { name: 'Fay', role: 'dm' });
    const { enrollKey } = await sim.must('POST', '/keys/rotate');
    const newest = await sim.get('/export');
    sim.server = away;
    await sim.must('PUT', `/people/${bob.avatar}/ban`, { reason: 'Griefing' });
    await sim.must('DELETE', `/staff/${eve.id}`);
    if (!trying) await restore(sim, older);

    expect(await restore(sim, newest)).toMatchObject({ upheld: { staff: ['Eve'], keys: 0, bans: 1, erased: 0 } });
    for (const player of [ann, cat]) await player.do('sync');
    expect([await bob.refused('sync'), await statusFor(sim, dee, '/audit')]).toEqual(['banned', 200]);
    expect((await sim.get('/discord')).items).toMatchObject([{ id: 'news', waiting: 1 }]);
    expect((await sim.staff('POST', '/sign-in', undefined, fay.code)).status).toBe(200);
    expect((await sim.get('/scripts')).enrollKey).toEqual(enrollKey);
  });
});

test("a sim's revocations outlast another sim that has had its id meanwhile", async () => {
  const sim = await simOn(await testServer());
  const dee = await invite(sim, 'Dee', 'dm');
  const file = await sim.get('/export');
  await sim.must('DELETE', `/staff/${dee.id}`);
  await sim.must('DELETE', '?confirm=test');
  await simOn(sim.server);
  expect(await restore(sim, file)).toMatchObject({ upheld: { staff: ['Dee'] } });
});

test('what 0.2.0 noted of a sim that it deleted is upheld', async () => {
  const sim = await simOn(await testServer());
  const [ann, dee] = [await sim.player('Ann'), await invite(sim, 'Dee', 'dm')];
  const file = await sim.get('/export');
  const { enrollKeys } = sim.server.host.shelf.standing('test');
  const server = await testServer({ clock: sim.server.clock });
  const note = {
    ...{ at: sim.tick(), moved: null, publicUrl: null, lastLine: 0, enrollKeys, currentEnrollKey: enrollKeys[0].id },
    ...{ revoked: { staff: [dee.id], keys: [] }, staff: [], tickets: [], erased: [], hooks: [], posts: [] },
    bans: [{ avatar: ann.avatar, reason: 'Griefing', until: null }],
  };
  server.host.notes.set('standing-test', note, sim.tick() + 1000);
  expect(await bringIn(server, file)).toMatchObject({ upheld: { staff: ['Dee'], bans: 1 } });
});

test('what was withdrawn under 0.2.0 has its date after the upgrade', async () => {
  const sim = await simOn(await testServer());
  const [dee, eve, fay] = [
    await invite(sim, 'Dee', 'dm'),
    await invite(sim, 'Eve', 'admin'),
    await invite(sim, 'Fay', 'dm'),
  ];
  const file = await sim.get('/export');
  await sim.must('DELETE', `/staff/${dee.id}`);
  await sim.must('PATCH', `/staff/${eve.id}`, { role: 'dm' });
  await sim.staff('POST', '/sign-out', undefined, fay.token);
  const { sql } = sim.server.host.sim('test');
  sql.run('DROP TABLE decisions');
  sql.run("DELETE FROM meta WHERE key = 'identity'");
  for (const statement of decisions) sql.run(statement);
  await restore(sim, file);
  expect([await statusFor(sim, dee), await statusFor(sim, eve, '/audit'), await statusFor(sim, fay)]).toEqual([
    401, 403, 401,
  ]);
});

test('a backup from before a move does not make the old copy live again', async () => {
  const sim = await simOn(await testServer());
  const ann = await sim.player('Ann');
  const file = await sim.get('/export');
  await sim.must('PUT', '/moved', { address: 'https://new.example' });
  await restore(sim, file);
  expect(await ann.refused('sync')).toBe('moved');
});

test('revoking the newest enrollment key never brings back an older one', async () => {
  const sim = await simOn(await testServer());
  const { enrollKey: second } = await sim.must('POST', '/keys/rotate');
  await sim.must('POST', `/keys/${second.key}/revoke`);
  const { enrollKey } = await sim.get('/scripts');
  expect([sim.enrollKey.key, second.key]).not.toContain(enrollKey.key);
  sim.enrollKey = enrollKey;
  await sim.player('Ann');
});
