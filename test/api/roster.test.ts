import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, test, vi } from 'vitest';
import { Player, practiceSim } from '../support/sim.ts';

const ANN = '11111111-1111-4111-8111-111111111111';
const ROWS = [
  ['avatar', 'name', 'STR', 'DEX', 'Max HP', 'xp'],
  [ANN, 'Zoë “the Red” – €5', '2', '-1', '20', '7'],
  ['bo.smith', 'Bo', '0', '3', '14', '0'],
];
const file = (rows = ROWS, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter)).join(end) + end;
const upload = (sim, body, query = '') => sim.staff('POST', `/characters/import${query}`, body);
const roster = async (sim) => (await sim.get('/characters')).items;

const CP1252 = { ë: 0xeb, '“': 0x93, '”': 0x94, '–': 0x96, '€': 0x80 };

describe('a roster as spreadsheets save it', () => {
  test.each([
    ['semicolons', file(ROWS, ';')],
    ['tabs', file(ROWS, '\t')],
    ['Windows line ends and a byte order mark', `\ufeff${file(ROWS, ',', '\r\n')}`],
    ['old Mac line ends', file(ROWS, ',', '\r')],
    ["Excel's separator hint", `sep=;\r\n${file(ROWS, ';')}`],
    ['UTF-16', Buffer.from(`\ufeff${file(ROWS, '\t')}`, 'utf16le')],
    ['UTF-16, big end first', Buffer.from(`\ufeff${file()}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(file(), 'utf16le')],
    ['UTF-16, big end first, with no mark', Buffer.from(file(), 'utf16le').swap16()],
    ['a stray NUL', file().replace('Bo,', 'Bo\0,')],
    ['bars', file(ROWS, '|')],
    [
      'a title with commas, and a quoted header',
      file([['Ann, Bo, and all, by name'], ROWS[0].map((cell) => `"${cell}"`), ROWS[1], ROWS[2]], ';'),
    ],
    ['Windows-1252', Uint8Array.from([...file()], (letter) => CP1252[letter] ?? letter.charCodeAt(0))],
    ['empty rows', file([ROWS[0], [], ROWS[1], ['', '', '', '', '', ''], ROWS[2], []])],
    ['a title above the header', file([['Our roster, as of May'], [], ...ROWS], ';')],
    ['signs and decimals', file([ROWS[0], [ANN, ROWS[1][1], '+2', '−1', '20.0', '7'], ROWS[2]])],
    [
      'columns in another order and case',
      file(ROWS.map((row, at) => (at ? row : row.map((cell) => ` ${cell.toUpperCase()}`)).toReversed())),
    ],
    ['stats spelled out', file([['Avatar', 'Name', 'Strength', 'Dexterity', 'max_hp', 'XP'], ROWS[1], ROWS[2]])],
  ])('%s gives the same as a clean one', async (_, body) => {
    const [clean, sim] = [await practiceSim(), await practiceSim()];
    await upload(clean, file());
    expect((await upload(sim, body)).body).toMatchObject({ added: 2 });
    expect(await roster(sim)).toEqual(await roster(clean));
    expect((await roster(sim))[1]).toMatchObject({
      name: ROWS[1][1],
      stats: { str: 2, dex: -1 },
      maxHp: 20,
      hp: 20,
      xp: 7,
    });
  });
});

test('a preview says what would happen, and does none of it', async () => {
  const sim = await practiceSim();
  const { body } = await upload(sim, file(ROWS.map((row, at) => [...row, at ? 'x' : 'Notes'])), '?dryRun=true');
  expect(body).toMatchObject({ dryRun: true, added: 2, ignoredColumns: ['Notes'] });
  expect(await roster(sim)).toEqual([]);
  expect((await sim.get('/people')).items).toEqual([]);
});

test('importing twice adds nobody twice, and a changed cell changes the sheet', async () => {
  const sim = await practiceSim();
  await upload(sim, file());
  expect((await upload(sim, file())).body).toMatchObject({ added: 0, changed: 0, unchanged: 2 });
  const { body } = await upload(sim, file().replace(',20,7', ',20,9'));
  expect(body.rows[0]).toMatchObject({ row: 2, action: 'change', changes: ['xp from 7 to 9'] });
  expect(await roster(sim)).toHaveLength(2);
  expect((await sim.get('/ledger?thing=xp&holder=char-1')).items.map(({ amount }) => amount)).toEqual([2, 7]);
});

test('NPCs of one name are matched in turn, and a long list of them is not read again for each row', async () => {
  const sim = await practiceSim();
  const wolves = (...hp) => `avatar,name,npc,Max HP\n${hp.map((most) => `,Wolf,yes,${most}\n`).join('')}`;
  await upload(sim, wolves(5, 6));
  expect((await upload(sim, wolves(5, 6, 7))).body).toMatchObject({ unchanged: 2, added: 1 });

  const reads = vi.spyOn(sim.server.host.sim('test').sql, 'all');
  const pack = `avatar,name,npc\n${Array.from({ length: 200 }, (_, n) => `,Wolf ${n},yes\n`).join('')}`;
  expect((await upload(sim, pack)).body).toMatchObject({ added: 200 });
  expect(reads.mock.results.flatMap(({ value }) => value).length).toBeLessThan(10 * 200);
});

test('a HUD whose name the grid is still loading enrolls later, and gets its character', async () => {
  const sim = await practiceSim();
  await upload(sim, 'avatar,name\nwren.ash,Wren');
  const wren = Object.assign(new Player(sim, sim.newAvatar(), [128, 128, 20]), { username: '(Loading...)' });
  expect(await wren.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey })).toMatchObject({
    status: 429,
    retry: 5,
  });
  wren.username = 'Wren Ash';
  await wren.enroll('hud');
  expect((await roster(sim))[0].avatar).toBe(wren.avatar);
});

test('a username is matched when that person first enrolls', async () => {
  const sim = await practiceSim();
  await upload(sim, file());
  const bo = await sim.avatar(undefined, 'Bo Smith');
  expect((await bo.do('sync')).title).toContain('Bo');
  expect((await upload(sim, file())).body).toMatchObject({ added: 0 });
  expect((await roster(sim))[0]).toMatchObject({ avatar: bo.avatar, active: true });
});

test.each([
  [file().replace(',14,', ',many,'), 'Row 3, column "Max HP": "many" is not a whole number'],
  [file().replace(',14,', ',1.000,'), 'Row 3, column "Max HP"'],
  [file().replace('Bo,0', 'Bo,999'), 'Row 3, column "STR"'],
  [`Title\n\n${file().replace('bo.smith', '')}`, 'Row 5, column "avatar": is missing'],
  [file().replace(ANN, ANN.slice(0, -2)), 'Row 2, column "avatar"'],
  [file([...ROWS, ROWS[1]]), 'Row 4, column "name": row 2 has the same avatar and name'],
  [file().replace('Bo,', 'Bo, the Bold,'), 'Row 3: it has more cells'],
  [file().replace('Bo,', '"Bo,'), 'Row 3: a quotation mark is never closed'],
  ['avatar,name,Condition,Contacts,Constitution\nbo.smith,Bo,well,,999\n', 'Row 2, column "Constitution"'],
  ['avatar,name,npc\n,Bo,(none)\n', 'Row 2, column "avatar": is missing'],
  [file().replace('xp', 'str'), 'Column "str": the header has it twice'],
  [file().replace(ANN, `l${ANN.slice(1)}`), 'is not a UUID'],
  [file().replace(ANN, ANN.replaceAll('-', '').slice(1)), 'is not a UUID'],
  ['avatar,name,Faction\nbo.smith,Bo,Red Hand\n', 'Row 2, column "Faction": there is no faction "Red Hand"'],
  ['avatar,name,Grit\nbo.smith,Bo,-3\n', 'Row 2, column "Grit": could only ever be less than 0'],
  ['avatar,name,definitions\nbo.smith,Bo,[{\n', 'Row 2, column "definitions": is not as it was exported'],
  ['name,STR\nAnn,2\n', '"avatar" and "name"'],
  ['', '"avatar" and "name"'],
  ['PK\x03\x04', 'Save it as CSV'],
])('a bad file names its row and column, and nothing goes in (%#)', async (body, message) => {
  const sim = await practiceSim();
  const reply = await upload(sim, body);
  expect(reply).toMatchObject({ status: 400, body: { message: expect.stringContaining(message) } });
  expect(await roster(sim)).toEqual([]);
});

test('an export of all three games comes back the same, and no name in it is a formula', async () => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  await from.must('PUT', '/factions/crag', { name: 'crag' });
  const names = ['=1+1', "'=1+1", '+2', '-x', '@me', '<img src=x>', 'Zoë "⚔" [OOC]', 'a;b,c', "'quoted'", '(none)'];
  const sheets = [
    { stats: { str: -1 }, weapon: null, weapons: ['bow', 'sword'], faction: 'crag', hp: 3, debilities: ['weak'] },
    { ruleset: 'stonetop', stats: { wis: 2 }, xp: 9 },
    { ruleset: 'hope-and-fear', stats: { agility: 2 }, hope: 4 },
  ];
  for (const [at, name] of names.entries()) {
    await from.must('POST', '/characters', { avatar: `someone${at}`, name, ...sheets[at % 3] });
  }
  await from.must('POST', '/characters', { npc: true, name: 'Wolf' });
  const csv = await from.get('/characters/export');
  expect(csv).not.toMatch(/(^|,)"?([=+@]|-\D)/m);
  expect((await upload(to, csv)).body).toMatchObject({ added: 11, ignoredColumns: [] });
  expect(await roster(to)).toEqual(await roster(from));
  expect((await upload(from, csv)).body).toMatchObject({ unchanged: 11 });
});

test('cells take the names that the panel shows', async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/factions/rh', { name: 'Red Hand' });
  await sim.must('PUT', '/catalog/classes/c1', { name: 'Sword Saint' });
  await sim.must('PUT', '/catalog/weapons/w1', { name: 'Épée' });
  await upload(sim, `avatar,name,Faction,Class,Weapons\n{${ANN}},Bo,Red Hand,Sword Saint,"Épée, Bow"`);
  expect(await roster(sim)).toMatchObject([{ avatar: ANN, faction: 'rh', class: 'c1', weapons: ['w1', 'bow'] }]);
});

test('an export has usernames, and goes into a sim that lacks its classes, moves and factions', async () => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  await from.must('PUT', '/catalog/classes/monk', { name: 'Monk', hp: 19 });
  await from.must('PUT', '/catalog/classes/abbot', { name: 'Abbot' });
  await from.must('PUT', '/catalog/weapons/sling', { name: 'Sling', range: 'ranged', ammo: 5 });
  await from.must('PUT', '/catalog/house-moves/om', {
    name: 'Om',
    stat: null,
    classes: ['abbot'],
    hit: { text: 'Om.' },
  });
  await from.must('PUT', '/factions/red-hand', { name: 'Red Hand' });
  const ann = await from.player('Ann', { class: 'monk', weapon: 'sling', moves: ['om'], faction: 'Red Hand' });
  await from.must('POST', '/characters', { avatar: ann.avatar, name: 'Ann' });
  await from.must('DELETE', '/catalog/weapons/sling');
  await to.must('PUT', '/factions/rh', { name: 'Red Hand' });
  const csv = await from.get('/characters/export');
  const { body } = await upload(to, csv);
  expect(body.defined.map(({ name }) => name)).toEqual(['Monk', 'Sling', 'Abbot', 'Om']);
  const [second, first] = await roster(from);
  expect(first.username).toBe('player0');
  expect(await roster(to)).toEqual([second, { ...first, faction: 'rh' }]);
  expect((await to.get('/references/weapons')).items).toContainEqual({ id: 'sling', name: 'Sling', retired: true });
  expect((await upload(to, csv)).body).toMatchObject({ unchanged: 2, defined: [] });
});

test('a roster over the limit is refused before any row is tried', async () => {
  const sim = await practiceSim();
  const reply = await upload(sim, `avatar,name\n${'a,\n'.repeat(25_001)}`);
  expect(reply).toMatchObject({ status: 413, body: { message: expect.stringContaining('25000 rows') } });
});

describe('an export that is edited', () => {
  async function edited(change, dropped = []) {
    const sim = await practiceSim();
    const ann = await sim.player('Ann', { class: 'fighter', maxMana: 9 });
    const rows = parse(await sim.get('/characters/export'), { bom: true, columns: true });
    const kept = Object.entries({ ...rows[0], ...change }).filter(([name]) => !dropped.includes(name));
    return { sim, ann, csv: stringify([Object.fromEntries(kept)], { header: true }) };
  }
  const FOLLOWS = { maxHp: 20, hp: 20, grit: '1d6', maxMana: 9 };

  test.each([[[]], [['derived', 'captorId']]])('freezes no figure, without the columns %j', async (dropped) => {
    const { sim, ann, csv } = await edited({ class: 'wizard', CON: 2 }, dropped);
    await upload(sim, csv);
    expect(await ann.sheet()).toMatchObject(FOLLOWS);
    await ann.set({ stats: { con: 3 } });
    expect((await ann.sheet()).maxHp).toBe(22);
  });

  test("freezes none with 0.2.0's columns, where the class is another in the sim that takes it in", async () => {
    const [{ csv }, other] = [await edited({}, ['derived', 'captorId']), await practiceSim()];
    await other.must('PUT', '/catalog/classes/fighter', { name: 'Fighter', hp: 24, grit: '1d12' });
    await upload(other, csv);
    expect((await roster(other))[0]).toMatchObject({ maxHp: 24, hp: 24, grit: '1d12', maxMana: 9 });
  });

  test('freezes none in another sim, but takes a figure that was typed', async () => {
    for (const typed of [{}, { maxHp: 30, hp: 25 }]) {
      const [{ csv }, other] = [await edited({ class: 'wizard', CON: 2, ...typed }), await practiceSim()];
      await upload(other, csv);
      expect((await roster(other))[0]).toMatchObject({ ...FOLLOWS, ...typed });
    }
  });
});

test.each([
  ['Ann', 'Ann'],
  ['Ann', 'Al'],
])('a captive keeps their captor in another sim, among %s and %s', async (...names) => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  const captor = await from.player(names[0]);
  await from.player(names[1]);
  await from.player('Bo', { boundBy: captor.id });
  await to.must('POST', '/characters', { avatar: 'a.stranger', name: 'Ann' });
  const csv = await from.get('/characters/export');
  const before = stringify(parse(csv, { bom: true }).map((row) => row.slice(0, -2)));
  if (names[1] === 'Ann') expect((await upload(to, before)).body.message).toContain('in the sim that exported');
  expect((await upload(to, csv)).body).toMatchObject({ added: 3 });
  const all = await roster(to);
  expect(all.find(({ id }) => id === all[0].boundBy).avatar).toBe(captor.avatar);
});

test('thousands and a display name with its username are read, and a display name alone is refused', async () => {
  const sim = await practiceSim();
  await upload(sim, 'avatar,name,coins,xp\nLady Wren (wren.ashdown),Wren,"1,250",2 000');
  expect(await roster(sim)).toMatchObject([{ username: 'wren.ashdown', coins: 1250, xp: 2000 }]);
  expect((await upload(sim, 'avatar,name\nLady Wren of Ash,Wren')).body.message).toContain('may be a display name');
  expect((await upload(sim, 'avatar,name,coins\nbo,Bo,"1,25"')).body.message).toContain('not a whole number');
});

test('one accent at the end of a long file is read as it was saved', async () => {
  for (const encoding of ['utf8', 'latin1']) {
    const sim = await practiceSim();
    await upload(sim, Buffer.from(`avatar,name,notes\nann,Ann,${'long '.repeat(60_000)}\nzoe,Zoë,`, encoding));
    expect((await roster(sim))[0].name).toBe('Zoë');
  }
});

test('a short Windows file with a stray NUL keeps its accents', async () => {
  const sim = await practiceSim();
  await upload(sim, Buffer.from('avatar,name\nann.smith,Zoë\0\n', 'latin1'));
  expect((await roster(sim))[0].name).toBe('Zoë');
});
