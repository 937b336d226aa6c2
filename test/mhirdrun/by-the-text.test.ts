import { describe, expect, test } from 'vitest';
import { arena, duel, HIT, INN, MISS, PARTIAL } from './arena.ts';
import { lesson } from './school.ts';

const [HERE, SKYBOX] = [
  [128, 128, 20],
  [128, 128, 900],
];

describe('arriving late', () => {
  async function gathering(settings) {
    const sim = await arena(settings);
    const players = await sim.cast({ Ann: {}, Al: {}, Abe: {}, Bo: {} });
    const sky = await sim.fighter('Sky', {}, SKYBOX);
    await sim.open(players.ann, players.bo);
    for (const ally of [players.al, players.abe]) await ally.do('join', { side: 'attackers' });
    return { sim, sky, ...players, begin: () => sim.begin(players.ann, players.bo) };
  }
  const fray = async (player) => (await player.send('join-the-fray', { side: 'defenders' })).error;

  test.each([
    ['who was in a skybox at the lock is barred', {}, 'arrived-late'],
    ['anywhere in the zone will do, at 0', { sceneMetres: 0 }, undefined],
    ['the setting is the limit', { sceneMetres: 900 }, undefined],
  ])('%s', async (_, settings, refusal) => {
    const { sky, begin } = await gathering(settings);
    await begin();
    await sky.moveTo(HERE);
    expect(await fray(sky)).toBe(refusal);
  });

  test.each([
    [true, 'arrived-late'],
    [false, undefined],
  ])('coming down before the lock, with a Stone already thrown: %s', async (thrown, refusal) => {
    const { ann, sky, begin } = await gathering();
    if (thrown) await (await ann.stone()).do('place-stone');
    await sky.moveTo(HERE);
    await begin();
    expect(await fray(sky)).toBe(refusal);
  });

  test('an exception lifts it, and the record replays', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    const sky = await sim.fighter('Sky', {}, SKYBOX);
    await sim.must('PUT', '/places/inn', { ...INN, holders: [sky.id] });
    await sim.start([ann], [bo]);
    await sky.moveTo(HERE);
    expect(await fray(sky)).toBeUndefined();
    await sim.command('end');
    expect(await sim.verify('fights', (await sim.fight()).id)).toMatchObject({ holds: true });
  });
});

test("after an item's attack, Again is the usual attack on the same target", async () => {
  const bomb = { name: 'Bomb', classes: ['wizard'], stat: 'dex', hit: { effects: [{ type: 'damage', dice: '1' }] } };
  const { sim, ann, cy } = await lesson({ bomb }, { Ann: {} }, { Bo: {}, Cy: {} });
  await sim.command('end');
  await sim.must('PUT', '/catalog/items/bomb', { name: 'Bomb', move: 'bomb' });
  await ann.set({ items: { bomb: 1 } });
  await sim.start([ann], sim.devices.slice(1));
  await sim.turnOf(ann);
  await sim.roll(ann, MISS, 'use-item', { item: 'bomb', target: cy.id });
  await sim.turnOf(ann);
  await sim.roll(ann, MISS, 'again');
  expect(sim.said('Ann rolls')).toContain('Ann rolls Hack and Slash against Cy');
});

test("a dialog's buttons keep their places while the enemy is out of reach", async () => {
  const { sim, ann, bo } = await duel();
  const before = await bo.menu();
  await bo.do('pass');
  await sim.roll(ann, PARTIAL, 'run-away');
  for (const { options } of await sim.prompts()) await ann.choose(options[0]);
  const after = await bo.menu();
  expect([after[0], after.indexOf('Run Away')]).toEqual(['(Hack and Slash)', before.indexOf('Run Away')]);
  expect(bo.dialog.text).toContain('(Hack and Slash): out of reach');
  expect((await bo.click('(Hack and Slash)')).error).toBe('out-of-reach');
});

describe('a helpless side', () => {
  async function helpless() {
    const { sim, ann, bo } = await duel();
    await bo.do('pass');
    expect(await ann.refused('subdue')).toBe('not-helpless');
    await bo.set({ condition: 'helpless' });
    expect(await ann.refused('subdue')).toBe('not-yet');
    await ann.do('pass');
    return { sim, ann, bo };
  }

  test('is subdued with no roll, once each has had a turn to flee', async () => {
    const { sim, ann, bo } = await helpless();
    await bo.do('pass');
    await ann.do('subdue');
    expect([await sim.standing(bo), sim.said('is over')]).toMatchObject([
      { out: true },
      'The fight is over: the attackers hold the field.',
    ]);
    await ann.do('bind', { target: bo.id });
  });

  test('is not, while out of the reach of melee', async () => {
    const { sim, ann, bo } = await helpless();
    await sim.roll(bo, PARTIAL, 'run-away');
    expect(await ann.refused('subdue')).toBe('out-of-reach');
  });

  test('never holds the field', async () => {
    const { sim, ann, bo } = await helpless();
    await bo.do('pass');
    await sim.roll(ann, HIT, 'run-away');
    expect(sim.said('is over')).toBe('The fight is over: only the helpless are left, and nobody holds the field.');
  });
});

describe('Call Guard, in a duel', () => {
  async function missed() {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: { armor: 3 }, Bo: {} });
    await sim.must('PUT', '/places/inn', { ...INN, npcs: [{ name: 'Old Tom', damage: '1d6' }], residents: [bo.id] });
    await sim.start([ann], [bo]);
    await bo.do('pass');
    await sim.roll(ann, [...MISS, 4], 'hack-and-slash', { target: bo.id });
    return { sim, ann, bo };
  }

  test.each([
    ['by its button', ({ bo }) => bo.click('Call Guard'), 16],
    ['by its command', ({ ann, bo }) => bo.do('call-guard', { target: ann.id }), 16],
    ['and lapses', ({ sim }) => sim.wait(181), 20],
  ])('is offered before the turn passes: %s', async (_, answer, hp) => {
    const scene = await missed();
    const { sim, ann, bo } = scene;
    expect([await sim.whoseTurn(), bo.dialog.text]).toEqual([ann, expect.stringContaining('Old Tom deals them 1d6')]);
    await answer(scene);
    expect([(await ann.sheet()).hp, await sim.whoseTurn()]).toEqual([hp, bo]);
  });

  test('is offered after the opening blow, before Ready', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    await sim.must('PUT', '/places/inn', { ...INN, npcs: [{ name: 'Old Tom', damage: '1d6' }], residents: [bo.id] });
    await sim.roll(ann, [...MISS, 4], 'attack', { target: bo.id });
    await bo.click('Call Guard');
    expect([(await ann.sheet()).hp, bo.dialog.buttons]).toEqual([16, expect.arrayContaining(['Ready'])]);
    await sim.begin(ann, bo);
    expect([await sim.whoseTurn(), await bo.prompt()]).toEqual([bo, undefined]);
  });
});

describe('a move that could do nothing, or needs no aim', () => {
  const spell = { stat: 'wis', mana: 1, gained: 'staff' };
  const heal = { ...spell, target: 'ally', hit: { effects: [{ type: 'heal', dice: '2' }] } };
  const MOVES = {
    mend: { ...heal, name: 'Mend' },
    'mend-all': { ...heal, name: 'Mend All', spread: {} },
    storm: { ...spell, name: 'Storm', spell: true, spread: {}, hit: { effects: [{ type: 'damage', dice: '2' }] } },
  };
  const cast = () =>
    lesson(MOVES, { Ann: { moves: Object.keys(MOVES), maxMana: 3, mana: 3 }, Al: {}, Abe: {} }, { Bo: {}, Cy: {} });

  test('a heal on the unhurt is refused before it costs', async () => {
    const { sim, ann, al, abe } = await cast();
    for (const move of ['mend', 'mend-all'])
      expect(await ann.refused('house-move', { move, target: al.id })).toBe('no-change');
    expect((await ann.sheet()).mana).toBe(3);
    await abe.set({ hp: 5 });
    await sim.roll(ann, HIT, 'house-move', { move: 'mend-all', target: al.id });
    expect((await abe.sheet()).hp).toBe(7);
  });

  test('Undo names the house move that it takes back', async () => {
    const { sim, ann, bo, use, replays } = await cast();
    await use(ann, 'storm', bo);
    await sim.command('undo');
    await sim.sync();
    expect(sim.chat.join('\n')).toContain("Ann's Storm is taken back");
    await replays();
  });

  test("a caster's spells come first in the turn's dialog, with their odds, and keep their places", async () => {
    const { sim, ann, bo, hp } = await cast();
    await ann.set({ mana: 0 });
    await ann.send('menu');
    expect(ann.dialog.text).toMatch(/\(Storm\): .*mana/);
    await ann.set({ mana: 1 });
    await ann.send('menu');
    expect(ann.dialog.text).toMatch(/Storm: 58%, 1 mana/);
    await sim.dice(...HIT);
    await ann.click('Storm');
    expect(await hp(bo)).toBe(18);
  });

  test('a move that only gives mana is refused where that is full', async () => {
    const focus = { name: 'Focus', stat: 'wis', gained: 'staff', target: 'self' };
    const moves = { focus: { ...focus, hit: { effects: [{ type: 'mana', dice: '2' }] } } };
    const { ann, use } = await lesson(moves, { Ann: { moves: ['focus'], maxMana: 3, mana: 3 } });
    expect((await ann.type('use focus')).message).toMatch(/You are at full mana, so Focus would be wasted/i);
    await ann.set({ mana: 2 });
    await use(ann, 'focus', ann);
    expect((await ann.sheet()).mana).toBe(3);
  });

  test('a move at everyone asks for no target', async () => {
    const { sim, ann, bo, cy, hp } = await cast();
    await sim.dice(...HIT);
    await ann.type('cast storm');
    expect([await hp(bo), await hp(cy)]).toEqual([18, 18]);
  });
});
