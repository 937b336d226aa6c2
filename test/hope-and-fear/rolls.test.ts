import { describe, expect, test } from 'vitest';
import { evening, onward, through } from '../tables/evening.ts';

const SCOUT = [
  { name: 'Scout', bonus: 2 },
  { name: 'Sailor', bonus: 3 },
];
const table = (ann = {}, settings = {}) =>
  evening('hope-and-fear', { ann: { stats: { agility: 2 }, ...ann }, settings });
const AGILITY_15 = { trait: 'agility', difficulty: 15 };

describe('an action roll', () => {
  test.each([
    [[1, 1], 'Critical success!', { hope: 3, stress: 1 }, false, false],
    [[8, 5], 'Success with Hope', { hope: 3, stress: 2 }, false, false],
    [[5, 8], 'Success with Fear', { hope: 2, stress: 2 }, true, false],
    [[7, 5], 'Failure with Hope', { hope: 3, stress: 2 }, false, true],
    [[5, 7], 'Failure with Fear', { hope: 2, stress: 2 }, true, false],
  ])('%o is %s', async (faces, verdict, sheet, gmAsked, gmTold) => {
    const night = await table({ stress: 2 });
    const { sim, gm, ann } = night;
    await sim.dice(...faces);
    await ann.do('action-roll', AGILITY_15);
    expect(sim.chat.at(-1)).toContain(`2d12 [Hope ${faces[0]}, Fear ${faces[1]}] +2 Agility`);
    expect(sim.chat.at(-1)).toContain(verdict);
    expect(await ann.sheet()).toMatchObject(sheet);
    expect((await gm.prompt()) !== undefined).toBe(gmAsked);
    expect(gm.told.includes('Ann failed with Hope: make a move.')).toBe(gmTold);
    expect(await night.table()).toMatchObject({ fear: 0, tokens: 0 });
  });

  test('with no difficulty is announced for the GM to judge', async () => {
    const { sim, ann } = await table();
    await sim.dice(9, 2);
    await through(ann, 'Action roll', 'Agility');
    expect(sim.chat.at(-1)).toBe(
      'Ann makes an action roll: 2d12 [Hope 9, Fear 2] +2 Agility = 13. With Hope, for the GM to judge. Hope rises to 3.',
    );
  });

  test.each([
    [{ advantage: true }, '+4 advantage d6 = 17'],
    [{ disadvantage: true }, '-4 disadvantage d6 = 9'],
    [{ advantage: true, disadvantage: true }, '+2 Agility = 13'],
  ])('with %o', async (edge, shown) => {
    const { sim, ann } = await table();
    await sim.dice(9, 2, 4);
    await ann.do('action-roll', { ...AGILITY_15, ...edge });
    expect(sim.chat.at(-1)).toContain(shown);
  });

  test.each([5, 3])('Hope stops at a maxHope of %i', async (maxHope) => {
    const { sim, ann } = await table({ hope: maxHope }, { maxHope });
    await sim.dice(9, 2);
    await ann.do('action-roll', AGILITY_15);
    expect((await ann.sheet()).hope).toBe(maxHope);
  });
});

describe('spending Hope', () => {
  test('with full Hope, paying for an Experience and then rolling with Hope ends full again', async () => {
    const { sim, ann } = await table({ hope: 5 });
    await through(ann, 'Experiences', 'Add Experience', { text: 'Scout' }, '+2');
    await sim.dice(9, 2);
    await through(ann, 'Action roll', 'Difficulty', '15', 'Experience', 'Scout', 'Agility');
    expect(sim.chat.at(-1)).toContain('+2 Agility +2 "Scout" = 15. Success with Hope');
    expect((await ann.sheet()).hope).toBe(5);
  });

  test('Hope that the roll would gain cannot pay for it', async () => {
    const { sim, ann } = await table({ hope: 1, experiences: SCOUT });
    await sim.dice(9, 2);
    const both = { ...AGILITY_15, experience: 'Scout', secondExperience: 'Sailor' };
    expect(await ann.refused('action-roll', both)).toBe('no-hope');
    expect(await ann.refused('action-roll', { ...both, secondExperience: 'scout' })).toBe('same-experience');
    expect(await ann.refused('action-roll', { ...AGILITY_15, experience: 'Cook' })).toBe('no-experience');
    await ann.set({ hope: 2 });
    await ann.do('action-roll', both);
    expect(sim.chat.at(-1)).toContain('= 18');
    expect((await ann.sheet()).hope).toBe(1);
  });

  test('each helper pays 1 Hope, and the highest d6 counts, for one roll', async () => {
    const { sim, ann, bo, id } = await table();
    const cy = await sim.player('Cy', { ruleset: 'hope-and-fear', hope: 1 });
    await cy.do('join-table', { table: id });
    await through(bo, 'Help an ally', 'Ann');
    expect(await bo.refused('help-ally', { target: ann.id })).toBe('already-helping');
    expect(await ann.refused('help-ally', { target: ann.id })).toBe('self-target');
    await cy.do('help-ally', { target: ann.id });
    expect(await cy.refused('help-ally', { target: bo.id })).toBe('no-hope');
    await sim.dice(6, 2, 3, 5, 6, 2);
    await ann.do('action-roll', AGILITY_15);
    expect(sim.chat.at(-1)).toContain('+5 help from Bo and Cy (best of [3, 5]) = 15');
    await ann.do('action-roll', AGILITY_15);
    expect(sim.chat.at(-1)).toContain('+2 Agility = 10');
    expect((await bo.sheet()).hope).toBe(1);
  });
});

test.each([
  [9, 2],
  [2, 9],
  [4, 4],
])('a reaction roll of %i and %i gives no Hope, Fear or token', async (hope, fear) => {
  const night = await table({ stress: 1 });
  const { sim, gm, ann } = night;
  await gm.do('tracker', { out: true });
  await sim.dice(hope, fear);
  await ann.do('reaction-roll', { trait: 'agility', difficulty: 13 });
  expect(sim.chat.at(-1)).toMatch(/success/i);
  expect(await ann.sheet()).toMatchObject({ hope: 2, stress: 1 });
  expect(await night.table()).toMatchObject({ fear: 0, tokens: 0 });
  expect(await sim.prompts()).toEqual([]);
});

describe('the sheet', () => {
  test('its counters are changed by the player or the GM, within their bounds', async () => {
    const { sim, gm, ann } = await table();
    await through(ann, 'Adjust counter', 'HP', '-2');
    await through(gm, 'Adjust counter', 'Ann', 'Stress', '+3');
    expect(sim.chat.at(-1)).toBe("The GM changes Ann's Stress from 0 to 3.");
    await ann.do('adjust', { counter: 'evasion', change: 2 });
    expect(await ann.refused('adjust', { counter: 'hp', change: -5 })).toBe('out-of-range');
    expect(await ann.refused('adjust', { counter: 'hope', change: 4 })).toBe('out-of-range');
    expect(await ann.sheet()).toMatchObject({ hp: 4, stress: 3, evasion: 12, hope: 2 });
  });

  test('the GM asks for a roll with its trait and difficulty, and it is made once', async () => {
    const { sim, gm, ann } = await table();
    await through(gm, 'GM', 'Ask for a roll', 'Ann', 'Action', 'Agility', { text: '17' }, 'Advantage');
    expect(sim.chat.at(-1)).toBe('The GM asks Ann for an action roll with Agility against 17, with advantage.');
    await sim.dice(9, 2, 4);
    await onward(ann, 'Roll as asked');
    expect(sim.chat.at(-1)).toContain('= 17. Success with Hope');
    expect(await ann.refused('roll-as-asked')).toBe('not-asked');
  });
});
