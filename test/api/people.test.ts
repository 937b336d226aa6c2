import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

test("a new character has a Commoner's sheet but for what staff give, and an avatar's first is active", async () => {
  const sim = await practiceSim({ maxCharacters: 2 });
  const make = (fields) => sim.staff('POST', '/characters', { avatar: AVATAR, ...fields });
  const AVATAR = randomUUID();
  expect(await make({ name: 'Ann', stats: { str: 3 }, maxHp: 12, weapon: 'bow' })).toMatchObject({
    status: 201,
    body: {
      active: true,
      stats: { str: 3, dex: 0 },
      hp: 12,
      armor: 0,
      weapons: ['bow'],
      debilities: [],
      vulnerable: false,
      condition: 'well',
    },
  });
  expect((await make({ name: 'Bo' })).body.active).toBe(false);
  expect(await make({ name: 'Cy' })).toMatchObject({ status: 409, body: { error: 'too-many-characters' } });
});

test.each([
  [{ name: '' }, 'name'],
  [{ avatar: undefined }, 'avatar'],
  [{ avatar: '<>' }, 'avatar'],
  [{ ruleset: 'chess' }, 'ruleset'],
  [{ stats: { luck: 1 } }, 'luck'],
  [{ grit: '2d0' }, '2d0'],
  [{ weapon: 'laser' }, 'weapon'],
  [{ maxHp: 1.5 }, 'maxHp'],
  [{ hitPoints: 3 }, 'hitPoints'],
])('a character with %j is refused, naming the field, and nobody is added', async (fields, cause) => {
  const sim = await practiceSim();
  const reply = await sim.staff('POST', '/characters', { avatar: randomUUID(), name: 'Ann', ...fields });
  expect(reply).toMatchObject({ status: 400, body: { ok: false, message: expect.stringContaining(cause) } });
  expect((await sim.get('/people')).items).toEqual([]);
});

test('lists come newest first, a page at a time, and a search takes its text as text', async () => {
  const sim = await practiceSim();
  for (const name of ['100% Ann', 'Bo', "Cy'; --", 'Di_', 'Ulf']) await sim.player(name);
  const names = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await sim.get(`/characters?limit=2${cursor && `&cursor=${cursor}`}`);
    names.push(...page.items.map(({ name }) => name));
    cursor = page.next;
  }
  expect(names).toEqual(['Ulf', 'Di_', "Cy'; --", 'Bo', '100% Ann']);
  for (const q of ['%', '_', "'", 'ULF']) {
    expect(
      (await sim.get(`/characters?q=${encodeURIComponent(q)}`)).items.filter(({ name }) => !name.includes(q)).length,
      q,
    ).toBe(q === 'ULF' ? 1 : 0);
  }
  expect((await sim.get('/people?q=bo')).items).toMatchObject([{ characters: [{ name: 'Bo' }] }]);
});

test('every change of XP is in the ledger with its reason, and earned XP is in the daily activity', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { xp: 4 });
  await ann.do('gain-xp');
  await ann.set({ xp: 2, reason: 'Counted twice' });
  const { items } = await sim.get(`/ledger?thing=xp&holder=${ann.id}`);
  expect(items.map(({ amount }) => amount)).toEqual([-3, 1, 4]);
  expect(items[0].reason).toBe('Correction: Counted twice');
  expect((await sim.get('/activity?days=2')).items).toMatchObject([
    { day: '2026-03-02', players: 1, xp: 1 },
    { day: '2026-03-01', players: 0, xp: 0 },
  ]);
});

test('someone banned is told why, cannot enroll again, and plays on once it is lifted', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  expect(await ann.raw({ command: 'gain-xp' })).toMatchObject({
    status: 403,
    error: 'banned',
    message: expect.stringContaining('Griefing'),
  });
  expect(await ann.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey })).toMatchObject({ status: 403 });
  await sim.must('DELETE', `/people/${ann.avatar}/ban`);
  await ann.do('gain-xp');
});

test('a ban closes every route of a page that the player already has open', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const code = (await ann.do('my-page')).url.split('/').at(-1);
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  for (const [method, path, body] of [
    ['POST', '/characters', { game: 'stonetop', name: 'Second' }],
    ['GET', '/questions?game=stonetop'],
    ['GET', ''],
    ['GET', '/now'],
    ['GET', '/growth'],
    ['GET', '/standing-answers'],
  ])
    expect((await sim.staff(method, `/player-page${path}`, body, code)).body.error, path).toBe('banned');
});

test("a fight on a player's page says who won", async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  const code = (await bo.do('my-page')).url.split('/').at(-1);
  const fights = async () => (await sim.staff('GET', '/player-page', undefined, code)).body.characters[0].fights;
  await sim.dice(1, 1);
  await ann.do('attack', { target: bo.id });
  expect(await fights()).toMatchObject([{ winners: [] }]);
  await bo.do('ready');
  await ann.do('start');
  await bo.do('yield');
  await ann.choose('accept');
  expect(await fights()).toMatchObject([{ winners: ['Ann'] }]);
});

test("a player's link shows their own characters alone, for half an hour", async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  await sim.player('Bo');
  const code = (await ann.do('my-page')).url.split('/').at(-1);
  const open = (path) => sim.staff('GET', path, undefined, code);
  expect((await open('/player-page')).body.characters).toMatchObject([{ name: 'Ann' }]);
  expect([(await open('/characters')).status, (await open('/gm-page')).status]).toEqual([401, 401]);
  sim.skip(1801);
  expect((await open('/player-page')).status).toBe(401);
});

test.each([
  [{ turnSeconds: -1 }, 'turnSeconds'],
  [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
  [{ dailyXp: 2, turnSecs: 5 }, 'turnSecs'],
])('the settings %j are refused whole', async (settings, cause) => {
  const sim = await practiceSim();
  const before = await sim.get('/settings');
  expect(await sim.staff('PATCH', '/settings', settings)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(cause) },
  });
  expect(await sim.get('/settings')).toEqual(before);
});

test('those standing where a zone is drawn are in it at once, and have not just arrived', async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo', {}, [131, 128, 20])];
  const zone = { name: 'The Crag', region: 'Mhirdrun', min: [0, 0, 0], max: [130, 256, 100] };
  expect((await sim.staff('PUT', '/zones/crag', { ...zone, min: [200, 0, 0] })).status).toBe(400);
  await sim.staff('PUT', '/zones/crag', zone);
  expect(await ann.refused('attack', { target: bo.id })).toBe('too-far');
  await sim.staff('PUT', '/zones/crag', { ...zone, max: [140, 256, 100] });
  await ann.do('attack', { target: bo.id });
});
