import { describe, expect, test } from 'vitest';
import { evening, through } from '../tables/evening.ts';

const table = (ann = {}) => evening('stonetop', { ann: { stats: { str: 2, int: -1 }, ...ann } });

describe('a move', () => {
  test('adds its stat, and tells the table every die', async () => {
    const { sim, ann } = await table();
    await sim.dice(4, 4, 4, 3);
    await ann.do('roll', { stat: 'str' });
    await through(ann, 'Roll', 'STR');
    expect(sim.chat.slice(-2)).toEqual([
      'Ann rolls: 2d6 [4, 4] +2 STR = 10. A strong hit (10+).',
      'Ann rolls: 2d6 [4, 3] +2 STR = 9. A weak hit (7-9).',
    ]);
    expect((await ann.sheet()).xp).toBe(0);
  });

  test('on a 6- marks 1 XP, and the ledger names the GM', async () => {
    const { sim, gm, ann } = await table();
    await sim.dice(4, 3);
    await ann.do('roll', { stat: 'int' });
    expect((await ann.sheet()).xp).toBe(1);
    expect(gm.told).toContain('Ann missed: make a hard move.');
    const [row] = (await sim.get(`/ledger?thing=xp&holder=${ann.id}`)).items;
    expect(row).toMatchObject({ amount: 1, reason: "A miss, at Gil's table" });
  });

  test('can be typed, and plain dice still can', async () => {
    const { sim, ann } = await table();
    await sim.dice(4, 4, 1, 5);
    await ann.type('roll str adv');
    await ann.type('roll d20');
    expect(sim.chat.slice(-2)).toEqual([expect.stringContaining('[4, 4, (1)] +2 STR = 10'), 'Ann rolls 1d20 [5] = 5']);
  });

  test('marks no XP at your own table', async () => {
    const { sim, gm } = await table();
    await sim.dice(1, 1);
    await gm.do('roll', { stat: 'str' });
    expect((await gm.sheet()).xp).toBe(0);
  });
});

describe('advantage and disadvantage', () => {
  test.each([
    [{ advantage: true }, [], 'Ann rolls with advantage: 3d6kh2 [(1), 5, 6] +2 STR = 13'],
    [{ disadvantage: true }, [], 'Ann rolls with disadvantage: 3d6kl2 [1, 5, (6)] +2 STR = 8'],
    [{ advantage: true, disadvantage: true }, [], ': 2d6 [1, 5] +2 STR = 8'],
    [{}, ['weakened'], 'with disadvantage (weakened): 3d6kl2 [1, 5, (6)]'],
    [{ disadvantage: true }, ['weakened'], '3d6kl2 [1, 5, (6)]'],
    [{ advantage: true, disadvantage: true }, ['weakened'], ': 2d6 [1, 5]'],
    [{}, ['dazed', 'miserable'], ': 2d6 [1, 5]'],
  ])('%o while %o', async (edge, debilities, shown) => {
    const { sim, ann } = await table({ debilities });
    await sim.dice(1, 5, 6);
    await ann.do('roll', { stat: 'str', ...edge });
    expect(sim.chat.at(-1)).toContain(shown);
  });

  test.each([
    ['weakened', ['str', 'dex']],
    ['dazed', ['int', 'wis']],
    ['miserable', ['con', 'cha']],
  ])('%s hinders %o alone', async (debility, stats) => {
    const { sim, ann } = await table();
    await ann.do('mark-debility', { debility });
    for (const stat of ['str', 'dex', 'con', 'int', 'wis', 'cha']) {
      await sim.dice(6, 6, 6);
      await ann.do('roll', { stat });
      expect(sim.chat.at(-1).includes('3d6kl2'), stat).toBe(stats.includes(stat));
    }
  });

  test('on damage, only the main die is rolled twice', async () => {
    const { sim, ann } = await table({ damage: 'd8' });
    await sim.dice(3, 7, 2, 3, 7, 2);
    await through(ann, 'Damage', 'Advantage', '+1d4+1');
    await ann.do('damage', { disadvantage: true, bonus: '1d4' });
    expect(sim.chat.slice(-2)).toEqual([
      'Ann rolls damage with advantage: 2d8kh1 [(3), 7] +1d4 [2] +1 = 10.',
      'Ann rolls damage with disadvantage: 2d8kl1 [3, (7)] +1d4 [2] = 5.',
    ]);
  });
});

describe('Burn Brightly', () => {
  test('a 6 burned to 7 costs 2 XP and marks none, once', async () => {
    const { sim, ann } = await table({ xp: 12 });
    await sim.dice(2, 2);
    await ann.do('roll', { stat: 'str' });
    expect(await ann.prompt()).toMatchObject({ options: ['burn', 'keep'], pick: 1 });
    expect((await ann.sheet()).xp).toBe(12);
    await ann.choose('burn');
    expect(sim.chat.at(-1)).toBe('Ann burns 2 XP to make it 7. A weak hit (7-9).');
    expect((await ann.sheet()).xp).toBe(10);
    expect(await ann.prompt()).toBeUndefined();
  });

  test('a 5 burned to 6 is still a miss', async () => {
    const { sim, ann } = await table({ xp: 8 });
    await ann.do('standing-answer', { move: 'burn-brightly', when: 'always' });
    await sim.dice(1, 2);
    await ann.do('roll', { stat: 'str' });
    await ann.choose('burn');
    expect((await ann.sheet()).xp).toBe(7);
  });

  test("at first it is offered only when +1 would change a move's result, and Not tonight stops that", async () => {
    const { sim, ann } = await table({ xp: 12 });
    const offered = async (command, args, ...faces) => {
      await sim.dice(...faces);
      await ann.do(command, args);
      return (await ann.prompt()) !== undefined;
    };
    expect([await offered('roll', { stat: 'str' }, 3, 3), await offered('damage', {}, 6)]).toEqual([false, false]);
    expect(await offered('roll', { stat: 'str' }, 3, 4)).toBe(true);
    await ann.click('Not tonight');
    expect(sim.chat.at(-1)).toContain('Ann keeps the 9.');
    expect(await offered('roll', { stat: 'str' }, 3, 4)).toBe(false);
  });

  test('the XP that this roll marks does not count toward it', async () => {
    const { sim, ann } = await table({ xp: 9, level: 2 });
    await sim.dice(2, 2);
    await ann.do('roll', { stat: 'str' });
    expect(await ann.prompt()).toBeUndefined();
    expect((await ann.sheet()).xp).toBe(10);
  });

  test('keeps when time runs out, and holds up only its own roller', async () => {
    const { sim, ann, bo } = await table({ xp: 8 });
    await sim.dice(2, 2, 6, 6);
    await ann.do('roll', { stat: 'str' });
    expect(await ann.refused('roll', { stat: 'str' })).toBe('outcome-waits');
    expect(await ann.refused('level-up')).toBe('outcome-waits');
    expect(await bo.refused('choose', { prompt: (await ann.prompt()).id, picks: ['burn'] })).toBe('not-your-prompt');
    await bo.do('roll', { stat: 'str' });
    await sim.wait(181);
    expect(sim.chat.at(-1)).toBe('Ann keeps the 6. A miss (6-). Ann marks XP, and has 9.');
  });

  test.each([
    ['damage', {}, {}, 'Ann burns 2 XP to make it 4.'],
    ['die-of-fate', {}, {}, 'Ann burns 2 XP to make it 4.'],
    ['deaths-door', {}, { hp: 0 }, 'Ann burns 2 XP to make it 7. 7-9'],
    ['order-follower', { follower: 'Wren' }, { followers: [{ name: 'Wren' }] }, 'make it 7. A weak hit'],
  ])('is offered after %s', async (command, args, sheet, line) => {
    const { sim, ann } = await table({ xp: 8, ...sheet });
    await ann.do('standing-answer', { move: 'burn-brightly', when: 'always' });
    await sim.dice(3, 3);
    await ann.do(command, args);
    await ann.choose('burn');
    expect(sim.chat.at(-1)).toContain(line);
    expect((await ann.sheet()).xp).toBe(6);
  });
});

test('Level Up spends 6 + twice the level, and the rest stays', async () => {
  const { ann } = await table({ xp: 17 });
  await through(ann, 'Level Up', { text: 'Sure Footing' });
  expect(await ann.sheet()).toMatchObject({ level: 2, xp: 9, moves: ['Sure Footing'] });
  expect(await ann.refused('level-up', { move: 'Another' })).toBe('not-enough-xp');
});

describe('followers', () => {
  test.each([
    [false, {}, 'Ann rolls for Wren: 2d6 [3, 4] +0 no fitting tag = 7'],
    [true, {}, '+0 no fitting tag = 7'],
    [false, { fitting: 'archer' }, '+1 archer = 8'],
    [true, { fitting: 'archer' }, '+2 archer and exceptional = 9'],
    [false, { fitting: 'archer', hindering: 'timid' }, 'with disadvantage (timid): 3d6kl2 [3, 4, (6)] +1 archer = 8'],
  ])('exceptional %s, %o', async (exceptional, tags, shown) => {
    const { sim, ann } = await table({ debilities: ['weakened', 'dazed', 'miserable'] });
    await ann.do('add-follower', { name: 'Wren', tags: 'archer, timid', exceptional });
    await sim.dice(3, 4, 6);
    await ann.do('order-follower', { follower: 'wren', ...tags });
    expect(sim.chat.at(-1)).toContain(shown);
  });

  test('are added and ordered from the HUD, and only with tags they have', async () => {
    const { sim, ann, bo } = await table();
    await through(ann, 'Followers', 'Add follower', { text: 'Wren' }, { text: 'archer' }, 'Yes');
    await sim.dice(4, 4);
    await through(ann, 'Followers', 'Order follower', 'archer', 'Plain roll');
    expect(sim.chat.at(-1)).toContain('= 10. A strong hit');
    expect(await ann.refused('order-follower', { follower: 'Wren', fitting: 'brave' })).toBe('no-tag');
    expect(await bo.refused('order-follower', { follower: 'Wren' })).toBe('no-follower');
  });
});

test('undo restores XP and HP, and asks a taken-back question no more', async () => {
  const { sim, gm, ann, verdict } = await table({ xp: 8, armor: 1 });
  await ann.do('standing-answer', { move: 'burn-brightly', when: 'always' });
  await sim.dice(1, 1);
  await ann.do('roll', { stat: 'str' });
  await ann.choose('burn');
  await gm.do('take-damage', { target: ann.id, amount: 6 });
  expect(await ann.sheet()).toMatchObject({ xp: 7, hp: 13 });
  await through(gm, 'GM', 'Undo');
  expect(await ann.sheet()).toMatchObject({ xp: 7, hp: 18 });
  await gm.do('undo');
  expect(await ann.sheet()).toMatchObject({ xp: 8, hp: 18 });
  expect(await sim.prompts()).toEqual([]);
  expect(await verdict()).toMatchObject({ holds: true });
});

test.for([
  ['roll str -1', '+2 STR -1 bonus = 9'],
  ['roll str - 1', '+2 STR -1 bonus = 9'],
  ['roll str-1', '+2 STR -1 bonus = 9'],
  ['str–1', '+2 STR -1 bonus = 9'],
  ['r str + 1', '+2 STR +1 bonus = 11'],
  ['roll Strength+1', '+2 STR +1 bonus = 11'],
  ['roll intelligence', '-1 INT = 7'],
])('"%s" is the move, and not plain dice', async ([words, sum]) => {
  const { sim, ann } = await table();
  await sim.dice(4, 4);
  await ann.type(words);
  expect(sim.chat.at(-1)).toContain(`Ann rolls: 2d6 [4, 4] ${sum}. A `);
});
