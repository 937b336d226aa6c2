import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { importSim } from '../../src/store/import.ts';
import { practiceSim, simOn, testServer } from '../support/sim.ts';
import { duelIn, HOSTS, hack, resealed, rowsIn, serverOn } from './hosts.ts';

const roster = (count) =>
  `avatar,name\n${Array.from({ length: count }, (_, n) => `${randomUUID()},Extra ${n}\n`).join('')}`;

const DAMAGE = [
  ['nothing at all', () => '', /missing|not an export/],
  ['a roster', () => roster(3), /not an export/],
  ['one endless line', () => 'x'.repeat(1_000_000), /not an export/],
  ['its first line alone', (file) => file.slice(0, file.indexOf('\n') + 1), /cut off/],
  ['its first half', (file) => file.slice(0, file.length / 2), /cut off/],
  ['all but its last line', (file) => file.replace(/.*\n$/, ''), /cut off/],
  ['all but its last bytes', (file) => file.slice(0, -5), /cut off/],
  ['a changed name', (file) => file.replace('"Ann"', '"Anne"'), /checksum/],
  ['a missing row', (file) => file.replace(/\{"table":"keys".*\n/, ''), /checksum/],
  ['a doubled row', (file) => file.replace(/\{"table":"keys".*\n/, '$&$&'), /line \d+ does not fit/],
  ['itself twice', (file) => file + file, /after its checksum/],
  ['a newer schema', (file) => file.replace(/"schema":\d+/, '"schema":999'), /newer Obelisk/],
  ['a path for its id', (file) => file.replace('"id":"vale"', '"id":"../vale"'), /not an export/],
  [
    'another id than its own',
    (file) => resealed(file.replace('"id":"vale"', '"id":"dale"'), (lines) => lines),
    /names/,
  ],
  ['an unknown table', (file) => resealed(file, (lines) => [...lines, '{"table":"x","row":{}}']), /not a row/],
  [
    'an unknown column',
    (file) => resealed(file, (lines) => [...lines, '{"table":"meta","row":{"a\\"":1}}']),
    /not a row/,
  ],
  [
    'a sheet that was edited badly',
    (file) => resealed(file.replace('"sheet":"{', '"sheet":"{,'), (lines) => lines),
    /line \d+, "sheet" is not the JSON/,
  ],
];

describe.each(HOSTS)('on %s', (kind) => {
  let server;
  let file;
  const bringIn = (body, token) => server.ask('POST', '/api/sims/import', body, token);
  const drop = (id) => server.ask('DELETE', `/api/sims/${id}?confirm=${id}`);

  beforeAll(async () => {
    server = await serverOn(kind);
    const sim = await simOn(server, { id: 'vale' });
    await duelIn(sim);
    await sim.must('POST', '/characters/import', roster(450));
    file = await server.exportOf('vale');
    await drop('vale');
  });

  test.each(DAMAGE)('a file that is or has %s is refused whole', async (_, damage, cause) => {
    const { status, body } = await bringIn(damage(file));
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
    expect([await server.ids(), (await server.ask('GET', '/api/sims/vale')).status]).toEqual([[], 404]);
    if (kind === 'node') expect(readdirSync(join(server.data, 'sims'))).toEqual([]);
  });

  test.each([
    ['as it was', (text) => text],
    ['as Windows saves it', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
    ['without its last line end', (text) => text.trimEnd()],
  ])('every row comes back from the file %s', async (_, save) => {
    expect(await bringIn(save(file))).toMatchObject({ status: 201, body: { id: 'vale', name: 'Test' } });
    expect(rowsIn(await server.exportOf('vale'))).toEqual(rowsIn(file));
    expect(rowsIn(file).filter((line) => line.startsWith('{"table":"people"'))).toHaveLength(452);
    await drop('vale');
  });

  test('of two imports at once one is taken, and a later one changes nothing', async () => {
    const both = await Promise.all([bringIn(file), bringIn(file)]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    await server.ask('PATCH', '/api/sims/vale', { name: 'Since renamed' });
    expect((await bringIn(file)).body.error).toBe('sim-exists');
    expect((await server.ask('GET', '/api/sims/vale')).body.name).toBe('Since renamed');
    await drop('vale');
  });

  test("importing is for the server's owner", async () => {
    const sim = await simOn(server, { id: 'other' });
    const { code } = await sim.must('POST', '/staff', { name: 'Its owner', role: 'owner' });
    const { token } = (await sim.staff('POST', '/sign-in', undefined, code)).body;
    expect([(await bringIn('{}', '')).status, (await bringIn('{}', token)).status]).toEqual([401, 403]);
  });

  test('an export is of one moment, though play goes on while it is read', async () => {
    const sim = await simOn(server, { id: 'busy' });
    const { ann, zoe } = await duelIn(sim);
    const before = await server.exportOf('busy');
    const unread = await server.send('GET', '/api/sims/busy/export');
    await hack(sim, zoe, ann, 5);
    expect(rowsIn(await unread.text())).toEqual(rowsIn(before));
    expect(rowsIn(await server.exportOf('busy'))).not.toEqual(rowsIn(before));
  });
});

test('an import stops at its size limit, and when the upload breaks', async () => {
  const sim = await practiceSim();
  const file = new Blob([await sim.get('/export')]);
  expect(await importSim(new SqliteFile(':memory:'), file.stream(), 100)).toMatchObject({ error: 'too-large' });
  const broken = new ReadableStream({ pull: (controller) => controller.error(new Error('reset')) });
  expect((await importSim(new SqliteFile(':memory:'), broken)).message).toContain('cut off');
});

test('a file that arrives a few bytes at a time, split inside characters, is the same file', async () => {
  const sim = await practiceSim();
  await sim.player('⚔⚔⚔⚔⚔⚔⚔⚔');
  const bytes = Buffer.from(await sim.get('/export'));
  const pieces = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, n) => bytes.subarray(n * 7, n * 7 + 7));
  expect(await importSim(new SqliteFile(':memory:'), ReadableStream.from(pieces))).toMatchObject({ id: 'test' });
});

test('every column that holds JSON is checked, though the checksum fits', async () => {
  const discordOrigin = 'http://discord.invalid';
  const sim = await simOn(await testServer({ discordOrigin }));
  await duelIn(sim);
  await sim.must('PUT', '/factions/watch', { name: 'The Watch' });
  await sim.must('PUT', '/discord/news', { url: `${discordOrigin}/news`, events: ['call'] });
  await sim.must('POST', '/events', {
    name: 'Joust',
    startsAt: '2026-03-03T20:00:00Z',
    endsAt: '2026-03-03T22:00:00Z',
    coins: 5,
  });
  const lines = (await sim.get('/export')).trimEnd().split('\n');
  const places = new Map();
  for (const [at, { table, row = {} }] of lines.map((line) => JSON.parse(line)).entries()) {
    // The audit log's detail is prose, though it may quote JSON.
    if (table === 'audit') continue;
    for (const [column, value] of Object.entries(row))
      if (/^(\{"|\["|\{\}$)/.test(value)) places.set(`${table}.${column}`, { at, table, row, column });
  }
  expect([...places.keys()]).toEqual(
    expect.arrayContaining(['meta.value', 'characters.sheet', 'atlas.data', 'hooks.topics', 'eventNights.prize']),
  );
  for (const [place, { at, table, row, column }] of places) {
    for (const edit of [row[column].slice(0, -1), '', ...(table === 'meta' ? [] : ['null', 7])]) {
      const edited = lines.with(at, JSON.stringify({ table, row: { ...row, [column]: edit } })).join('\n');
      const { message } = await importSim(
        new SqliteFile(':memory:'),
        new Blob([resealed(edited, (all) => all)]).stream(),
      );
      expect(message, place).toContain(`line ${at + 1}, "${column}" is not the JSON`);
    }
  }
});
