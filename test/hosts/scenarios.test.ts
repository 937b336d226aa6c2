import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { signedRequest } from '../support/client.ts';
import { simOn } from '../support/sim.ts';
import { duelIn, HOSTS, hack, serverOn, ZOE } from './hosts.ts';

describe.each(HOSTS)('on %s', (kind) => {
  let server;
  let sims = 0;
  const newSim = () => simOn(server, { id: `sim-${++sims}` });
  const skip = async (sim, seconds) =>
    sim.must('POST', '/practice/clock', { now: new Date((await sim.get('')).now + seconds * 1000).toISOString() });

  beforeAll(async () => {
    server = await serverOn(kind);
  });

  test('a whole fight is played round a Stone, and its record holds', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    await (await ann.stone()).do('place-stone');
    await ann.set({ hp: 3 });
    await hack(sim, zoe, ann, 8);
    await sim.dice(1, 1);
    await ann.do('last-gasp');
    await zoe.choose('unconscious');

    const { id, phase } = await sim.fight();
    expect([phase, (await ann.sheet()).condition]).toEqual(['ended', 'unconscious']);
    expect(sim.chat.join('\n')).toContain(`${ZOE} rolls Hack and Slash against Ann: 2d6 [5, 5]`);
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true, loadedDice: 7 });
  });

  test('undo takes a blow back whole', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    await hack(sim, zoe, ann, 6);
    expect((await ann.sheet()).hp).toBe(14);
    await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'A slip' });
    expect([(await ann.sheet()).hp, (await sim.fight()).turn]).toEqual([20, zoe.id]);
  });

  test('a deadline that is settled stays so, though the request that settled it is refused', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    await sim.dice(5, 5, 4);
    await zoe.do('hack-and-slash', { target: ann.id });
    const { id: prompt } = await zoe.prompt();
    await sim.staff('POST', '/practice/clock', { now: new Date(Date.now() + 200_000).toISOString() });
    const late = await zoe.send('choose', { prompt, picks: ['damage', 'guard'] });
    expect(late.error).toBe('stale-prompt');
    expect([await sim.prompts(), (await sim.fight()).turn, (await ann.sheet()).hp]).toEqual([[], ann.id, 16]);
  });

  test('a refusal rolls back what was done before it', async () => {
    const sim = await newSim();
    const csv = `avatar,name,hp\n${randomUUID()},Ann,3\n${randomUUID()},Bo,many\n`;
    expect((await sim.staff('POST', '/characters/import', csv)).status).toBe(400);
    expect((await sim.get('/characters')).items).toEqual([]);
  });

  test('one request sent five times at once is played once', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    const id = randomUUID();
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => zoe.raw({ command: 'pass' }, { id })));
    expect(replies).toEqual(Array(5).fill({ ...replies[0], status: 200 }));
    expect((await sim.fight()).turn).toBe(ann.id);
  });

  test('a table rolls, closes when left alone, and its record holds', async () => {
    const sim = await newSim();
    const gm = await sim.player('Gil', { ruleset: 'hope-and-fear' });
    const ann = await sim.player('Ann', { ruleset: 'hope-and-fear' });
    await gm.do('open-table');
    const { id } = await sim.table();
    await ann.do('join-table', { table: id });
    await sim.dice(3, 9);
    await ann.do('action-roll', { trait: 'agility', difficulty: 10 });
    expect(sim.chat.join('\n')).toContain('Success with Fear');
    await skip(sim, 7300);
    expect(await sim.verify('tables', id)).toMatchObject({ holds: true });
  });

  test('staff search, page, draw zones and erase', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    const names = async (query) => (await sim.get(`/characters?${query}`)).items.map(({ name }) => name);
    expect(await names(`q=${encodeURIComponent('ë "⚔')}`)).toEqual([ZOE]);
    expect(await names(`q=${'%25_'.repeat(50)}`)).toEqual([]);
    expect(await names(`limit=1&cursor=${(await sim.get('/characters?limit=1')).next}`)).toEqual(['Ann']);
    expect((await sim.get('/people?limit=1&cursor=1')).items).toHaveLength(1);
    await sim.must('PUT', '/zones/inn', { name: 'Inn', region: 'Mhirdrun', min: [0, 0, 0], max: [200.5, 200, 99] });

    const { id } = await sim.fight();
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
    expect((await sim.staff('DELETE', `/people/${zoe.avatar}`)).status).toBe(200);
    const file = await server.exportOf(sim.id);
    expect([file.includes('Zoë'), file.includes(zoe.avatar), file.includes(ann.avatar)]).toEqual([false, false, true]);
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
  });

  test("a roster is read in each of Excel's encodings", async () => {
    const sim = await newSim();
    for (const encoding of ['utf8', 'latin1', 'utf16le'])
      await sim.must('POST', '/characters/import', Buffer.from('avatar;name;Class\nzoe.smith;Zoë;Wizard', encoding));
    expect((await sim.get('/characters?q=ZOE')).items).toMatchObject([{ name: 'Zoë', class: 'wizard' }]);
  });

  test('every page that staff can read is there, and no staff route fails on an empty body', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    await sim.player('Gil', { ruleset: 'stonetop' }).then((gm) => gm.do('open-table'));
    await hack(sim, zoe, ann, 2);
    const catalog = (await sim.get('/schemas')).catalog[0].kind;
    const ids = {
      fights: (await sim.fight()).id,
      tables: (await sim.table()).id,
      characters: ann.id,
      holdings: ann.id,
      people: ann.avatar,
      references: 'wizard',
      catalog,
      games: (await sim.must('POST', '/games', { id: 'duel', name: 'Duel', template: 'opposed' })).id,
    };
    const filled = (path) =>
      path
        .replace('/references/:kind', '/references/classes')
        .replace('/catalog/:kind/:id', '/catalog/classes/wizard')
        .replace('/renames', '/renames?from=1&to=1')
        .replace(':sitting', '0123456789abcdef'.repeat(2))
        .replace(/:\w+/g, ids[path.split('/')[1]] ?? 'x');
    const forStaff = STAFF_ROUTES.filter(({ access }) => ['dm', 'admin', 'owner'].includes(access));
    for (const { path } of forStaff.filter(({ method }) => method === 'GET'))
      expect((await sim.staff('GET', filled(path))).status, path).toBe(path.endsWith('/record') ? 409 : 200);
    for (const { method, path } of forStaff.filter(({ method }) => method !== 'GET'))
      expect((await sim.staff(method, filled(path), {})).status, path).toBeLessThan(500);
  });

  test('hands out every script, with the address that was called', async () => {
    const { scripts } = await (await newSim()).get('/scripts');
    expect(Object.keys(scripts).sort()).toEqual(Object.keys(readScripts()).sort());
    expect(scripts['obelisk-link.lsl']).toContain('string ADDRESS = "http://localhost";');
    expect(scripts['obelisk-hud.lsl']).toBe(readScripts()['obelisk-hud.lsl']);
  });

  test('lists sims by their present names, refuses a taken id, and deletes only when told twice', async () => {
    const sim = await newSim();
    await sim.must('PATCH', '', { name: 'Renamed' });
    expect((await server.ask('GET', '/api/sims')).body.items[0]).toEqual({
      id: sim.id,
      name: 'Renamed',
      practice: true,
    });
    expect((await server.ask('POST', '/api/sims', { id: sim.id, name: 'Again' })).body.error).toBe('sim-exists');
    const { code } = await sim.must('POST', '/staff', { name: 'Its owner', role: 'owner' });
    const { token } = (await sim.staff('POST', '/sign-in', undefined, code)).body;
    expect((await sim.staff('DELETE', `?confirm=${sim.id}`, undefined, token)).status).toBe(403);
    expect((await sim.staff('DELETE', '?confirm=other')).status).toBe(400);
    expect((await sim.staff('DELETE', `?confirm=${sim.id}`)).status).toBe(200);
    expect([(await sim.staff('GET', '')).status, (await server.ids()).includes(sim.id)]).toEqual([404, false]);
    await simOn(server, { id: sim.id });
    expect((await sim.staff('GET', '', undefined, token)).status).toBe(401);
  });

  test('refuses an unknown sim, a bad signature and a body that is too large, and goes on', async () => {
    const sim = await newSim();
    const asked = { sim: sim.id, route: 'enroll', key: sim.enrollKey, owner: randomUUID(), body: { kind: 'hud' } };
    const status = async (changes) => (await server.fetch(signedRequest({ ...asked, ...changes }))).status;
    expect(await status({ sim: 'nowhere' })).toBe(404);
    expect(await status({ key: { ...sim.enrollKey, secret: 'wrong' } })).toBe(401);
    expect(await status({ body: 'x'.repeat(100_000) })).toBe(413);
    expect(await status({ encoding: 'hex' })).toBe(200);
    expect((await server.ask('GET', '/api/openapi.json')).body.paths).toHaveProperty(['/api/sims/import']);
  });

  test('a prompt outlives a restart', async () => {
    const sim = await newSim();
    const { ann, zoe } = await duelIn(sim);
    await sim.dice(5, 5, 4);
    await zoe.do('hack-and-slash', { target: ann.id });
    await server.close();
    server = sim.server = await serverOn(kind, server.data);
    await zoe.choose('damage', 'guard');
    expect((await ann.sheet()).hp).toBe(16);
  });
});
