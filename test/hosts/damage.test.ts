import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { upkeep } from '../../src/hosts/node/upkeep.ts';
import { staffRequest } from '../support/client.ts';
import { START, simOn, testServer } from '../support/sim.ts';
import { duelIn, hack, scratch } from './hosts.ts';
import { obelisk, serve } from './program.ts';

const DAY = 86_400_000;

function spoilPageOf(table) {
  return (path) => {
    const database = openDatabase(path);
    const page = database.prepare('SELECT rootpage FROM sqlite_master WHERE name = ?').pluck().get(table);
    const size = database.pragma('page_size', { simple: true });
    database.close();
    const file = openSync(path, 'r+');
    writeSync(file, Buffer.alloc(size, 0xa5), 0, size, (page - 1) * size);
    closeSync(file);
  };
}

function garbleSheet(path) {
  const database = openDatabase(path);
  database.exec("UPDATE characters SET sheet = '{' || sheet");
  database.close();
}

const cutInHalf = (path) => truncateSync(path, Math.floor(statSync(path).size / 2));

/** Both sims have a backup, after which Vale's one DM is revoked and the server stops. */
async function stopped() {
  const data = scratch();
  const server = await testServer({ data });
  const vale = await simOn(server, { id: 'vale', practice: false });
  const dale = await simOn(server, { id: 'dale', practice: false });
  await vale.player('Ann');
  const { id } = await vale.must('POST', '/staff', { name: 'Dee', role: 'dm' });
  await upkeep(server.host, data, () => {}, START);
  await vale.must('DELETE', `/staff/${id}`);
  server.host.close();
  return { data, clock: server.clock, vale, dale, path: join(data, 'sims', 'vale.sqlite') };
}

async function restarted({ data, clock }, options = {}) {
  const server = await testServer({ data, clock, ...options });
  onTestFinished(server.host.close);
  return server;
}

test.each([
  ['cut in half', cutInHalf, false],
  ['emptied', (path) => truncateSync(path), false],
  ['written over', (path) => writeFileSync(path, 'Not what it should be.'.repeat(100)), false],
  ['deleted', rmSync, false],
  ['replaced by another sim', (path) => cpSync(join(path, '..', 'dale.sqlite'), path), false],
  ['damaged in one page', spoilPageOf('characters'), true],
  ['garbled in one row', garbleSheet, true],
])('a sim whose file is %s harms no other, keeps its last backup, and is restored', async (_, damage, serving) => {
  const { data, clock, vale, dale, path } = await stopped();
  damage(path);
  const server = await restarted({ data, clock });
  vale.server = dale.server = server;
  const ask = (method, url) => server.fetch(staffRequest(server.token, method, url));

  // Days of backups, as the other sim would have left them.
  for (let days = 1; days <= 16; days++) await upkeep(server.host, data, () => {}, START + days * DAY);
  const backups = readdirSync(join(data, 'backups'), { recursive: true });
  expect(backups.filter((name) => name.includes('vale'))).toEqual([join('2026-03-02', 'vale.ndjson.gz')]);
  expect(backups.filter((name) => name.includes('dale'))).toHaveLength(14);
  await dale.player('Bob');
  expect((await ask('GET', '/api/sims/vale')).status).toBe(serving ? 200 : 503);
  expect((await (await ask('GET', '/api/server')).json()).damaged).toMatchObject([
    { id: 'vale', serving, lastBackup: '2026-03-02' },
  ]);

  const founding = staffRequest(server.token, 'POST', '/api/sims', { id: 'vale', name: 'Anew' });
  expect((await server.fetch(founding)).status).toBe(409);
  expect((await dale.staff('POST', '/restore')).body.error).toBe('not-damaged');
  expect((await ask('POST', '/api/sims/vlae/restore')).status).toBe(404);
  expect(await vale.must('POST', '/restore')).toMatchObject({ upheld: { staff: ['Dee'] }, staff: [] });
  expect((await vale.get('/characters')).items).toMatchObject([{ name: 'Ann' }]);
  expect((await (await ask('POST', '/api/server/check')).json()).damaged).toEqual([]);
  if (damage !== rmSync) expect(readdirSync(join(data, 'damaged'))[0]).toMatch(/^vale-\d+\.sqlite$/);
});

test("a copy left beside a sim's file is named, and never takes the place of that sim's backup", async () => {
  const { path, ...folder } = await stopped();
  const [copy, backup] = [
    path.replace('vale.', 'vale-old.'),
    join(folder.data, 'backups', '2026-03-02', 'vale.ndjson.gz'),
  ];
  const before = readFileSync(backup);
  cpSync(path, copy);
  const { host } = await restarted(folder);
  await upkeep(host, folder.data, () => {}, START);
  expect(readFileSync(backup).equals(before)).toBe(true);
  expect(host.shelf.damaged()).toMatchObject([{ id: 'vale-old', problem: expect.stringContaining('copy of "vale"') }]);
  rmSync(copy);
  expect(host.shelf.ids().sort()).toEqual(['dale', 'vale']);
});

test('a file whose damage is met by its alarm is closed again', async () => {
  const { path, ...folder } = await stopped();
  spoilPageOf('outbox')(path);
  const { host } = await restarted(folder, { fair: true });
  expect(host.shelf.damaged()).toEqual([{ id: 'vale', problem: 'its file is cut off or garbled', serving: false }]);
  // SQLite removes it with the last connection.
  expect(existsSync(`${path}-wal`)).toBe(false);
});

// Root may write any file.
test.skipIf(process.getuid?.() === 0)('a file that may not be written is named, and serves once it may', async () => {
  const { path, ...folder } = await stopped();
  chmodSync(path, 0o400);
  const { host } = await restarted(folder);
  expect(host.shelf.damaged()).toMatchObject([{ id: 'vale', problem: expect.stringContaining('chown') }]);
  chmodSync(path, 0o600);
  await host.shelf.check('vale');
  expect(host.shelf.damaged()).toEqual([]);
});

test('a garbled Discord channel is found, and a restore does not bring the garbling along', async () => {
  const data = scratch();
  const discordOrigin = 'http://discord.invalid';
  const vale = await simOn(await testServer({ data, discordOrigin }), { id: 'vale' });
  await vale.must('PUT', '/discord/news', { url: `${discordOrigin}/news`, events: ['call'] });
  await upkeep(vale.server.host, data, () => {}, START);
  vale.server.host.close();
  openDatabase(join(data, 'sims', 'vale.sqlite'))
    .exec("UPDATE hooks SET topics = '{' || topics")
    .close();
  vale.server = await restarted({ data, clock: vale.server.clock });
  await upkeep(vale.server.host, data, () => {}, START);
  await vale.must('POST', '/restore');
  expect((await vale.get('/discord')).items).toMatchObject([{ id: 'news', events: ['call'] }]);
});

test('after a power cut, a restore keeps the last revocation, and a copy that had moved stays moved', async () => {
  const data = scratch();
  const vale = await simOn(await testServer({ data }), { id: 'vale' });
  onTestFinished(vale.server.host.close);
  const { id } = await vale.must('POST', '/staff', { name: 'Dee', role: 'dm' });
  await upkeep(vale.server.host, data, () => {}, START);
  await vale.must('DELETE', `/staff/${id}`);
  await vale.must('PUT', '/moved', { address: 'https://new.example' });

  const after = scratch();
  for (const folder of ['notes', 'backups']) cpSync(join(data, folder), join(after, folder), { recursive: true });
  vale.server = await restarted({ data: after, clock: vale.server.clock });
  expect(await vale.must('POST', '/restore')).toMatchObject({ upheld: { staff: ['Dee'] } });
  expect((await vale.staff('GET', '/scripts')).body.error).toBe('moved');
});

test('commits ask macOS to empty the cache of the drive', async () => {
  const { host } = await restarted(await stopped());
  expect(host.sim('vale').sql.all('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
});

const lastBackupOn = async ({ fetch, token }) =>
  (await (await fetch(staffRequest(token, 'GET', '/api/server'))).json()).damaged[0].lastBackup;

test('the backup that is offered is the newest whole one, and no other is restored', async () => {
  const { path, vale, ...folder } = await stopped();
  const running = await testServer(folder);
  await upkeep(running.host, folder.data, () => {}, START + DAY);
  running.host.close();
  for (const file of [path, join(folder.data, 'backups', '2026-03-03', 'vale.ndjson.gz')]) cutInHalf(file);
  vale.server = await restarted(folder);
  expect(await lastBackupOn(vale.server)).toBe('2026-03-02');
  expect((await vale.staff('POST', '/restore?day=2026-03-03')).body.message).toContain('is of 2026-03-02');
  await vale.must('POST', '/restore?day=2026-03-02');
});

test.for([false, true])('a deleted sim does not come back as a new one of its id (backed up: %s)', async (saved) => {
  const { path, vale, ...folder } = await stopped();
  vale.server = await testServer(folder);
  await vale.must('DELETE', '?confirm=vale');
  await (await simOn(vale.server, { id: 'vale' })).player('Newcomer');
  if (saved) await upkeep(vale.server.host, folder.data, () => {}, START);
  vale.server.host.close();
  cutInHalf(path);
  vale.server = await restarted(folder);
  expect(await lastBackupOn(vale.server)).toBe(saved ? '2026-03-02' : null);
  expect((await vale.staff('POST', '/restore')).body.error).toBe(saved ? undefined : 'no-backup');
  if (saved) expect((await vale.get('/characters')).items).toMatchObject([{ name: 'Newcomer' }]);
  expect(readdirSync(join(folder.data, 'backups', '2026-03-02')).join()).toMatch(/vale\.deleted-\d+\.ndjson\.gz/);
});

test.for([
  ['a page', spoilPageOf('characters'), '/characters'],
  [
    'a row',
    (path) => openDatabase(path).exec("UPDATE meta SET value = '{' WHERE key = 'settings'").close(),
    '/settings',
  ],
])('a request that meets damage in %s says so, and what to do', async ([, damage, route]) => {
  const { path, ...folder } = await stopped();
  damage(path);
  const { fetch, token } = await restarted(folder, { report() {} });
  const response = await fetch(staffRequest(token, 'GET', `/api/sims/vale${route}`));
  expect([response.status, (await response.json()).message]).toEqual([
    503,
    expect.stringContaining('obelisk restore vale'),
  ]);
});

test('an old file that is put back by hand rolls no published seed again, even after a power cut', async () => {
  const data = scratch();
  const sim = await simOn(await testServer({ data }));
  const { clock } = sim.server;
  const { ann, zoe } = await duelIn(sim);
  const { id } = await sim.fight();
  sim.server.host.close();
  const after = scratch();
  cpSync(join(data, 'sims'), join(after, 'sims'), { recursive: true });

  // An ordinary restart changes no seed. The players themselves end the fight, so staff have changed nothing.
  sim.server = await restarted({ data, clock });
  await sim.dice(6, 6);
  await zoe.do('run-away');
  const { seals } = await sim.verify('fights', id);
  expect(seals).toHaveLength(1);

  cpSync(join(data, 'notes'), join(after, 'notes'), { recursive: true });
  sim.server = await restarted({ data: after, clock });
  await hack(sim, zoe, ann, 1);
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true, seals: [seals[0], expect.any(String)] });
});

test('an old file that is put back by hand lets back in nobody who was banned, and is taken in once', async () => {
  const { path, vale, ...folder } = await stopped();
  const old = readFileSync(path);
  vale.server = await testServer(folder);
  const [{ avatar }] = (await vale.get('/people')).items;
  await vale.must('PUT', `/people/${avatar}/ban`, { reason: 'Griefing' });
  vale.server.host.close();
  writeFileSync(path, old);
  for (let starts = 0; starts < 2; starts++) {
    vale.server = await testServer(folder);
    expect((await vale.get(`/people/${avatar}`)).banned).toBe('Griefing');
    expect((await vale.get('/audit')).items.filter(({ action }) => action === 'Restored the sim')).toHaveLength(1);
    vale.server.host.close();
  }
});

test('the doctor signs for a sim that has not moved, and a replacement leaves the practice twin', async () => {
  const { data, clock, vale, dale } = await stopped();
  vale.server = dale.server = await testServer({ data, clock });
  await vale.must('PUT', '/moved', { address: 'https://new.example' });
  await dale.staff('POST', '/practice-sim');
  vale.server.host.close();
  await serve(data);
  expect(await obelisk(['doctor', '--data', data])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/"vale" has moved.*signed for "dale" arrived whole/s),
  });
  const backup = join(data, 'backups', '2026-03-02', 'dale.ndjson.gz');
  expect((await obelisk(['import', backup, '--replace', '--data', data])).code).toBe(0);
  expect(readdirSync(join(data, 'sims'))).toContain('dale-practice.sqlite');
});

test('the log and the doctor name a damaged sim, and the command line restores it', async () => {
  const { data, path } = await stopped();
  cutInHalf(path);
  const { shows } = await serve(data);
  expect(await shows('stderr', 'sim-damaged')).toContain('"sim":"vale"');
  expect(await obelisk(['doctor', '--data', data])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('signed for "dale" arrived whole'),
    stderr: expect.stringMatching(/"vale" is damaged.*obelisk restore vale.*2026-03-02/),
  });
  expect(await obelisk(['restore', 'vale', '--data', data])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Still revoked: Dee.'),
  });
});

test('a daily backup that fails is reported until one succeeds', async () => {
  const folder = await stopped();
  const server = await restarted(folder);
  const blocked = join(folder.data, 'backups', '2026-03-03');
  const unsavedAfterUpkeep = async () => {
    await upkeep(server.host, folder.data, () => {}, START + DAY);
    return (await (await server.fetch(staffRequest(server.token, 'GET', '/api/server'))).json()).unsaved;
  };
  writeFileSync(blocked, 'A file, where the folder should go');
  expect((await unsavedAfterUpkeep()).map(({ id }) => id).sort()).toEqual(['dale', 'vale']);
  rmSync(blocked);
  expect(await unsavedAfterUpkeep()).toEqual([]);
});
