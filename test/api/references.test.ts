import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { BUILD_FIELDS } from '../../src/store/characters.ts';
import { migrate } from '../../src/store/migrate.ts';
import { practiceSim } from '../support/sim.ts';

const INN = { name: 'The Inn', region: 'Mhirdrun', min: [120, 120, 0], max: [135, 135, 40] };
const SPELL = { stat: null, hit: { text: 'Zap.' } };
const names = async (sim, kind) => (await sim.get(`/references/${kind}`)).items;
const refusal = async (sim, ...request) => (await sim.staff(...request)).body.message;

describe('a reference', () => {
  test('takes the name that the panel shows, in any case and without accents', async () => {
    const sim = await practiceSim();
    await sim.must('PUT', '/factions/rh', { name: 'Red Hand' });
    await sim.must('PUT', '/catalog/classes/c1', { name: 'Épéiste', hp: 17 });
    await sim.must('PUT', '/catalog/weapons/w1', { name: "Rider's Lance" });
    const ann = await sim.player('Ann', { faction: ' red  HAND', class: 'epeiste', weapons: ['Rider’s lance', 'Bow'] });
    expect(await ann.sheet()).toMatchObject({ faction: 'rh', class: 'c1', maxHp: 17, weapons: ['w1', 'bow'] });
    const inn = await sim.must('PUT', '/places/inn', { ...INN, faction: 'Red Hand', guards: ['ann'] });
    expect(inn).toMatchObject({ faction: 'rh', guards: [ann.id] });
    expect(await sim.get('/references/factions/rh')).toMatchObject({
      count: 2,
      uses: [
        { kind: 'characters', name: 'Ann', fields: ['faction'] },
        { kind: 'places', name: 'The Inn' },
      ],
    });
  });

  test('that names nothing, or two things, is refused', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann');
    for (const id of ['a', 'b']) await sim.must('PUT', `/catalog/house-moves/${id}`, { ...SPELL, name: 'Pike' });
    const set = (fields) => refusal(sim, 'PATCH', `/characters/${ann.id}`, fields);
    expect(await set({ moves: ['Fly'] })).toBe('moves: there is no house move "Fly"');
    expect(await set({ moves: ['pike'] })).toContain('could be a or b');
    expect(await set({ class: 'constructor' })).toBe('class: there is no class "constructor"');
    expect(await refusal(sim, 'PUT', '/places/inn', { ...INN, holders: ['char-9'] })).toContain('no character');
    expect(await names(sim, 'factions')).toEqual([]);
  });

  test('to a faction or domain that does not exist is refused, so that a typo makes none', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann');
    await sim.must('PUT', '/factions/red-hand', { name: 'Red Hand' });
    const typo = 'faction: there is no faction "Red Hnad"';
    expect(await refusal(sim, 'POST', '/characters', { npc: true, name: 'Bo', faction: 'Red Hnad' })).toBe(typo);
    expect(await refusal(sim, 'PUT', '/places/inn', { ...INN, faction: 'Red Hnad' })).toBe(typo);
    expect(await refusal(sim, 'PATCH', `/characters/${ann.id}`, { guardOf: 'vale' })).toContain('no domain "vale"');
    expect((await sim.get('/factions')).items).toEqual([{ id: 'red-hand', name: 'Red Hand' }]);
    expect((await sim.get('/domains')).items).toEqual([]);
    expect(await refusal(sim, 'PUT', '/factions/other', { name: 'RED HAND' })).toContain('already a faction');
  });
});

describe('removing', () => {
  test('a bow or a class in use retires it: its people keep it, and nobody else gets it', async () => {
    const sim = await practiceSim();
    const [ann, bo] = [await sim.player('Ann', { class: 'ranger', weapon: 'bow' }), await sim.player('Bo')];
    for (const path of ['weapons/bow', 'classes/ranger'])
      expect(await sim.must('DELETE', `/catalog/${path}`)).toEqual({ ok: true, retired: true });
    expect(await sim.must('DELETE', '/catalog/weapons/axe')).toEqual({ ok: true, retired: false });
    expect((await sim.get('/catalog/weapons')).items.map(({ id }) => id)).not.toContain('bow');
    expect(await bo.refused('carry', { weapon: 'bow' })).toBe('no-such-weapon');
    expect(await refusal(sim, 'PATCH', `/characters/${bo.id}`, { class: 'Ranger' })).toContain('is retired');
    await ann.set({ class: 'Ranger', weapons: ['bow', 'dagger'], stats: { con: 1 } });
    expect(await ann.sheet()).toMatchObject({
      maxHp: 20,
      summary: expect.arrayContaining([expect.stringMatching('Ranger')]),
    });
    await ann.do('attack', { target: bo.id, move: 'volley' });
    expect(await refusal(sim, 'POST', '/references/weapons/bow/replace', { with: 'Crossbow' })).toContain('in a fight');
    await sim.must('POST', '/references/classes/ranger/restore');
    expect(await names(sim, 'classes')).toContainEqual({ id: 'ranger', name: 'Ranger', retired: false });
  });

  test('by replacing changes every use, or none', async () => {
    const sim = await practiceSim();
    await sim.must('PUT', '/factions/crag', { name: 'Crag' });
    const ann = await sim.player('Ann', { class: 'wizard', weapons: ['bow', 'crossbow'], faction: 'crag' });
    await sim.must('PUT', '/catalog/house-moves/zap', {
      name: 'Zap',
      stat: null,
      classes: ['Wizard'],
      hit: { text: 'Zap.' },
    });
    await sim.must('PUT', '/places/inn', { ...INN, faction: 'crag' });
    const replace = (path, other) => sim.staff('POST', `/references/${path}/replace`, { with: other });
    expect((await replace('classes/wizard', null)).body.error).toBe('in-use');
    expect((await replace('classes/wizard', 'wizard')).status).toBe(400);
    expect((await replace('classes/wizard', 'Cleric')).body).toMatchObject({ changed: 1, retired: true });
    await replace('weapons/bow', 'crossbow');
    await replace('factions/crag', null);
    expect(await ann.sheet()).toMatchObject({
      class: 'cleric',
      maxHp: 18,
      weapon: 'crossbow',
      weapons: ['crossbow'],
      faction: null,
    });
    expect((await sim.get('/catalog/house-moves')).items[0].item.classes).toEqual(['wizard']);
    expect((await sim.get('/places')).items[0].faction).toBe(null);
    expect(await names(sim, 'factions')).toEqual([]);
  });

  test('a faction leaves nothing to a new one of its name', async () => {
    const sim = await practiceSim();
    await sim.must('PUT', '/factions/red-hand', { name: 'Red Hand' });
    const ann = await sim.player('Ann', { faction: 'Red Hand' });
    await sim.must('PUT', '/places/inn', { ...INN, faction: 'red-hand' });
    await sim.must('DELETE', '/factions/red-hand');
    expect((await sim.get('/factions')).items).toEqual([]);
    await sim.must('PUT', '/factions/red-hand', { name: 'Red Hand' });
    expect((await sim.get('/references/factions/red-hand')).count).toBe(0);
    expect((await sim.get('/places')).items[0].faction).toBe((await ann.sheet()).faction);
  });
});

describe('a sheet', () => {
  const wizard = (sim, hp) => sim.must('PUT', '/catalog/classes/wizard', { name: 'Wizard', hp, mana: 5, grit: '1d4' });

  test('follows its class, but for the figures that staff set', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann', { class: 'wizard', stats: { con: 1 } });
    const bo = await sim.player('Bo', { class: 'wizard', maxHp: 30, hp: 9, level: 2 });
    await wizard(sim, 24);
    expect(await ann.sheet()).toMatchObject({ maxHp: 26, hp: 26, maxMana: 5, grit: '1d4' });
    expect(await bo.sheet()).toMatchObject({ maxHp: 30, hp: 9, maxMana: 6 });
    for (const one of [ann, bo]) await one.set({ class: 'witch' });
    expect([(await ann.sheet()).maxHp, (await bo.sheet()).maxHp]).toEqual([16, 30]);
    await bo.set({ maxHp: null });
    expect(await bo.sheet()).toMatchObject({ maxHp: 14, hp: 9 });
  });

  test('in a fight follows once the fight is over', async () => {
    const sim = await practiceSim();
    const [ann, bo] = [await sim.player('Ann', { class: 'wizard' }), await sim.player('Bo')];
    await ann.do('attack', { target: bo.id });
    await wizard(sim, 24);
    expect((await ann.sheet()).maxHp).toBe(16);
    const correction = { command: 'correct', target: ann.id, fields: { faction: 'Nobody' }, reason: 'A slip' };
    expect(await refusal(sim, 'POST', `/fights/${(await sim.fight()).id}/commands`, correction)).toContain(
      'no faction',
    );
    await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'void', reason: 'Late' });
    expect((await ann.sheet()).maxHp).toBe(24);
  });

  test.each(['-3', '-1d6', '1d4-9'])('cannot have the grit %s', async (grit) => {
    const sim = await practiceSim();
    expect(await refusal(sim, 'POST', '/characters', { npc: true, name: 'Wolf', grit })).toContain('less than 0');
    expect(await refusal(sim, 'PUT', '/catalog/classes/odd', { name: 'Odd', grit })).toContain('less than 0');
  });
});

test('what 0.1.0 stored loosely, or had removed, becomes ids that name something', () => {
  const file = new SqliteFile(':memory:');
  migrate(file, 1);
  const sheet = { class: 'wizard', level: 1, stats: { con: 1 }, maxHp: 16, maxMana: 4, grit: '1d6', weapons: ['bow'] };
  file.run(`INSERT INTO atlas VALUES ('factions', 'rh', '{"name":"Red Hand"}'), ('zones', 'z', '{"domain":"vale"}')`);
  file.run(`INSERT INTO catalog (kind, id, data) VALUES ('classes', 'wizard', '{"hp":24,"mana":4,"grit":"1d6"}'),
    ('weapons', 'bow', '{"range":"ranged"}'), ('weapons', 'bow', NULL)`);
  file.run("INSERT INTO characters VALUES (1, 'char-1', NULL, NULL, 1, NULL, 'Ann', 'mhirdrun', ?, 0, 0, NULL, NULL)", [
    JSON.stringify({ ...sheet, faction: 'red hand', guardOf: 'Vale', rulerOf: 'High Fell' }),
  ]);
  migrate(file);
  const stored = (query) => file.all(query).map((row) => JSON.parse(Object.values(row)[0]));
  expect(stored('SELECT sheet FROM characters')).toMatchObject([
    { ...sheet, overrides: ['maxHp'], faction: 'rh', guardOf: 'vale', rulerOf: 'high-fell' },
  ]);
  expect(stored('SELECT build FROM characters')).toEqual([
    { class: 'wizard', level: 1, weapons: ['bow'], faction: 'rh', guardOf: 'vale', rulerOf: 'high-fell' },
  ]);
  expect(stored("SELECT data FROM atlas WHERE kind = 'domains'")).toEqual([{ name: 'High Fell' }, { name: 'vale' }]);
  expect(stored('SELECT data FROM catalog ORDER BY n DESC LIMIT 1')).toEqual([{ range: 'ranged', retired: true }]);
});

test("the map's names are of what it refers to, once for each field", async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  await sim.player('Bo');
  await sim.must('PUT', '/factions/rh', { name: 'Red Hand' });
  for (const id of ['inn', 'keep'])
    await sim.must('PUT', `/places/${id}`, { ...INN, faction: 'rh', holders: [ann.id] });
  expect((await sim.get('/map-names')).items.toSorted((a, b) => a.field.localeCompare(b.field))).toEqual([
    { field: 'faction', id: 'rh', name: 'Red Hand' },
    { field: 'holders', id: ann.id, name: 'Ann' },
  ]);
});

test("a character's build has every field that names a rule or a thing on the map", () => {
  const names = (schema) => /"refers":"(?!characters)/.test(JSON.stringify(z.toJSONSchema(schema, { io: 'input' })));
  const fields = BUILT_IN.games.all.flatMap(({ sheet, catalog }) => [
    ...Object.keys(sheet.fields.shape).filter((field) => names(sheet.fields.shape[field])),
    ...Object.values(catalog).flatMap(({ heldBy = [] }) => heldBy),
  ]);
  expect(new Set(fields)).toEqual(new Set(BUILD_FIELDS));
  // A build is read without them.
  const upgrades = BUILT_IN.games.all.flatMap(({ stored }) => stored.sheet.upgrades ?? []);
  expect(upgrades.flatMap(({ rewrites }) => rewrites).filter((field) => BUILD_FIELDS.includes(field))).toEqual([]);
});

test('all who use a thing are counted, though only the first are listed, and a finished monster is not one', async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/weapons/pike', { name: 'Pike' });
  await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
  await sim.must('PUT', '/catalog/npcs/rat', { name: 'Rat', hp: 3, weapons: ['pike'] });
  const ann = await sim.player('Ann', { weapons: ['pike'] });
  const fight = await sim.must('POST', '/encounters', { characters: [ann.id], npcs: [{ template: 'rat', count: 2 }] });
  await sim.must('POST', `/fights/${fight.id}/commands`, { command: 'end', reason: 'Time' });
  const rows = Array.from({ length: 210 }, (_, n) => `guard${n},Guard ${n},${1 + (n % 3)},Pike,Rope: 1`);
  await sim.must('POST', '/characters/import', ['avatar,name,level,weapons,items', ...rows].join('\n'));
  const counts = async (path) => {
    const { count, uses } = await sim.get(`/references/${path}`);
    return [count, uses.length];
  };
  expect(await counts('weapons/pike')).toEqual([212, 200]);
  expect(await counts('items/rope')).toEqual([210, 200]);
  await ann.set({ weapons: ['dagger'] });
  expect(await counts('weapons/pike')).toEqual([211, 200]);
});

test("a template for Mhirdrun takes no move of an own game's, whether or not it names its game", async () => {
  const sim = await practiceSim();
  for (const game of [undefined, 'mhirdrun'])
    expect(await refusal(sim, 'PUT', '/catalog/npcs/rat', { name: 'Rat', game, ownMoves: ['bite'] })).toContain(
      "which of the sim's own games",
    );
});
