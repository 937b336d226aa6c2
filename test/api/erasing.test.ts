import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { personalData } from '../../src/sim/people/personal-data.ts';
import { staffRequest } from '../support/client.ts';
import { Player, practiceSim, simOn, testServer } from '../support/sim.ts';

const erase = (sim, avatar) => sim.staff('DELETE', `/people/${avatar}`);

test('no name, former name, username or UUID is left in the file or its log', async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-erase-'));
  const server = await testServer({ data });
  onTestFinished(() => {
    server.host.close();
    rmSync(data, { recursive: true });
  });
  const sim = await simOn(server);
  const [ann, bo] = [await sim.player('Zephyrine Quill'), await sim.player('Bo')];
  const [old] = (await sim.get('/characters?q=Zeph')).items;
  await bo.type('attack');
  await bo.raw({ command: 'attack', target: ann.id }, { id: '11111111-1111-4111-8111-111111111111' });
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'void', reason: 'A slip' });
  await ann.set({ name: 'Xanthippe', xp: 3, reason: 'Xanthippe asked' });
  await ann.do('rename-character', { name: 'Ygraine' });
  await ann.do('call-staff', { text: 'I am Ygraine' });
  await sim.must('POST', `/people/${bo.avatar}/alts`, { avatar: ann.avatar });
  const keyed = staffRequest(server.token, 'PATCH', `/api/sims/test/characters/${ann.id}`, { hp: 2 });
  keyed.headers.set('idempotency-key', 'once');
  await sim.fetch(keyed);
  // As 0.1.0 stored them.
  const { sql } = server.host.sim('test');
  sql.run("INSERT INTO lines (recipient, mode, text, at) VALUES (?, 'tell', 'Xanthippe raided you.', 0)", [bo.avatar]);
  await sim.staff('PUT', `/people/${ann.avatar}/ban`, { reason: 'Ygraine cheated' });

  const traces = ['Zephyrine', 'Xanthippe', 'Ygraine', old.username, ann.avatar.slice(9)];
  const files = () => readdirSync(join(data, 'sims')).filter((name) => name.startsWith('test.sqlite'));
  const left = () =>
    traces.filter((trace) =>
      files().some((name) =>
        readFileSync(join(data, 'sims', name), 'latin1')
          .toLowerCase()
          .includes(trace.toLowerCase()),
      ),
    );
  expect(left()).toEqual(traces);
  expect((await erase(sim, ann.avatar)).body).toEqual({ ok: true, mentions: [] });
  expect(left()).toEqual([]);
  const again = await bo.raw({ command: 'attack', target: ann.id }, { id: '11111111-1111-4111-8111-111111111111' });
  expect([again.ok, (await sim.get('/fights')).items.length]).toEqual([true, 1]);
});

test('a read that is open while someone is erased only delays the emptying of the log', async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-erase-'));
  const sim = await simOn(await testServer({ data }));
  const path = join(data, 'sims', 'test.sqlite');
  const reader = openDatabase(path, { readonly: true });
  onTestFinished(() => {
    reader.close();
    sim.server.host.close();
    rmSync(data, { recursive: true });
  });
  const ann = await sim.player('Zephyrine');
  const left = () => [path, `${path}-wal`].some((file) => readFileSync(file).includes('Zephyrine'));
  reader.exec('BEGIN').prepare('SELECT * FROM characters').all();
  expect([(await erase(sim, ann.avatar)).status, left()]).toEqual([200, true]);
  reader.exec('COMMIT');
  await expect.poll(left, { timeout: 20_000 }).toBe(false);
});

test("a name inside another word stays, and others' whole-word mentions are listed for staff to edit", async () => {
  const sim = await practiceSim();
  const [ros, bo, cy] = [await sim.player('Ros'), await sim.player('Bo'), await sim.player('Cy')];
  await bo.set({ xp: 3, reason: 'The Rosewood quest' });
  await bo.do('call-staff', { text: 'ROS’s guard is stuck' });
  await sim.must('PUT', '/factions/band', { name: 'Band of Ros' });
  await sim.must('PUT', `/people/${cy.avatar}/ban`, { reason: 'Harassed Ros' });
  const { mentions } = (await erase(sim, ros.avatar)).body;
  expect((await sim.get(`/ledger?thing=xp&holder=${bo.id}`)).items[0].reason).toBe('Correction: The Rosewood quest');
  expect(JSON.stringify(mentions)).not.toContain('Rosewood');
  const having = (text) => mentions.find((mention) => mention.text.endsWith(text) && !mention.text.startsWith('Name:'));
  expect(having('Harassed Ros').where.toSorted()).toEqual(["A ban's reason", "A person's history", 'The audit log']);
  expect(having('Band of Ros').editable).toBe(false);

  await sim.must('PUT', `/mentions/${having('Harassed Ros').id}`, { text: 'Harassed a player' });
  await sim.must('PUT', `/mentions/${having('is stuck').id}`, { text: 'Bo calls for staff: a guard is stuck' });
  await sim.must('DELETE', `/mentions/${having('Band of Ros').id}`);
  await bo.set({ name: 'Bodil' });
  expect((await sim.get(`/people/${cy.avatar}`)).banned).toBe('Harassed a player');
  expect((await sim.get('/queue')).items[0].text).toBe('Bodil calls for staff: a guard is stuck');
  expect((await sim.get('/mentions')).items).toMatchObject([{ where: ['The audit log'], text: 'Name: Band of Ros' }]);
});

test("a name in a class's About or in a sheet's Race is listed, and goes from the erased person's own sheets", async () => {
  const sim = await practiceSim();
  const [zed] = [await sim.player('Zed', { race: 'Zed the Elder' }), await sim.player('Bo', { race: 'Spawn of Zed' })];
  await sim.must('PUT', '/catalog/classes/hermit', { name: 'Hermit', about: 'Made up by Zed' });
  expect((await erase(sim, zed.avatar)).body.mentions).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ text: 'Made up by Zed', where: ['The map, the factions or the house rules'] }),
      expect.objectContaining({ text: 'Spawn of Zed', where: ["A character's sheet"] }),
    ]),
  );
  expect(await sim.get('/export')).not.toContain('Zed the Elder');
});

test("an erased person's ban holds until its end, or until staff lift it by name", async () => {
  const sim = await practiceSim();
  const players = [await sim.player('Ann'), await sim.player('Bo'), await sim.player('Cy')];
  const [ann, bo] = players;
  const until = new Date(sim.server.clock.now + 3600_000).toISOString();
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  await sim.must('PUT', `/people/${bo.avatar}/ban`, { reason: 'Griefing', until });
  for (const { avatar } of players) await erase(sim, avatar);
  const enrolling = (player) => player.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey });
  const errors = async () => (await Promise.all(players.map(enrolling))).map(({ error }) => error);
  expect(await errors()).toEqual(['banned', 'banned', undefined]);
  expect((await sim.get('/erased-bans')).items).toHaveLength(2);
  expect(await sim.get('/export')).not.toMatch(new RegExp(`${ann.avatar}|player0|Griefing`));
  sim.skip(3600);
  expect(await errors()).toEqual(['banned', undefined, undefined]);
  await sim.must('DELETE', '/people/Player0%20Resident/ban');
  expect(await errors()).toEqual([undefined, undefined, undefined]);
});

test('a module that declares what it holds is told whom to forget', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const told = [];
  personalData({ forget: (work, erased) => told.push([erased, work.character(erased.characters[0])?.name]) });
  await erase(sim, ann.avatar);
  expect(told).toEqual([[{ avatars: [ann.avatar, 'player0'], characters: [ann.id] }, 'Ann']]);
});

test('an imported player with no HUD can be banned, and erased', async () => {
  const sim = await practiceSim();
  await sim.must('POST', '/characters/import', 'avatar,name\nann.smith,Ann\nbo.smith,Bo');
  for (const name of ['ann.smith', 'Bo%20Smith']) await sim.must('PUT', `/people/${name}/ban`, { reason: 'Griefing' });
  expect((await sim.get('/people?q=ann')).items).toMatchObject([
    { username: 'ann.smith', banned: 'Griefing', characters: [{ name: 'Ann' }] },
  ]);
  const hud = Object.assign(new Player(sim, sim.newAvatar(), [1, 1, 1]), { username: 'Ann Smith' });
  expect(await hud.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey })).toMatchObject({ error: 'banned' });
  await sim.must('DELETE', '/people/ann.smith/ban');
  await hud.enroll('hud');
  expect((await erase(sim, 'bo.smith')).status).toBe(200);
  expect((await sim.get('/people')).items).toMatchObject([{ avatar: hud.avatar, characters: [{ name: 'Ann' }] }]);
  expect(await sim.get('/export')).not.toContain('bo.smith');
});

test("a banned player's page link does not open", async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const code = (await ann.do('my-page')).url.split('/').at(-1);
  await sim.staff('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  expect([401, 403]).toContain((await sim.staff('GET', '/player-page', undefined, code)).status);
});

test("a sheet's texts leave the journals too, and the fight still verifies", async () => {
  const sim = await practiceSim({ gatherSeconds: 0 });
  const texts = { bio: { name: 'Bio', most: 200 } };
  await sim.must('POST', '/games', { id: 'duel', name: 'Duel', template: 'opposed', only: true, texts });
  const ann = await sim.player('Ann', { stats: { attack: 3, defense: 2 }, bio: 'Private first' });
  const bo = await sim.player('Bo', { stats: { attack: 1, defense: 4 }, bio: 'Kept' });
  await ann.do('write-sheet', { field: 'bio', text: 'Private second' });
  await ann.do('attack', { target: bo.id });
  await ann.set({ bio: 'Private third' });
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Time' });
  const before = await sim.get(`/fights/${id}/record`);
  expect(JSON.stringify(before)).toContain('Private third');

  await erase(sim, ann.avatar);
  expect(await sim.get('/export')).not.toContain('Private ');
  const after = await sim.get(`/fights/${id}/record`);
  expect([after.head, JSON.stringify(after).includes('Private ')]).toEqual([before.head, false]);
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true, replayed: before.entries.length });
});
