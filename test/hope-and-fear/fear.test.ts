import { describe, expect, test } from 'vitest';
import { evening, onward, through } from '../tables/evening.ts';

const WITH_HOPE = [9, 2];
const WITH_FEAR = [2, 9];

/** The tracker is out, and holds a token for each of so many rolls with Hope. */
async function tracked({ tokens = 0, fear = 0, settings = {} } = {}) {
  const night = await evening('hope-and-fear', { settings });
  const roll = async (faces) => {
    await night.sim.dice(...faces);
    await night.ann.do('action-roll', { trait: 'agility', difficulty: 10 });
  };
  await through(night.gm, 'GM', 'Tracker', 'Put it out');
  await night.gm.do('set-fear', { fear });
  for (let count = 0; count < tokens; count++) await roll(WITH_HOPE);
  const pool = async () => {
    const { fear, tokens } = await night.table();
    return { fear, tokens };
  };
  return { ...night, roll, pool };
}

describe('a roll with Fear', () => {
  test('lets the GM make a move or take a Fear, while play goes on', async () => {
    const { gm, roll, pool } = await tracked();
    await roll(WITH_FEAR);
    await roll(WITH_FEAR);
    expect((await gm.prompt()).options).toEqual(['make-move', 'take-fear']);
    await gm.choose('make-move');
    expect(await pool()).toEqual({ fear: 0, tokens: 2 });
    await gm.choose('take-fear');
    expect(await pool()).toEqual({ fear: 1, tokens: 2 });
  });

  test('gives a Fear when time runs out', async () => {
    const { sim, roll, pool } = await tracked();
    await roll(WITH_FEAR);
    await sim.wait(181);
    expect((await pool()).fear).toBe(1);
  });

  test.each([12, 3])('Fear stops at a maxFear of %i', async (maxFear) => {
    const { gm, roll, pool } = await tracked({ fear: maxFear, tokens: 3, settings: maxFear === 12 ? {} : { maxFear } });
    await roll(WITH_FEAR);
    await onward(gm, 'Take Fear');
    expect(await gm.refused('convert-tokens')).toBe('fear-full');
    await gm.do('tracker', { out: false });
    expect(await pool()).toEqual({ fear: maxFear, tokens: 0 });
  });
});

describe('the action tracker', () => {
  test('five tokens, convert two, interrupt: three tokens and no Fear remain', async () => {
    const { gm, pool, verdict } = await tracked({ tokens: 5 });
    await gm.do('convert-tokens');
    expect(await pool()).toEqual({ fear: 1, tokens: 3 });
    await gm.do('spend-fear', { use: 'interrupt' });
    expect(await pool()).toEqual({ fear: 0, tokens: 3 });
    expect(await verdict()).toMatchObject({ holds: true });
  });

  test('put away, converts what is left two for one, and takes no more tokens', async () => {
    const { gm, roll, pool } = await tracked({ tokens: 5 });
    await gm.do('tracker', { out: false });
    await roll(WITH_HOPE);
    expect(await pool()).toEqual({ fear: 2, tokens: 0 });
    expect(await gm.refused('spend-fear', { use: 'interrupt' })).toBe('tracker-away');
  });

  test('activating an adversary costs a token', async () => {
    const { sim, gm, pool } = await tracked({ tokens: 1 });
    expect(await gm.refused('convert-tokens')).toBe('no-tokens');
    await gm.do('write-adversary', { name: 'Bog Troll' });
    await through(gm, 'GM', 'Activate', 'Bog Troll');
    expect(sim.chat.at(-1)).toBe('The GM spends 1 token to activate Bog Troll. Now: Fear 0, tokens 0.');
    expect(await gm.refused('activate')).toBe('no-tokens');
    expect(await pool()).toEqual({ fear: 0, tokens: 0 });
  });

  test('can be a Stone, which shows tokens and Fear', async () => {
    const { gm, roll } = await tracked({ fear: 4 });
    const stone = await gm.stone();
    await stone.do('place-stone');
    await roll(WITH_HOPE);
    expect(stone.hover).toContain('Fear 4/12\nTokens 1');
  });
});

describe('spending Fear', () => {
  test('adds two tokens, or improvises, and each is announced', async () => {
    const { sim, gm, pool } = await tracked({ fear: 2 });
    await through(gm, 'GM', 'Spend Fear', 'Add tokens');
    await through(gm, 'GM', 'Spend Fear', 'Improvise', { text: 'The bridge gives way' });
    expect(sim.chat.slice(-2)).toEqual([
      'The GM spends 1 Fear to add 2 tokens to the tracker. Now: Fear 1, tokens 2.',
      'The GM spends 1 Fear to improvise a move. The bridge gives way. Now: Fear 0, tokens 2.',
    ]);
    for (const use of ['interrupt', 'add-tokens', 'improvise'])
      expect(await gm.refused('spend-fear', { use })).toBe('no-fear');
    expect(await pool()).toEqual({ fear: 0, tokens: 2 });
  });

  test.each(['adversary', 'environment'])(
    "an %s's feature, written from the HUD, costs a token and its Fear",
    async (kind) => {
      const { sim, gm, ann, pool } = await tracked({ fear: 3, tokens: 1 });
      await through(gm, 'GM', 'Prepare', `New ${kind}`, { text: 'The Mire' });
      await through(
        gm,
        'GM',
        'Prepare',
        'Add feature',
        'The Mire',
        { text: 'Swallow' },
        { text: 'The ground opens' },
        '2',
      );
      expect(JSON.stringify([sim.chat, ann.replies])).not.toContain('Mire');
      await through(gm, 'GM', 'Use feature', 'Swallow');
      expect(sim.chat.at(-1)).toBe(
        "The GM spends 2 Fear and 1 token on The Mire's Swallow. The ground opens. Now: Fear 1, tokens 0.",
      );
      expect(await pool()).toEqual({ fear: 1, tokens: 0 });
    },
  );

  test.each([
    [{ fear: 1, tokens: 1 }, 'no-fear'],
    [{ fear: 2, tokens: 0 }, 'no-tokens'],
  ])('with %o, a feature that cannot be paid in full costs nothing', async (held, error) => {
    const { gm, pool } = await tracked(held);
    await gm.do('write-adversary', { name: 'Troll', features: [{ name: 'Roar', fear: 2 }] });
    expect(await gm.refused('use-feature', { threat: 'Troll', feature: 'Roar' })).toBe(error);
    expect(await pool()).toEqual(held);
  });
});

test('undo restores HP, Hope, Fear and tokens, and leaves what the GM has written', async () => {
  const { gm, ann, roll, pool, verdict } = await tracked({ fear: 1 });
  await roll(WITH_HOPE);
  await roll(WITH_FEAR);
  await gm.choose('take-fear');
  await gm.do('spend-fear', { use: 'add-tokens' });
  await gm.do('adjust', { target: ann.id, counter: 'hp', change: -3 });
  await gm.do('write-adversary', { name: 'Troll' });
  const undo = async () => {
    await gm.do('undo');
    const { hp, hope } = await ann.sheet();
    return { hp, hope, ...(await pool()) };
  };
  expect(await undo()).toEqual({ hp: 6, hope: 3, fear: 1, tokens: 4 });
  expect(await undo()).toEqual({ hp: 6, hope: 3, fear: 2, tokens: 2 });
  expect(await undo()).toEqual({ hp: 6, hope: 3, fear: 1, tokens: 1 });
  expect(await undo()).toEqual({ hp: 6, hope: 2, fear: 1, tokens: 0 });
  await gm.do('read-threat', { threat: 'Troll' });
  expect(await verdict()).toMatchObject({ holds: true });
});

test('a week later, the table has its Fear, tokens and adversaries', async () => {
  const { sim, gm, ann, roll, pool, table, verdict } = await tracked({ fear: 4, tokens: 3 });
  await gm.do('write-adversary', { name: 'Troll', features: [{ name: 'Roar', fear: 2 }] });
  sim.skip(7 * 86_400);
  expect(await table()).toMatchObject({ seated: [], fear: 4, tokens: 3 });
  for (const one of [gm, ann]) await through(one, 'Join table', /Gil/);
  await roll(WITH_HOPE);
  await gm.do('use-feature', { threat: 'troll', feature: 'roar' });
  expect(await pool()).toEqual({ fear: 2, tokens: 3 });
  expect(await verdict()).toMatchObject({ holds: true });
});
