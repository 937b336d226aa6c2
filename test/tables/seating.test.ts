import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { evening, GAMES, through } from './evening.ts';

const ROLLS = { stonetop: ['roll', { stat: 'str' }], 'hope-and-fear': ['action-roll', { trait: 'agility' }] };

describe.each(GAMES)('a table of %s', (ruleset) => {
  const [roll, rollArgs] = ROLLS[ruleset];

  test("has its opener's ruleset, and its opener as GM", async () => {
    const { table, gm, ann, bo, id } = await evening(ruleset);
    expect(await table()).toMatchObject({ id, ruleset, fear: 0, tokens: 0, gm: gm.id, open: true });
    expect((await table()).seated).toEqual([gm.id, ann.id, bo.id]);
  });

  test('is joined and left from the HUD', async () => {
    const { sim, table } = await evening(ruleset);
    const cy = await sim.player('Cy', { ruleset });
    await through(cy, 'Join table', /Gil/);
    expect(sim.chat.at(-1)).toBe("Cy sits down at Gil's table.");
    await through(cy, 'Table', 'Leave table');
    expect((await table()).seated).not.toContain(cy.id);
    expect(await cy.refused(roll, rollArgs)).toBe('no-table');
    expect(await cy.refused('leave-table')).toBe('no-table');
  });

  test('seats a player at one table at most', async () => {
    const { sim, ann, id } = await evening(ruleset);
    const other = await sim.player('Cy', { ruleset });
    await other.do('open-table');
    expect(await ann.refused('join-table', { table: (await sim.table()).id })).toBe('already-seated');
    expect(await ann.refused('join-table', { table: id })).toBe('already-seated');
    expect(await ann.refused('open-table')).toBe('already-seated');
  });

  test('turns away a character of another game, and names a table that is not there', async () => {
    const { sim, id } = await evening(ruleset);
    const stranger = await sim.player('Cy', { ruleset: GAMES.find((game) => game !== ruleset) });
    expect(await stranger.refused('join-table', { table: id })).toBe('other-ruleset');
    expect(await stranger.refused('join-table', { table: 'scene-99' })).toBe('not-found');
  });

  test('closed to newcomers, still takes back those who have sat there', async () => {
    const { sim, gm, ann, id } = await evening(ruleset);
    const cy = await sim.player('Cy', { ruleset });
    await ann.do('leave-table');
    await through(gm, 'GM', 'Seats', 'Close table');
    expect(await cy.refused('join-table', { table: id })).toBe('table-closed');
    await ann.do('join-table', { table: id });
    await gm.do('reopen-table');
    await cy.do('join-table', { table: id });
  });

  test('keeps a removed player out until the GM lets them back', async () => {
    const { gm, ann, id, table } = await evening(ruleset);
    await through(gm, 'GM', 'Seats', 'Remove player', 'Ann');
    expect((await table()).seated).not.toContain(ann.id);
    expect(await ann.refused('join-table', { table: id })).toBe('removed');
    expect(await gm.refused('remove-player', { target: gm.id })).toBe('is-gm');
    await through(gm, 'GM', 'Seats', 'Let back', 'Ann');
    await ann.do('join-table', { table: id });
  });

  test('empties after two idle hours, counted from the last move', async () => {
    const { sim, ann, table, id } = await evening(ruleset);
    await sim.wait(3600);
    await sim.dice(5, 6);
    await ann.do(roll, rollArgs);
    await sim.wait(7190);
    expect((await table()).seated).toHaveLength(3);
    expect((await sim.staff('GET', `/tables/${id}/record`)).status).toBe(409);
    await sim.wait(20);
    expect((await table()).seated).toEqual([]);
    expect(ann.told.join('\n')).toContain('everyone stands up');
    expect(await sim.verify('tables', id)).toMatchObject({ holds: true });
  });

  test('is over when the last one leaves, and draws a new seed when someone sits down', async () => {
    const { sim, gm, ann, bo, id } = await evening(ruleset);
    await ann.do(roll, rollArgs);
    for (const one of [gm, ann, bo]) await one.do('leave-table');
    await sim.wait(200);
    const { seeds } = await sim.get(`/tables/${id}/record`);
    await bo.do('join-table', { table: id });
    await bo.do(roll, rollArgs);
    await bo.do('leave-table');
    const later = (await sim.get(`/tables/${id}/record`)).seeds;
    expect(seeds).not.toContain(later.at(-1));
    expect(await sim.verify('tables', id)).toMatchObject({ holds: true });
  });

  test("undoing last week's move pulls nobody back to the table", async () => {
    const { sim, gm, ann, id, table } = await evening(ruleset);
    await ann.do(roll, rollArgs);
    sim.skip(7 * 86_400);
    await gm.do('join-table', { table: id });
    await gm.do('undo');
    expect((await table()).seated).toEqual([gm.id]);
  });

  test('undo passes over who came and went', async () => {
    const { gm, ann, bo, table } = await evening(ruleset);
    await ann.do(roll, rollArgs);
    await bo.do('leave-table');
    await gm.do('undo');
    expect((await table()).seated).toEqual([gm.id, ann.id]);
    expect(await gm.refused('undo')).toBe('nothing-to-undo');
  });

  test('its GM is a person, whichever character they bring', async () => {
    const { sim, gm, id, table } = await evening(ruleset);
    await gm.do('leave-table');
    const other = await sim.must('POST', '/characters', { avatar: gm.avatar, name: 'Gwen', ruleset });
    await gm.do('switch-character', { character: other.id });
    await gm.do('join-table', { table: id });
    await gm.do('close-table');
    expect(await table()).toMatchObject({ gm: other.id, open: false });
  });

  test('is on the menu next week for a character who has never sat there, if their player has', async () => {
    const { sim, gm, table } = await evening(ruleset);
    await sim.wait(7201);
    const other = await sim.must('POST', '/characters', { avatar: gm.avatar, name: 'Gwen', ruleset });
    await gm.do('switch-character', { character: other.id });
    await through(gm, 'Join table', /Gil/);
    expect(await table()).toMatchObject({ gm: other.id, seated: [other.id] });
  });

  test('a record that was tampered with does not verify', async () => {
    const { sim, ann, id, verdict } = await evening(ruleset);
    await ann.do(roll, rollArgs);
    expect(await verdict()).toMatchObject({ holds: true });
    const record = await sim.get(`/tables/${id}/record`);
    const [die] = record.entries.find((entry) => entry.dice.length > 0).dice;
    die.face = (die.face % 6) + 1;
    expect(verifyRecord(record, RULESETS, hashes)).toMatchObject({ holds: false });
  });
});
