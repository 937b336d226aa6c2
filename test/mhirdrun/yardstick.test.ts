import { expect, test } from 'vitest';
import { HIT, PARTIAL } from './arena.ts';
import { lesson } from './school.ts';
import { YARDSTICK } from './yardstick.ts';

const POX = { name: 'Pox', gained: 'staff', hit: { effects: [{ type: 'lasting', name: 'poxed', tag: 'disease' }] } };

const play = (ours, theirs) => lesson({ ...YARDSTICK, pox: POX }, ours, theirs);
const knowing = (...moves) => ({ moves });

test('Bless', async () => {
  const { sim, ann, bo, cy, use, hack, lasting, replays } = await play({
    Ann: knowing('bless', 'magic-missile'),
    Cy: {},
  });
  await use(ann, 'bless', cy);
  await hack(cy, bo, 1);
  expect(sim.said('Cy rolls')).toContain('+1 blessed = 11');
  await use(ann, 'magic-missile', bo);
  expect(sim.said('Ann rolls')).toContain('-1 Bless = 9');
  await replays();
  expect(await lasting(cy)).toEqual([]);
});

test('Magic Weapon', async () => {
  const { sim, ann, bo, use, hack, hp } = await play({ Ann: knowing('magic-weapon') });
  await use(ann, 'magic-weapon', ann);
  await hack(ann, bo, 2, 3);
  expect(sim.said('Damage')).toContain('Damage: 1d8 [2] +3 armed with magic (1d4 [3]) = 5.');
  await ann.do('let-go');
  await hack(ann, bo, 2, 3);
  expect(await hp(bo)).toBe(13);
});

test('Hold Person', async () => {
  const { sim, ann, bo, use, hack, lasting } = await play({ Ann: knowing('hold-person', 'mirror-image') });
  await use(ann, 'hold-person', bo);
  expect(await bo.refused('hack-and-slash', { target: ann.id })).toBe('held');
  await hack(ann, bo, 1);
  expect(await lasting(bo)).toEqual([]);
  await use(ann, 'hold-person', bo);
  await use(ann, 'mirror-image', ann);
  expect(await lasting(bo)).toEqual([]);
  expect(sim.said('no longer')).toContain('Bo is no longer held.');
});

test('Cure Light Wounds', async () => {
  const { ann, cy, use, hp } = await play({ Ann: knowing('cure-light-wounds'), Cy: { hp: 5 } });
  await use(ann, 'cure-light-wounds', cy, [...HIT, 7]);
  expect(await hp(cy)).toBe(12);
});

test('Fireball, which one undo takes back whole', async () => {
  const { sim, ann, bo, di, use, hp, replays } = await play({ Ann: knowing('fireball') }, { Bo: { armor: 3 }, Di: {} });
  await use(ann, 'fireball', bo, [...HIT, 3, 4]);
  expect([await hp(ann), await hp(bo), await hp(di)]).toEqual([20, 13, 13]);
  await sim.command('undo');
  expect([await hp(bo), await hp(di)]).toEqual([20, 20]);
  await replays();
});

test('Sleep', async () => {
  const { ann, bo, di, ed, use, hack, lasting, replays } = await play(
    { Ann: knowing('sleep') },
    { Bo: {}, Di: {}, Ed: {} },
  );
  await use(ann, 'sleep', bo, [...HIT, 2]);
  expect([await lasting(bo), [...(await lasting(di)), ...(await lasting(ed))]]).toEqual([['asleep'], ['asleep']]);
  await hack(ann, bo, 1);
  expect(await lasting(bo)).toEqual([]);
  await replays();
});

test('Mirror Image', async () => {
  const { ann, bo, use, hack, hp, lasting, replays } = await play({ Ann: knowing('mirror-image') });
  await use(ann, 'mirror-image', ann);
  await hack(bo, ann, 5, 3);
  expect([await hp(ann), await lasting(ann)]).toEqual([15, ['doubled']]);
  await hack(bo, ann, 5, 4);
  expect([await hp(ann), await lasting(ann)]).toEqual([15, []]);
  await replays();
});

test('Invisibility', async () => {
  const { sim, ann, bo, cy, use, hack, lasting } = await play({
    Ann: knowing('invisibility', 'magic-missile'),
    Cy: {},
  });
  await use(ann, 'invisibility', cy);
  await sim.turnOf(bo);
  expect(await bo.refused('hack-and-slash', { target: cy.id })).toBe('prevented');
  await sim.turnOf(ann);
  expect(await ann.refused('house-move', { move: 'magic-missile', target: bo.id })).toBe('prevented');
  await hack(cy, bo, 1);
  expect(await lasting(cy)).toEqual([]);
  await use(ann, 'magic-missile', bo);
});

test('Dispel Magic', async () => {
  const { ann, bo, use, lasting } = await play(
    { Ann: knowing('dispel-magic', 'pox') },
    { Bo: knowing('mirror-image', 'summon-monster') },
  );
  await use(ann, 'pox', bo);
  await use(bo, 'mirror-image', bo);
  await use(bo, 'summon-monster', bo, [...HIT, 6, 5, 5, 1]);
  await use(ann, 'dispel-magic', bo);
  expect((await ann.prompt()).options).toEqual(['lasting:1', 'lasting:2']);
  await ann.choose('lasting:2');
  expect(await lasting(bo)).toEqual(['poxed', 'doubled']);
});

test('Summon Monster', async () => {
  const { sim, ann, bo, use, hp, lasting, replays } = await play({ Ann: { ...knowing('summon-monster'), level: 2 } });
  await use(ann, 'summon-monster', ann, [...HIT, 2, 3, 3, 6]);
  await ann.choose('bonded', 'fierce');
  expect([await hp(bo), (await sim.fight()).fighters.length]).toEqual([14, 2]);
  await sim.roll(bo, [...HIT, 4], 'strike-summons', { target: ann.id });
  expect(sim.said('takes')).toContain("Ann's Monster takes 4 damage (1/5 HP).");
  await sim.roll(ann, [1, 1, 2], 'pass');
  expect([await hp(ann), await lasting(ann)]).toEqual([20, []]);
  await replays();
});

test('Magic Missile, which can open a fight', async () => {
  const { sim, ann, bo, hp } = await play({ Ann: knowing('magic-missile') });
  await sim.command('end');
  await sim.roll(ann, [...HIT, 2, 3], 'house-move', { move: 'magic-missile', target: bo.id });
  expect(await hp(bo)).toBe(15);
  expect(await sim.fight()).toMatchObject({ phase: 'gathering', initiator: ann.id });
});

test('Merciless', async () => {
  const { sim, ann, bo, hack } = await play({ Ann: knowing('merciless') });
  await hack(ann, bo, 2, 4);
  expect(sim.said('Damage')).toContain('Damage: 1d8 [2] +4 Merciless (1d4 [4]) = 6.');
});

test('Bloodthirsty', async () => {
  const { sim, ann, bo, hack } = await play({ Ann: knowing('merciless', 'bloodthirsty') }, { Bo: { xp: 30 } });
  await hack(ann, bo, 2, 7, 4);
  expect(sim.said('Damage')).toContain('Damage: 1d8 [2] +7 Bloodthirsty (1d8 [7]) = 9.');
  await sim.command('end');
  expect(await bo.refused('level-up', { move: 'bloodthirsty' })).toBe('cannot-learn');
  for (const move of ['merciless', 'bloodthirsty']) await bo.do('level-up', { move });
  expect((await bo.sheet()).summary).toContain('Moves: Bloodthirsty');
});

test('Iron Hide', async () => {
  const { sim, ann, bo, hack } = await play({ Ann: { ...knowing('iron-hide'), armor: 1 } });
  await hack(bo, ann, 5);
  expect(sim.said('takes')).toContain('Ann takes 3 damage after 2 armor (+1 Iron Hide) (17/20 HP).');
});

test('Scent of Blood', async () => {
  const { ann, bo, di, hack, hp, replays } = await play({ Ann: knowing('scent-of-blood') }, { Bo: {}, Di: {} });
  await hack(ann, di, 1, 4);
  await hack(ann, bo, 1, 4);
  expect([await hp(bo), await hp(di)]).toEqual([15, 19]);
  await replays();
});

test('Lay on Hands', async () => {
  const { ann, bo, cy, use, hp, lasting, replays } = await play(
    { Ann: knowing('lay-on-hands'), Cy: { hp: 5 } },
    { Bo: knowing('pox') },
  );
  await use(ann, 'lay-on-hands', cy, [...PARTIAL, 6]);
  expect([await hp(ann), await hp(cy)]).toEqual([14, 11]);
  for (const [faces, hers] of [
    [HIT, []],
    [PARTIAL, ['poxed']],
  ]) {
    await use(bo, 'pox', cy);
    await ann.choose('decline');
    await use(ann, 'lay-on-hands', cy, faces);
    await ann.choose('cure');
    expect([await lasting(ann), await lasting(cy)]).toEqual([hers, []]);
  }
  await replays();
});

test('Setup Strike', async () => {
  const { sim, ann, bo, cy, di, hack, hp } = await play({ Ann: knowing('setup-strike'), Cy: {}, Di: {} });

  await hack(ann, bo, 1);
  await ann.menu();
  expect(ann.dialog.buttons).toEqual(expect.arrayContaining(['Cy', 'Di']));
  await ann.choose(cy.id);
  await hack(cy, bo, 1, 3);
  expect(sim.said('Damage')).toContain('Damage: 1d8 [1] +3 forward (Setup Strike) (1d4 [3]) = 4.');
  expect([await hp(bo), (await di.sheet()).bonuses]).toEqual([15, []]);
});

test('Charge!', async () => {
  const { ann, bo, cy, di } = await play({ Ann: knowing('charge'), Cy: {} }, { Bo: {}, Di: knowing('charge') });
  const bonuses = await Promise.all([ann, cy, bo, di].map(async (one) => (await one.sheet()).bonuses));
  expect(bonuses).toMatchObject([[], [{ name: 'Charge!', value: 1, lasts: 'forward' }], [], []]);
});

test('Underdog', async () => {
  const { sim, ann, bo, di, hack, hp } = await play({ Ann: knowing('underdog') }, { Bo: {}, Di: {} });
  await hack(bo, ann, 5);
  await sim.command('remove', { target: di.id });
  await hack(bo, ann, 5);
  expect(await hp(ann)).toBe(11);
});

test('Arcane Art', async () => {
  const { sim, ann, bo, cy, use, hack, hp, lasting } = await play(
    { Ann: knowing('arcane-art'), Cy: { hp: 5 } },
    { Bo: knowing('hold-person') },
  );
  await use(bo, 'hold-person', cy);
  await use(ann, 'arcane-art', cy);
  await ann.choose('clear');
  expect(await lasting(cy)).toEqual([]);
  await use(ann, 'arcane-art', cy);
  await ann.choose('damage');
  await hack(cy, bo, 1, 4);
  expect(await hp(bo)).toBe(15);
  await use(ann, 'arcane-art', cy, [...PARTIAL, 3, 3]);
  await ann.choose('heal');
  expect(sim.said('Healing').match(/Healing: 1d8 \[3\]/g)).toHaveLength(2);
  expect((await hp(bo)) + (await hp(cy))).toBe(26);
});
