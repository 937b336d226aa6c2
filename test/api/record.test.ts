import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { rechained } from '../support/forging.ts';
import { practiceSim, simOn, testServer } from '../support/sim.ts';

const FIGHTER = { stats: { str: 2 }, weapon: 'sword', grit: '1d8', maxHp: 30 };
const reason = 'A misclick';

/** Ann's opening blow has missed, and it is Bo's turn. */
async function duel(sim = undefined) {
  sim ??= await practiceSim();
  const [ann, bo] = [await sim.player('Ann', FIGHTER), await sim.player('Bo', FIGHTER)];
  await sim.staff('POST', '/practice/dice', { faces: [1, 1] });
  await ann.do('attack', { target: bo.id });
  for (const { id, options, pick } of await sim.prompts())
    await ann.do('choose', { prompt: id, picks: options.slice(0, pick) });
  await bo.do('ready');
  await ann.do('shuffle');
  await ann.do('lock');
  const { id } = await sim.fight();
  const command = (name, fields) => sim.staff('POST', `/fights/${id}/commands`, { command: name, reason, ...fields });
  return { sim, ann, bo, id, command, undo: () => sim.staff('POST', `/fights/${id}/undo`, { reason }) };
}

async function strike(sim, by, target, damage) {
  await sim.dice(6, 6, damage);
  await by.do('hack-and-slash', { target: target.id });
  await by.choose('damage', 'guard');
}

describe('undo', () => {
  test('takes back a move with its choice, tells the fighters why, and can go on to the move before', async () => {
    const { sim, ann, bo, undo } = await duel();
    await strike(sim, bo, ann, 5);
    await strike(sim, ann, bo, 3);
    await undo();
    await sim.sync();
    expect(sim.chat.slice(-2).join(' ')).toMatch(/A misclick.*Ann's Hack and Slash is taken back/);
    expect([(await ann.sheet()).hp, (await bo.sheet()).hp, (await sim.fight()).turn]).toEqual([25, 30, ann.id]);
    await undo();
    expect(await ann.sheet()).toMatchObject({ hp: 30, vulnerable: true });
    expect(await sim.fight()).toMatchObject({ turn: bo.id, round: 1 });
  });

  test('takes the timeouts after the move with it, and gives the turn its whole time again', async () => {
    const { sim, ann, bo, undo } = await duel();
    await strike(sim, bo, ann, 5);
    await sim.wait(1201);
    expect((await sim.fight()).round).toBe(2);
    await undo();
    await sim.wait(1190);
    expect(await sim.fight()).toMatchObject({ turn: bo.id, round: 1 });
  });

  test('makes menus and prompts from before it stale', async () => {
    const { sim, ann, bo, undo } = await duel();
    await bo.menu();
    const oldMenu = bo.dialog;
    await sim.dice(6, 6);
    await bo.do('hack-and-slash', { target: ann.id });
    const { id: prompt } = await bo.prompt();
    await undo();
    expect((await bo.click('Hack and Slash', oldMenu)).error).toBe('stale-menu');
    await sim.dice(6, 6);
    await bo.do('hack-and-slash', { target: ann.id });
    expect(await bo.refused('choose', { prompt, picks: ['damage', 'guard'] })).toBe('stale-prompt');
  });

  test('is refused once something else has changed the same field, but not for another field', async () => {
    const { sim, ann, bo, undo } = await duel();
    await strike(sim, bo, ann, 5);
    await ann.do('gain-xp');
    await ann.set({ hp: 9 });
    expect(await undo()).toMatchObject({
      status: 409,
      body: { error: 'changed-since', message: expect.stringContaining("Ann's HP") },
    });
    await ann.set({ hp: 25 });
    expect((await undo()).status).toBe(200);
    expect(await ann.sheet()).toMatchObject({ hp: 30, xp: 1 });
  });

  test('is refused while a fighter is in another fight', async () => {
    const { sim, ann, command, undo } = await duel();
    await command('end');
    await (await sim.player('Cy', FIGHTER)).do('attack', { target: ann.id });
    expect((await undo()).status).toBe(409);
  });

  test('that reopens a fight draws a new seed, and never rewinds the dice', async () => {
    const { sim, ann, bo, id, command, undo } = await duel();
    await bo.do('hack-and-slash', { target: ann.id });
    await command('end');
    const first = await sim.get(`/fights/${id}/record`);
    await undo();
    expect((await sim.staff('GET', `/fights/${id}/record`)).status).toBe(409);
    await undo();
    await bo.do('hack-and-slash', { target: ann.id });
    await command('end');
    const record = await sim.get(`/fights/${id}/record`);
    expect(record.seeds).toEqual([first.seeds[0], expect.any(String)]);
    const counters = record.entries.flatMap(({ dice }) => dice.flatMap((die) => die.n ?? []));
    expect(counters).toEqual(counters.map((_, n) => n));
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true, replayed: record.entries.length });
  });

  test('of the attack itself ends the fight; void does so at any point, and restores the sheets', async () => {
    const { sim, ann, bo, id, command } = await duel();
    await strike(sim, bo, ann, 5);
    expect((await command('void')).body).toMatchObject({ phase: 'ended' });
    expect(await ann.sheet()).toMatchObject({ hp: 30, vulnerable: false });
    expect((await sim.verify('fights', id)).holds).toBe(true);
    await ann.do('attack', { target: bo.id });
    expect((await sim.staff('POST', `/fights/${(await sim.fight()).id}/undo`, { reason })).body).toMatchObject({
      phase: 'ended',
      prompts: [],
    });
  });

  test('needs a reason', async () => {
    const { sim, id } = await duel();
    expect(await sim.staff('POST', `/fights/${id}/undo`, {})).toMatchObject({
      status: 400,
      body: { message: 'reason: is missing' },
    });
  });
});

describe('a record', () => {
  async function finished(sim) {
    const fight = await duel(sim);
    await fight.bo.do('hack-and-slash', { target: fight.ann.id });
    const seen = JSON.stringify([
      await fight.sim.fight(),
      await fight.sim.get(`/fights/${fight.id}/log`),
      fight.ann.replies,
      fight.bo.replies,
    ]);
    await fight.command('end');
    await fight.sim.sync();
    return { ...fight, seen, record: await fight.sim.get(`/fights/${fight.id}/record`) };
  }
  const realSim = async () => simOn(await testServer(), { practice: false });
  const verdict = (record, rulesets = RULESETS) => verifyRecord(record, rulesets, hashes);

  const rolling = (record) => record.entries.findLast(({ command }) => command === 'hack-and-slash');

  test('has a seed that was sealed in chat before the first roll, and secret until the end', async () => {
    const { sim, seen, record } = await finished(await realSim());
    const [seed] = record.seeds;
    expect(sim.chat[0]).toContain(hashes.sha256(seed).slice(0, 16));
    expect(seen).not.toContain(seed);
    expect(sim.chat.join('\n')).not.toContain(seed);
    expect(verdict(record)).toMatchObject({ holds: true, loadedDice: 0 });
  });

  test('holds no UUID, and no name inside its hashes', async () => {
    const { ann, record } = await finished();
    expect(JSON.stringify(record)).not.toContain(ann.avatar);
    expect(JSON.stringify(record.entries)).not.toMatch(/\bAnn\b/);
    expect(record.names[ann.id]).toBe('Ann');
  });

  test.each([
    ['an added field', (record) => Object.assign(record.entries[1], { note: 1 }), false, 'Entry 3'],
    ['a dropped entry', (record) => record.entries.splice(1, 1), false, 'Entry 2'],
    ['a dropped end', (record) => record.entries.pop(), false, 'last entry'],
    ['a dropped end, hashed again', (record) => record.entries.pop(), true, 'stops before'],
    ['another seed', (record) => record.seeds.fill('00'), false, 'seed'],
    [
      'a changed die',
      (record) => Object.assign(rolling(record).dice[0], { face: (rolling(record).dice[0].face % 6) + 1 }),
      true,
      'not what the seed gives',
    ],
    [
      'a die called loaded',
      (record) => Object.assign(rolling(record).dice[0], { loaded: true }),
      true,
      'not a practice sim',
    ],
    ['a claim to be practice', (record) => Object.assign(record, { practice: true }), false, 'another scene'],
    ['a changed result', (record) => rolling(record).patches.pop(), true, 'another result'],
    [
      'a changed line',
      (record) => Object.assign(rolling(record).events[0], { text: 'Bo wins' }),
      true,
      'something else',
    ],
  ])('with %s does not hold', async (_, forge, hashAgain, problem) => {
    const { record } = await finished(await realSim());
    forge(record);
    if (hashAgain) rechained(record);
    expect(verdict(record)).toMatchObject({ holds: false, problem: expect.stringContaining(problem) });
  });

  test('from another version of the rules has its chain, dice and patches checked, but is not played again', async () => {
    const { record } = await finished();
    const later = RULESETS.map((ruleset) => ({ ...ruleset, version: ruleset.version + 1, commands: [] }));
    expect(verdict(record, later)).toMatchObject({ holds: true, replayed: 0, loadedDice: 2 });
    record.entries[1].patches[0].from = 'never so';
    rechained(record);
    expect(verdict(record, later).problem).toContain('does not fit');
  });

  test('can be read by anyone with its link, which opens nothing else', async () => {
    const { sim, id, record } = await finished();
    const code = (await sim.must('POST', `/fights/${id}/proof`)).url.split('/').at(-1);
    const entries = record.entries.map((entry) => ({ ...entry, private: undefined }));
    expect((await sim.staff('GET', '/proof', undefined, code)).body.record).toEqual({ ...record, entries });
    expect((await sim.staff('GET', '/proof', undefined, `${id}.`)).status).toBe(401);
    expect((await sim.staff('GET', `/fights/${id}`, undefined, code)).status).toBe(401);
  });

  test('still holds once a fighter is erased, and no table of the database holds a trace of them', async () => {
    const { sim, ann, bo, id } = await finished();
    await ann.do('call-staff', { text: 'Help' });
    await ann.do('my-page');
    await sim.must('PATCH', `/characters/${ann.id}`, { name: 'Ann' });
    await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason });
    ann.away = true;
    await sim.must('DELETE', `/people/${ann.avatar}`);
    expect((await sim.get(`/fights/${id}/record`)).names).toEqual({ [ann.id]: '(erased)', [bo.id]: 'Bo' });
    expect((await sim.verify('fights', id)).holds).toBe(true);
    const { sql } = sim.server.host.sim(sim.id);
    const everything = JSON.stringify(
      sql
        .all("SELECT name FROM sqlite_master WHERE type = 'table'")
        .map(({ name }) => sql.all(`SELECT * FROM ${name}`)),
    );
    expect(everything).toContain(bo.avatar);
    for (const trace of [ann.avatar, 'Ann', 'player0']) expect(everything).not.toContain(trace);
  });
});

test('staff who act on a fight that their own character, or their alt, is in are flagged', async () => {
  const { sim, ann, command } = await duel();
  const alt = await sim.player('Dee');
  await alt.pair();
  await command('pause');
  await sim.must('POST', `/people/${alt.avatar}/alts`, { avatar: ann.avatar });
  await command('resume');
  const flags = async (q) => (await sim.get(`/audit?q=${q}`)).items.map(({ flagged }) => flagged);
  expect([await flags('pause'), await flags('RESUME')]).toEqual([[false], [true]]);
});

test('a pause stops every clock, for a day at most', async () => {
  const { sim, bo, command } = await duel();
  await sim.wait(600);
  await command('pause');
  expect(await bo.refused('resume')).toBe('paused-by-staff');
  sim.skip(86_401);
  expect(await sim.fight()).toMatchObject({ phase: 'running', turn: bo.id, pause: null });
  await sim.wait(590);
  expect((await sim.fight()).turn).toBe(bo.id);
  await sim.wait(20);
  expect((await sim.fight()).turn).not.toBe(bo.id);
});

test('a deadline that was due is settled even by a request that is then refused', async () => {
  const { sim, ann, bo } = await duel();
  sim.skip(1201);
  expect(await bo.refused('hack-and-slash', { target: ann.id })).toBe('not-your-turn');
  expect(bo.hover).toContain('Ann');
});

test('a fight in which nobody has moved for half an hour joins the queue, beside calls for staff', async () => {
  const { sim, ann } = await duel(await practiceSim({ turnSeconds: 0 }));
  await ann.do('call-staff', { text: 'Bo has vanished' });
  await sim.wait(1900);
  const { items } = await sim.get('/queue');
  expect(items.map(({ text }) => text)).toEqual([
    'Ann calls for staff: Bo has vanished',
    expect.stringContaining('fight of Ann and Bo'),
  ]);
  await sim.must('POST', `/calls/${items[0].id}/close`, { answer: 'On my way' });
  expect(ann.told.at(-1)).toContain('On my way');
  expect((await sim.get('/queue')).items).toHaveLength(1);
});

test('a correction in a fight is said in plain words, with its reason', async () => {
  const { sim, ann } = await duel();
  await sim.must('PATCH', `/characters/${ann.id}`, { stats: { dex: 1 }, weapon: null, vulnerable: false, reason });
  expect(sim.chat.slice(-2)).toEqual([
    'Staff (Correction): A misclick',
    "Staff change Ann's dex from 0 to 1; weapon from Sword to none; vulnerable from yes to no.",
  ]);
});
