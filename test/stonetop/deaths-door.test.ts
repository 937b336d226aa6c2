import { describe, expect, test } from 'vitest';
import { evening, onward, through } from '../tables/evening.ts';

async function atTheDoor(...faces) {
  const night = await evening('stonetop', { ann: { hp: 0, stats: { con: 2 }, debilities: ['miserable'] } });
  await night.sim.dice(...faces);
  await night.ann.do('deaths-door');
  return night;
}

describe('harm', () => {
  test('0 HP from a lethal blow is dying', async () => {
    const { sim, gm, ann } = await evening('stonetop', { ann: { hp: 4, armor: 2 } });
    expect(await ann.refused('deaths-door')).toBe('not-dying');
    await through(gm, 'Harm and gear', 'Take damage', 'Ann', { text: '9' }, 'Lethal');
    expect(sim.chat.at(-1)).toBe('From the GM: Ann takes 7 damage (9 less 2 armor) and is at 0/18 HP: dying.');
    expect(ann.dialog.buttons).toContain("Death's Door");
    expect(await ann.refused('roll', { stat: 'str' })).toBe('dying');
    expect(await ann.refused('heal', { amount: 3 })).toBe('dying');
    await gm.do('heal', { target: ann.id, amount: 30 });
    expect(await ann.sheet()).toMatchObject({ hp: 18, condition: 'well' });
  });

  test('the dying cannot heal themselves by opening a table of their own', async () => {
    const { ann } = await evening('stonetop', { ann: { hp: 0 } });
    await ann.do('leave-table');
    await ann.do('open-table');
    expect(await ann.refused('heal', { amount: 3 })).toBe('dying');
    expect(await ann.refused('heal', { target: ann.id, amount: 3 })).toBe('dying');
    await ann.do('deaths-door');
  });

  test('0 HP from any other blow is only out of the action', async () => {
    const { ann } = await evening('stonetop');
    await ann.do('take-damage', { amount: 20, blow: 'not-lethal' });
    expect(await ann.sheet()).toMatchObject({ hp: 0, dying: false, condition: 'unconscious' });
    expect(await ann.refused('deaths-door')).toBe('not-dying');
  });
});

describe("Death's Door", () => {
  test("10+: 1 HP, and a mark in the player's words", async () => {
    const { sim, ann } = await atTheDoor(5, 5);
    expect(sim.chat.at(-1)).toContain("Ann faces Death's Door: 2d6 [5, 5] = 10. 10+");
    await onward(ann, { text: 'Crows follow her' });
    expect(await ann.sheet()).toMatchObject({ hp: 1, condition: 'well', marks: ['Crows follow her'] });
  });

  test('7-9: no longer dying, and out of the action until healed', async () => {
    const { gm, ann } = await atTheDoor(4, 5);
    expect(await ann.sheet()).toMatchObject({ hp: 0, dying: false, condition: 'unconscious' });
    expect(await ann.refused('deaths-door')).toBe('not-dying');
    expect(await ann.refused('roll', { stat: 'str' })).toBe('out-of-action');
    await gm.do('heal', { target: ann.id, amount: 2 });
    await ann.do('roll', { stat: 'str' });
  });

  test('6-: marks no XP, and its choice neither times out nor holds up play', async () => {
    const { sim, gm, ann, bo } = await atTheDoor(3, 3);
    const prompt = await ann.prompt();
    expect(prompt.options).toEqual(['last-move', 'revenant', 'ghost', 'thrall']);
    await bo.do('roll', { stat: 'str' });
    expect(await gm.refused('heal', { target: ann.id, amount: 5 })).toBe('at-the-door');
    sim.skip(7 * 86_400);
    await bo.do('open-table');
    await ann.do('join-table', { table: (await sim.table()).id });
    expect(await ann.refused('deaths-door')).toBe('outcome-waits');
    expect(await ann.prompt()).toEqual(prompt);
    await ann.choose('ghost');
    expect(await ann.sheet()).toMatchObject({ xp: 0, inserts: ['ghost'], dying: false });
  });

  test('a roll that waits on Burn Brightly is neither healed away nor made again at another table', async () => {
    const { sim, gm, ann } = await evening('stonetop', { ann: { hp: 0, xp: 8 } });
    await sim.dice(3, 3);
    await ann.do('deaths-door');
    expect(await gm.refused('heal', { target: ann.id, amount: 5 })).toBe('outcome-waits');
    await ann.do('leave-table');
    await ann.do('open-table');
    expect(await ann.refused('deaths-door')).toBe('outcome-waits');
    await ann.choose('keep');
    expect((await ann.prompt()).options).toEqual(['last-move', 'revenant', 'ghost', 'thrall']);
  });

  test('a last move counts as 12 with no dice, and then the character is dead', async () => {
    const { sim, ann, bo, verdict } = await atTheDoor(1, 2);
    await ann.choose('last-move');
    await ann.set({ xp: 20 });
    await sim.dice(6, 5);
    await ann.do('roll', { stat: 'con' });
    expect(sim.chat.at(-2)).toContain('counts as 12. A strong hit');
    expect(await ann.sheet()).toMatchObject({ condition: 'dead', xp: 20 });
    expect(await ann.refused('roll', { stat: 'con' })).toBe('dead');
    await bo.do('roll', { stat: 'con' });
    expect(sim.chat.at(-1)).toContain('[6, 5]');
    expect(await verdict()).toMatchObject({ holds: true });
  });

  test('a Revenant keeps the insert and plays on', async () => {
    const { ann } = await atTheDoor(1, 2);
    await onward(ann, 'Revenant');
    await ann.do('roll', { stat: 'str' });
    expect((await ann.sheet()).inserts).toEqual(['revenant']);
  });

  test('a Thrall names what they called on', async () => {
    const { ann } = await atTheDoor(1, 2);
    await onward(ann, 'Thrall', { text: '' }, { text: 'Old Gullet' });
    expect(await ann.sheet()).toMatchObject({ inserts: ['thrall'], patron: 'Old Gullet' });
  });

  test('undo takes back the roll with its choice', async () => {
    const { gm, ann } = await atTheDoor(1, 2);
    await ann.choose('ghost');
    await gm.do('undo');
    expect(await ann.sheet()).toMatchObject({ hp: 0, dying: true, inserts: [] });
  });
});
