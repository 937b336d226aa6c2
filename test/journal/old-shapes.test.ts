import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { mhirdrun } from '../../src/games/mhirdrun/index.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { readScene, readSheet } from '../../src/rules/core/shape.ts';
import { practiceSim } from '../support/sim.ts';
import { duel, FIGHTER, inside, strike } from './duel.ts';

/** Faults are noted, and no longer fail the test. */
function reports(sim) {
  const report = vi.fn();
  inside(sim).host.report = report;
  return report;
}

describe('a sheet', () => {
  test.for(RULESETS)('of $name is whole whichever field it lacks', ({ stored: { sheet: shape } }) => {
    const { sheet: whole } = readSheet(shape, {});
    for (const field of Object.keys(whole))
      expect(readSheet(shape, { ...whole, [field]: undefined }), field).toEqual({ sheet: whole, lost: [] });
  });

  test('that lacks a field, or holds nonsense in one, keeps the rest and plays on', async () => {
    const sim = await practiceSim();
    const { ann, bo } = await duel(sim);
    const report = reports(sim);
    const spoil = `json_set(json_remove(sheet, '$.moves', '$.used', '$.hp'), '$.statuses', 7)`;
    inside(sim).sql.run(`UPDATE characters SET sheet = ${spoil} WHERE id = ?`, [ann.id]);
    await ann.do('sync');
    await strike(sim, bo, ann, 5);
    expect(await ann.sheet()).toMatchObject({ hp: 25, maxHp: 30, debilities: [], weapon: 'sword' });
    expect(report.mock.calls.map(([error]) => error.message)).toEqual([
      `The sheet of ${ann.id} has no readable statuses`,
    ]);
  });

  test('gets each upgrade once, and is then stamped with its version', () => {
    const upgrades = [{ version: 3, rewrites: ['gold'], apply: ({ gold }) => ({ coins: gold * 10 }) }];
    const shape = { schema: z.object({ coins: z.number().default(0) }), upgrades };
    const { sheet } = readSheet(shape, { gold: 2 });
    expect(sheet).toEqual({ coins: 20, version: 3 });
    expect(readSheet(shape, sheet).sheet).toEqual(sheet);
  });
});

test("a step's data is upgraded wherever the step waits, unless the scene is newer than the upgrade", () => {
  const steps = { upgrades: [{ version: 3, apply: ({ kind, data }) => ({ kind, data: { by: data, fast: false } }) }] };
  const rules = { id: 'game', steps: new Map([['run', () => {}]]), stored: { state: { schema: z.unknown() }, steps } };
  const scene = (data) => {
    const next = { kind: 'run', data };
    const clocks = { turn: { seconds: 1, at: 1, next } };
    return { id: 'scene-1', state: null, moment: 0, steps: [next], prompts: [], clocks, pause: null };
  };
  const current = scene({ by: 'char-1', fast: false });
  expect(readScene(rules, scene('char-1'), 2)).toEqual(current);
  expect(readScene(rules, current, 3)).toEqual(current);
});

describe('across an upgrade of the rules', () => {
  /** As a later release that rewrote one field of the sheet would be. */
  function upgradeRules(sim, field) {
    const { version, stored } = mhirdrun;
    const upgrades = [{ version: version + 1, rewrites: [field], apply: (sheet) => sheet }];
    Object.assign(mhirdrun, { version: version + 1, stored: { ...stored, sheet: { ...stored.sheet, upgrades } } });
    onTestFinished(() => void Object.assign(mhirdrun, { version, stored }));
    inside(sim).sql.run("UPDATE characters SET sheet = sheet || ' '");
  }

  test('a move is taken back, and the record says how much of it was replayed', async () => {
    const sim = await practiceSim();
    const { ann, bo, id, command } = await duel(sim);
    await strike(sim, bo, ann, 5);
    const { seq } = await sim.fight();
    upgradeRules(sim, 'mana');
    expect((await command('undo')).body).toMatchObject({ turn: bo.id });
    await strike(sim, bo, ann, 3);
    await command('end');
    expect((await ann.sheet()).hp).toBe(27);
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true, entries: seq + 4, replayed: 4 });
  });

  test('a change to a field that was rewritten is not taken back, and staff are told why', async () => {
    const sim = await practiceSim();
    const { ann, bo, command } = await duel(sim);
    await strike(sim, bo, ann, 5);
    upgradeRules(sim, 'hp');
    expect(await command('undo')).toMatchObject({
      status: 409,
      body: { error: 'upgraded-since', message: expect.stringContaining('before Obelisk was upgraded') },
    });
    await command('void');
    await sim.sync();
    expect(await ann.sheet()).toMatchObject({ hp: 25, vulnerable: false });
    expect(sim.chat.join('\n')).toContain("left as it is: Ann's HP");
  });
});

describe('a fight that cannot be read', () => {
  async function spoiled(data) {
    const sim = await practiceSim();
    const fight = await duel(sim);
    const cy = await sim.player('Cy', FIGHTER);
    await strike(sim, fight.bo, fight.ann, 5);
    await sim.dice(6, 6);
    await fight.ann.do('hack-and-slash', { target: fight.bo.id });
    const report = reports(sim);
    inside(sim).sql.run(`UPDATE scenes SET data = ${data} WHERE id = ?`, [fight.id]);
    return { sim, cy, report, ...fight };
  }

  test.for([
    ['is not JSON', 'substr(data, 1, 50)'],
    ['has no fighters', `json_remove(data, '$.state.fighters')`],
    ['waits on a step that nobody knows', `json_set(data, '$.prompts[0].next.kind', 'gone')`],
  ])('because it %s is set aside, and harms nobody else', async ([, data]) => {
    const { sim, ann, cy, id, report } = await spoiled(data);
    await sim.wait(300);
    for (const player of [ann, cy]) await player.menu();
    expect(await ann.refused('pass')).toBe('set-aside');
    await ann.do('roll-dice', { notation: 'd6' });
    await duel(sim, cy, await sim.player('Di', FIGHTER));
    expect((await sim.get('/queue')).items).toMatchObject([
      { kind: 'unreadable', scene: id, text: expect.stringContaining('fight of Ann and Bo cannot be read') },
    ]);
    expect((await sim.get('/fights')).items).toMatchObject([{ unreadable: false }, { unreadable: true, fighters: [] }]);
    expect(await sim.prompts()).toEqual([]);
    expect((await sim.get(`/fights/${id}/log`)).items[0].command).toBe('Hack and Slash');
    expect((await sim.get(`/fights/${id}/commands`)).items.map(({ command }) => command)).toEqual(['end', 'void']);
    expect(report).toHaveBeenCalledOnce();
  });

  test.for([
    ['end', 25, 'ended it'],
    ['void', 30, 'voided it'],
  ])('is closed by %s, which frees its fighters and tells them', async ([closing, hp, told]) => {
    const { sim, ann, bo, id, command } = await spoiled("'{}'");
    expect((await command('undo')).body.error).toBe('set-aside');
    expect((await command(closing)).body).toMatchObject({ phase: 'ended', over: true });
    expect((await command(closing)).status).toBe(409);
    await sim.sync();
    expect(bo.told.at(-1)).toContain(told);
    expect((await ann.sheet()).hp).toBe(hp);
    expect((await sim.get('/queue')).items).toEqual([]);
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
    await ann.do('attack', { target: bo.id });
  });
});

test.for(['substr(json, 1, 20)', "'[]'", "'{}'", "'null'"])(
  'an entry that became %s is shown as unreadable, stops Undo, and leaves Void to do what it can',
  async (json) => {
    const sim = await practiceSim();
    const { ann, bo, id, command } = await duel(sim);
    await strike(sim, bo, ann, 5);
    await strike(sim, ann, bo, 3);
    const { seq } = await sim.fight();
    inside(sim).sql.run(`UPDATE entries SET json = ${json} WHERE seq = ?`, [seq]);
    const { items } = await sim.get(`/fights/${id}/log`);
    expect([items.length, items[0].lines[0].text]).toEqual([seq, 'What was stored of this entry cannot be read.']);
    expect((await sim.get(`/fights/${id}/commands`)).undo.whyNot).toContain('cannot be read');
    expect((await command('undo')).status).toBe(409);
    expect((await command('void')).body).toMatchObject({ phase: 'ended' });
    await sim.sync();
    expect([(await ann.sheet()).hp, (await bo.sheet()).hp]).toEqual([30, 27]);
    expect(sim.chat.join('\n')).toContain('Staff should check the sheets.');
    expect(await sim.verify('fights', id)).toMatchObject({ holds: false });
  },
);

test('a table that cannot be read is set aside too', async () => {
  const sim = await practiceSim();
  const gm = await sim.player('Gil', { ruleset: 'stonetop' });
  await gm.do('open-table');
  const { id } = await sim.table();
  reports(sim);
  inside(sim).sql.run(`UPDATE scenes SET data = json_remove(data, '$.state.seats')`);
  await gm.menu();
  await (await sim.player('Pia', { ruleset: 'stonetop' })).menu();
  await sim.must('POST', `/tables/${id}/commands`, { command: 'end', reason: 'A test' });
  await gm.do('open-table');
  expect((await sim.get('/tables')).items).toMatchObject([{ over: false }, { over: true, unreadable: true }]);
});
