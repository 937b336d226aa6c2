/** Each page costs what it shows. Rows are counted with the caches empty, as on a host that has just woken. */
import { expect, test, vi } from 'vitest';
import { catalog, catalogVersion } from '../../src/sim/content/catalog.ts';
import { unpack } from '../../src/sim/play/packing.ts';
import { keepTime } from '../../src/sim/unit/unit-of-work.ts';
import { practiceSim } from '../support/sim.ts';
import { duel, FIGHTER, inside, strike } from './duel.ts';

const DAY = 86_400;
const COPIES = (count) =>
  `WITH RECURSIVE copies(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM copies WHERE k < ${count})`;

/** The rows that a page reads, and SQLite's plans, which show any rows that it passes over. */
async function costOf(sim, path) {
  const { sql } = inside(sim);
  sql.forget();
  const all = vi.spyOn(sql, 'all');
  await sim.get(path);
  const [calls, rows] = [[...all.mock.calls], all.mock.results.flatMap(({ value }) => value).length];
  all.mockRestore();
  const plans = calls.flatMap(([query, values]) => sql.all(`EXPLAIN QUERY PLAN ${query}`, values));
  return { rows, plan: plans.map(({ detail }) => detail).join('\n') };
}

test("a table's page reads no more after many moves than after a few", async () => {
  const sim = await practiceSim();
  const gm = await sim.player('Gil', { ruleset: 'hope-and-fear' });
  await gm.do('open-table');
  const { id } = await sim.table();
  const after16Moves = async () => {
    for (let move = 0; move < 16; move++) await gm.do('tracker', { out: move % 2 === 0 });
    const costs = [];
    for (const path of ['', '/commands', '/log?limit=10']) costs.push((await costOf(sim, `/tables/${id}${path}`)).rows);
    return costs;
  };
  const young = await after16Moves();
  await after16Moves();
  expect(await after16Moves()).toEqual(young);
});

test("a fight's page reads those who are in its zone, and lists those who stand near", async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/zones/attic', { name: 'Attic', region: 'Mhirdrun', min: [0, 0, 800], max: [256, 256, 1000] });
  const { id } = await duel(sim);
  const cy = await sim.player('Cy', FIGHTER, [140, 128, 20]);
  await sim.player('Far', {}, [128, 220, 20]);
  const few = await costOf(sim, `/fights/${id}`);
  for (const name of ['Up', 'Above', 'High']) await sim.player(name, {}, [128, 128, 900]);
  expect(await costOf(sim, `/fights/${id}`)).toEqual(few);
  expect(few.plan).toContain('peopleByZone (zone=?)');
  expect(await sim.get(`/fights/${id}`)).toMatchObject({ near: [{ id: cy.id, metres: 12 }], bystanders: [cy.id] });
});

test("a fight's page reads its journal again only after a move, however often a live page asks", async () => {
  const sim = await practiceSim();
  const { id, ann, bo } = await duel(sim);
  const all = vi.spyOn(inside(sim).sql, 'all');
  const look = async () => {
    all.mockClear();
    await sim.get(`/fights/${id}/commands`);
    const [{ seq }] = (await sim.get(`/fights/${id}/log?limit=20`)).items;
    return { seq, reads: all.mock.calls.filter(([query]) => query.includes('"entries"')).length };
  };
  const { seq } = await look();
  await ann.moveTo([130, 128, 20]);
  expect(await look()).toEqual({ seq, reads: 0 });
  await strike(sim, bo, ann, 5);
  expect(await look()).toEqual({ seq: seq + 2, reads: 2 });
});

test('an open roll stores its line and no scene, and is found again after a restart', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  await sim.dice(3, 4);
  await ann.do('roll-dice', { notation: '2d6+1' });
  const { sql } = inside(sim);
  expect(sql.all('SELECT n FROM scenes UNION ALL SELECT seq FROM entries')).toEqual([]);
  sql.forget();
  expect((await ann.do('type', { text: 'log' })).tell).toContain('Ann rolls 2d6 [3, 4] +1 = 8');
});

test("a roll for staff keeps its dice on record, and the roller's sheet only if it names a stat", async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { stats: { wis: 2 } });
  const stored = async (notation) => {
    await sim.dice(3, 4);
    await ann.do('roll-for-staff', { notation });
    const [{ json }] = inside(sim).sql.all('SELECT json FROM entries ORDER BY scene DESC LIMIT 1');
    const { dice, reads } = unpack(1, JSON.parse(json));
    return { faces: dice.map(({ face }) => face), reads: Object.keys(reads).map((key) => key.split(':')[0]) };
  };
  expect(await stored('2d6+1 stealth')).toEqual({ faces: [3, 4], reads: [] });
  expect(await stored('2d6+wis')).toEqual({ faces: [3, 4], reads: ['sheet'] });
});

test('the activity chart reads its own days, and for one player their own rows', async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  await ann.do('gain-xp');
  inside(sim).sql.run(`${COPIES(50)} INSERT INTO ledger (holder, amount, reason, scene, at)
    SELECT holder, amount, reason, scene, at FROM copies, ledger`);
  sim.skip(40 * DAY);
  for (const player of [ann, bo]) {
    await player.post();
    await player.do('gain-xp');
  }
  const [whole, hers] = [await costOf(sim, '/activity?days=30'), await costOf(sim, `/activity?avatar=${ann.avatar}`)];
  expect(whole.rows).toBeLessThan(15);
  expect(hers.rows).toBe(whole.rows - 1);
  expect(whole.plan).toMatch(/ledgerByTime \(at>\?\).*scenesByOpening \(openedAt>\?\)/s);
  expect(hers.plan).toContain('(holder=? AND rowid>?)');
  expect((await sim.get(`/activity?days=1&avatar=${ann.avatar}`)).items).toMatchObject([{ players: 1, xp: 1 }]);
});

test('dead keys, closed calls and catalog versions that no fight reads are gone after a month', async () => {
  const sim = await practiceSim();
  const { sql } = inside(sim);
  const setSword = (bonus) => sim.must('PUT', '/catalog/weapons/sword', { name: 'Sword', range: 'melee', bonus });
  const count = (rows) => sql.all(`SELECT count(*) AS count FROM ${rows}`)[0].count;
  const counts = () =>
    ["keys WHERE kind = 'hud'", "keys WHERE kind = 'stone'", 'calls', "catalog WHERE id = 'sword'"].map(count);
  const prune = (days) => {
    sim.skip(days * DAY);
    keepTime(inside(sim));
  };

  await setSword(1);
  const { ann, bo, command } = await duel(sim);
  const opened = catalogVersion(inside(sim));
  await setSword(2);
  await setSword(3);
  await command('end');
  await ann.stone();
  for (let reset = 0; reset < 11; reset++) await ann.enroll('hud');
  await ann.do('call-staff', { text: 'One' });
  await sim.must('POST', `/calls/${(await sim.get('/queue')).items[0].id}/close`, {});
  await bo.do('call-staff', { text: 'Two' });
  expect(counts()).toEqual([13, 1, 2, 4]);

  prune(2);
  expect(counts()).toEqual([13, 1, 2, 3]);
  expect(catalog(inside(sim), 'weapons', opened).sword.bonus).toBe(1);
  prune(29);
  expect(counts()).toEqual([11, 0, 1, 1]);

  // A fight that is reopened so late plays with the oldest catalog that is left.
  expect((await command('undo')).body).toMatchObject({ phase: 'running' });
  await strike(sim, bo, ann, 5);
  expect((await ann.sheet()).hp).toBe(22);
});
