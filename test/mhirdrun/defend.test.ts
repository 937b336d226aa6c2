import { describe, expect, test } from 'vitest';
import { arena, HIT, INN, MISS, outnumbered, PARTIAL } from './arena.ts';

async function blowAtBo(sheets = {}) {
  const fight = await outnumbered({ Cy: { armor: 2 }, ...sheets });
  await fight.sim.roll(fight.ann, [...HIT, 6], 'hack-and-slash', { target: fight.bo.id });
  await fight.ann.choose('damage', 'expose');
  return fight;
}

describe('Defend', () => {
  test.each([
    ['10+: the whole blow, less armor', HIT, { hp: 20, vulnerable: false }, { hp: 16, vulnerable: true }],
    [
      '7-9: ignoring armor, and not vulnerable after',
      PARTIAL,
      { hp: 20, vulnerable: false },
      { hp: 14, vulnerable: false },
    ],
    [
      'a miss: it lands, and the defender is vulnerable',
      MISS,
      { hp: 14, vulnerable: true },
      { hp: 20, vulnerable: true },
    ],
  ])('%s', async (_, faces, target, defender) => {
    const { sim, bo, cy } = await blowAtBo();
    expect(cy.dialog.text).toContain('6 damage before armor and vulnerable');
    await sim.roll(cy, faces, 'defend');
    expect([await bo.sheet(), await cy.sheet()]).toMatchObject([target, defender]);
  });

  test("a miss's vulnerability ends at the defender's next turn", async () => {
    const { sim, cy } = await blowAtBo();
    await sim.roll(cy, MISS, 'defend');
    await sim.turnOf(cy);
    expect((await cy.sheet()).vulnerable).toBe(false);
  });

  test('the loser of a race keeps their Interrupt', async () => {
    const { sim, ann, bo, cy, di } = await blowAtBo();
    await sim.roll(cy, HIT, 'defend');
    expect(await di.refused('defend')).toBe('already-interrupted');
    expect((await sim.standing(di)).summary).not.toContain('Interrupt spent');
    await sim.hack(ann, bo, 1);
    await sim.roll(di, HIT, 'defend');
  });

  test('one Interrupt a round', async () => {
    const sim = await arena();
    const { ann, al, bo, cy } = await sim.cast({ Ann: {}, Al: {}, Bo: {}, Cy: {} });
    await sim.start([ann, al], [bo, cy]);
    await sim.hack(al, bo, 2);
    await sim.roll(cy, HIT, 'defend');
    await sim.turnOf(ann);
    expect(await cy.refused('defend')).toBe('interrupt-spent');
    await sim.hack(ann, bo, 3);
    expect((await bo.sheet()).hp).toBe(17);
  });

  test('the blow lands when all decline, or when time runs out', async () => {
    const { sim, ann, bo, cy, di } = await blowAtBo();
    await cy.choose('decline');
    expect((await bo.sheet()).hp).toBe(20);
    await di.choose('decline');
    await sim.hack(ann, bo, 1);
    await sim.wait(180);
    expect((await bo.sheet()).hp).toBe(13);
  });

  test('is not offered to the vulnerable or the helpless, so nobody waits', async () => {
    const { bo, cy, di } = await blowAtBo({ Cy: { vulnerable: true } });
    expect(await cy.refused('defend')).toBe('vulnerable');
    expect(await bo.refused('defend')).toBe('nothing-to-defend');
    expect(await di.prompt()).toBeDefined();
    const next = await outnumbered({ Cy: { vulnerable: true } });
    await next.di.set({ condition: 'helpless' });
    await next.sim.hack(next.ann, next.bo, 4);
    expect((await next.bo.sheet()).hp).toBe(16);
  });

  test('is not offered for a blow that would do nothing', async () => {
    const { sim, ann, bo } = await outnumbered({ Bo: { armor: 3 } });
    await sim.hack(ann, bo, 3);
    expect(await sim.prompts()).toEqual([]);
  });

  test('a thing is defended with a roll alone, and the Interrupt', async () => {
    const { sim, cy } = await outnumbered({ Cy: { stats: { con: 1 } } });
    await sim.roll(cy, PARTIAL, 'defend-object', { what: 'the gate' });
    expect(sim.said('rolls')).toContain('Cy rolls Defend for "the gate": 2d6 [3, 4] +1 CON = 8');
    expect(await cy.refused('defend-object', { what: 'the gate' })).toBe('interrupt-spent');
  });
});

describe('Call Guard', () => {
  async function atTheInn(place) {
    const sim = await arena();
    const players = await sim.cast({ Ann: { armor: 3 }, Bo: {}, Cy: {} });
    const npcs = [{ name: 'Old Tom', damage: '1d6' }];
    await sim.must('PUT', '/places/inn', { ...INN, npcs, residents: [players.bo.id], ...place?.(players) });
    await sim.start([players.ann], [players.bo, players.cy]);
    return { sim, ...players };
  }

  test("on an enemy's turn, a vulnerable enemy takes the guard's damage and stays vulnerable", async () => {
    const { sim, ann, bo, cy } = await atTheInn();
    const target = ann.id;
    expect(await ((await sim.whoseTurn()) === bo ? cy : bo).refused('call-guard', { target })).toBe('not-enemy-turn');
    await sim.turnOf(ann);
    expect(await cy.refused('call-guard', { target })).toBe('not-vulnerable');
    await ann.set({ vulnerable: true });
    await sim.roll(cy, [4], 'call-guard', { target });
    expect(await ann.sheet()).toMatchObject({ hp: 16, vulnerable: true });
    expect(await bo.refused('call-guard', { target })).toBe('already-interrupted');
  });

  test.each([
    ['both sides are at home', ({ ann }) => ({ holders: [ann.id] })],
    ['the NPCs have no stats', () => ({ npcs: [{ name: 'Potboy' }] })],
    ['the fight opened outside', () => ({ min: [130, 120, 0] })],
  ])('no guard comes where %s', async (_, place) => {
    const { sim, ann, bo } = await atTheInn(place);
    await sim.turnOf(ann);
    expect(await bo.refused('call-guard', { target: ann.id })).toBe('no-guard');
  });
});
