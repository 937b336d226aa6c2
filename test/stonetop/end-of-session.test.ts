import { describe, expect, test } from 'vitest';
import { evening, onward, through } from '../tables/evening.ts';

const ALL_YES = ['yes', 'yes', 'yes', 'yes'];

async function vote(player, votes) {
  for (const one of votes) await player.choose(one);
}

const xpOf = (...players) => Promise.all(players.map(async (player) => (await player.sheet()).xp));

describe('End of Session', () => {
  test('a question pays everyone only if every player and the GM say yes', async () => {
    const { gm, ann, bo, verdict } = await evening('stonetop');
    await through(gm, 'GM', 'End session');
    await onward(ann, 'Yes', 'Yes', 'Yes', 'Yes');
    await vote(bo, ['yes', 'no', 'yes', 'yes']);
    expect(await xpOf(ann, bo)).toEqual([0, 0]);
    await vote(gm, ['yes', 'yes', 'no', 'yes']);
    expect(await xpOf(gm, ann, bo)).toEqual([0, 2, 2]);
    expect(await verdict()).toMatchObject({ holds: true });
  });

  test('silence is not a yes', async () => {
    const { sim, gm, ann, bo } = await evening('stonetop');
    await gm.do('end-session');
    for (const one of [gm, ann]) await vote(one, ALL_YES);
    await sim.wait(181);
    await vote(bo, ['yes', 'yes', 'yes']);
    expect(await xpOf(ann, bo)).toEqual([3, 3]);
  });

  test('someone who has left neither blocks a question nor is paid for it', async () => {
    const { sim, gm, ann, bo } = await evening('stonetop');
    await gm.do('end-session');
    await bo.choose('yes');
    await bo.do('leave-table');
    for (const one of [gm, ann]) await vote(one, ALL_YES);
    await sim.wait(181);
    expect(await xpOf(ann, bo)).toEqual([4, 1]);
  });

  test('instinct and relationship pay 1 XP each at most, with a line of text', async () => {
    const { sim, gm, ann } = await evening('stonetop');
    expect(await ann.refused('claim-instinct', { text: 'Too soon' })).toBe('session-running');
    await gm.do('end-session');
    await vote(ann, ALL_YES);
    await onward(ann, 'End of Session', 'Instinct', { text: 'I charged the bear' });
    expect(sim.chat.at(-1)).toBe('Ann marks XP for their instinct, and has 1: I charged the bear.');
    expect(await ann.refused('claim-instinct', { text: 'Twice' })).toBe('already-claimed');
    expect(await ann.refused('claim-relationship', { text: ' ' })).toBe('invalid');
    await ann.do('claim-relationship', { text: 'I trust Bo now' });
    expect(await gm.refused('claim-instinct', { text: 'Mine' })).toBe('not-present');
    expect(await xpOf(ann)).toEqual([2]);
  });

  test('pays once, however often it is sent, until another evening', async () => {
    const { sim, gm, ann, bo, id } = await evening('stonetop');
    const everyone = [gm, ann, bo];
    await gm.do('end-session');
    expect(await gm.refused('end-session')).toBe('already-ended');
    for (const one of everyone) await vote(one, ALL_YES);
    expect(await gm.refused('end-session')).toBe('already-ended');
    for (const one of everyone) await one.do('leave-table');
    for (const one of everyone) await one.do('join-table', { table: id });
    expect(await gm.refused('end-session')).toBe('already-ended');
    sim.skip(7 * 86_400);
    for (const one of everyone) await one.do('join-table', { table: id });
    await gm.do('end-session');
    await ann.do('claim-instinct', { text: 'A new week' });
    expect(await xpOf(ann, bo)).toEqual([5, 4]);
  });

  test('undo takes back all that it paid, and it can be run again', async () => {
    const { gm, ann, bo } = await evening('stonetop');
    await gm.do('end-session');
    for (const one of [gm, ann, bo]) await vote(one, ALL_YES);
    await gm.do('undo');
    expect(await xpOf(ann, bo)).toEqual([0, 0]);
    await gm.do('end-session');
  });

  test('praise and wishes are kept for the GM, a week later too', async () => {
    const { sim, gm, ann, bo, id, table } = await evening('stonetop');
    await gm.do('end-session');
    await ann.do('praise', { text: 'The bear' });
    await bo.do('wish', { text: 'More bears' });
    sim.skip(7 * 86_400);
    await gm.do('join-table', { table: id });
    expect(await sim.prompts()).toEqual([]);
    await through(gm, 'GM', 'Praise and wishes');
    expect(gm.told.slice(-2)).toEqual(['Praise from Ann: The bear.', 'A wish from Bo: More bears.']);
    expect((await table()).sections.find(({ title }) => title === 'Wishes').items).toMatchObject([
      { text: 'More bears' },
    ]);
  });

  test("the questions name the sim's own town", async () => {
    const { gm, ann } = await evening('stonetop', { settings: { town: 'Highmere' } });
    await gm.do('end-session');
    await onward(ann, 'Yes');
    expect(ann.dialog.text).toContain('Highmere');
  });
});
