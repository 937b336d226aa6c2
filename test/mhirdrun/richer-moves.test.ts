/** Stakes, stacks, tags, changes to other moves, and the rulings on lasting effects, as house moves. */
import { expect, test } from 'vitest';
import { HIT, PARTIAL } from './arena.ts';
import { lesson } from './school.ts';

const does = (...effects) => ({ effects });
const option = (id, ...effects) => ({ id, label: id, effects });
const hurt = (dice, more) => ({ type: 'damage', dice, ...more });
const lasting = (name, rules) => ({ type: 'lasting', name, ...rules });
const WIZARD = { class: 'wizard', maxMana: 3 };

const SPARK = {
  name: 'Spark',
  stat: 'none',
  spell: true,
  tags: ['fire'],
  mana: 2,
  staked: true,
  hit: does(hurt('1d4')),
};
const asking = (on, ...options) => ({
  name: on,
  kind: 'passive',
  changes: [{ tags: ['fire'], on: [on], asks: { ask: 'which?', options } }],
});

test('a staked spell needs its mana, keeps it on 10+, and may lose it as the cost of a 7-9', async () => {
  const cost = asking('partial', option('mana', { type: 'pay' }), option('open', { type: 'vulnerable', to: 'self' }));
  const { ann, bo, use, hp, replays } = await lesson({ spark: SPARK, cost }, { Ann: WIZARD });
  await use(ann, 'spark', bo, [...HIT, 3]);
  expect((await ann.sheet()).mana).toBe(3);
  await use(ann, 'spark', bo, [...PARTIAL, 2]);
  await ann.choose('mana');
  expect([(await ann.sheet()).mana, await hp(bo)]).toEqual([1, 15]);
  await bo.do('pass');
  expect(await ann.refused('house-move', { move: 'spark', target: bo.id })).toBe('no-mana');
  await replays();
});

test.each([
  ['double', [14, 20]],
  ['maximum', [16, 20]],
  ['targets', [17, 17]],
])('a passive move lets a tagged one be strengthened: %s', async (what, left) => {
  const surge = asking('hit', option('plain'), option('surge', { type: 'amplify', what }, hurt('1', { to: 'self' })));
  const { sim, ann, bo, di, hp } = await lesson({ spark: SPARK, surge }, { Ann: WIZARD }, { Bo: {}, Di: {} });
  await sim.roll(ann, [...HIT, 3], 'house-move', { move: 'spark', target: bo.id, picks: ['surge'] });
  expect([await hp(bo), await hp(di), await hp(ann)]).toEqual([...left, 19]);
});

test('stacks are gained to a cap, and a move costs them', async () => {
  const gain = { name: 'Gain', target: 'self', hit: does(lasting('charged', { to: 'self', stacks: 3, count: '2' })) };
  const bolt = { name: 'Bolt', costs: [{ stacksOf: 'charged', amount: '2' }], hit: does(hurt('max_hp/4')) };
  const { sim, ann, bo, use, hp } = await lesson({ gain, bolt }, { Ann: {} });
  await use(ann, 'gain', ann);
  await use(ann, 'gain', ann);
  await use(ann, 'bolt', bo);
  await sim.turnOf(ann);
  const { error, message } = await ann.send('house-move', { move: 'bolt', target: bo.id });
  expect([error, message, await hp(bo)]).toEqual([
    'not-enough',
    expect.stringContaining('Bolt costs 2 charged, and you have 1.'),
    15,
  ]);
});

test('a move waits for its round, its cooldown and its uses', async () => {
  const roar = { name: 'Roar', fromRound: 2, cooldown: { turns: 1 }, usesPerFight: 2, hit: does(hurt('1')) };
  const { sim, ann, bo } = await lesson({ roar }, { Ann: {} });
  const results = [];
  for (let round = 1; round <= 6; round++) {
    await sim.turnOf(ann);
    const { ok, error } = await ann.send('house-move', { move: 'roar', target: bo.id });
    results.push(error ?? 'made');
    if (!ok) await ann.do('pass');
  }
  expect(results).toEqual(['too-soon', 'made', 'too-soon', 'made', 'no-uses', 'no-uses']);
});

test('either of two conditions will do, and one may be a tag or a formula', async () => {
  const either = [
    { type: 'tag', of: 'target', name: 'undead' },
    { type: 'formula', formula: 'target.hp < 10' },
  ];
  const smite = { name: 'Smite', spell: true, if: [{ type: 'any', of: either }], hit: does(hurt('1')) };
  const { ann, bo, di, ed, use } = await lesson(
    { smite },
    { Ann: {} },
    { Bo: {}, Di: { hp: 9 }, Ed: { tags: ['undead'] } },
  );
  expect(await ann.refused('house-move', { move: 'smite', target: bo.id })).toBe('condition-unmet');
  for (const target of [di, ed]) await use(ann, 'smite', target);
});

test('a status forbids tagged moves, and outlasts the fight and a rest', async () => {
  const douse = {
    name: 'Douse',
    hit: does(lasting('doused', { forbids: { tags: ['fire'] }, outlastsRest: true }), lasting('wet')),
  };
  const {
    sim,
    ann,
    bo,
    use,
    lasting: on,
    replays,
  } = await lesson({ spark: SPARK, douse }, { Ann: {} }, { Bo: WIZARD });
  await use(ann, 'douse', bo);
  expect(await bo.refused('house-move', { move: 'spark', target: ann.id })).toBe('prevented');
  await replays();
  await bo.do('rest');
  await sim.wait(3 * 3600);
  expect(await on(bo)).toEqual(['doused']);
});

const ward = (amount, rules) => ({
  name: `Ward ${amount}`,
  target: 'ally',
  hit: does(lasting('warded', { modifiers: [{ on: 'armor', amount }], ...rules })),
});

test('of two effects of one name, the stronger stays', async () => {
  const { ann, bo, use, hack, hp } = await lesson({ lesser: ward('1'), greater: ward('3') }, { Ann: {} });
  for (const move of ['lesser', 'greater', 'lesser']) await use(ann, move, ann);
  await hack(bo, ann, 5);
  expect(await hp(ann)).toBe(18);
});

test.each(['ann', 'cy'])('what a caster keeps up ends when %s dies', async (dead) => {
  const kept = ward('1', { upkeep: { modifiers: [{ on: 'any', amount: '-1' }] } });
  const table = await lesson({ kept }, { Ann: {}, Cy: {} });
  const { ann, cy, use, lasting: on, replays } = table;
  await use(ann, 'kept', cy);
  await replays();
  expect(await on(cy)).toEqual(['warded']);
  await table[dead].set({ condition: 'dead', hp: 0 });
  if (dead === 'ann') expect(await on(cy)).toEqual([]);
  else expect(await ann.refused('let-go')).toBe('not-holding');
});

test('what follows from damage counts only the HP that were really lost, and temporary HP are not among them', async () => {
  const leech = {
    name: 'Leech',
    kind: 'passive',
    triggers: [{ when: 'deals-damage', effects: [{ type: 'heal', to: 'self', dice: 'amount' }] }],
  };
  const brace = { name: 'Brace', target: 'self', hit: does({ type: 'temp-hp', dice: '2' }) };
  const { ann, bo, use, hack, hp } = await lesson({ leech, brace }, { Ann: { hp: 5 } }, { Bo: { hp: 4 } });
  await use(bo, 'brace', bo);
  await hack(ann, bo, 5);
  expect([await hp(ann), await hp(bo)]).toEqual([8, 1]);
  await hack(ann, bo, 8, ...HIT);
  for (let asked = await bo.prompt(); asked; asked = await bo.prompt()) await bo.choose(asked.options[0]);
  expect(await hp(ann)).toBe(9);
});

test('a move that reaches a whole side reaches its summoned allies, even one that stands guard', async () => {
  const call = {
    name: 'Call',
    target: 'self',
    hit: does({ type: 'summon', name: 'imp', hp: '9', dice: '0', guards: true }),
  };
  const blast = { name: 'Blast', spell: true, spread: {}, hit: does(hurt('1d6')) };
  const { sim, ann, bo, use, hp } = await lesson({ call, blast }, { Ann: {} });
  await use(bo, 'call', bo);
  await use(ann, 'blast', bo, [4]);
  expect(await hp(bo)).toBe(16);
  expect(sim.chat.join('\n')).toContain("Bo's imp takes 4 damage (5/9 HP)");
});

test.each([
  [{ costs: [{ bar: 'manna' }] }, 'costs.0.bar: '],
  [{ if: [{ type: 'formula', formula: '1d6 > 3' }] }, 'if.0.formula: is not rolled, so it cannot have dice'],
  [{ hit: does({ type: 'pay' }) }, 'hit.effects.0: only a "staked" move has costs left to pay'],
  [{ changes: [{ picks: 1 }] }, 'changes: only a passive move has these'],
])('a mistake is refused with the part at fault: %j', async (fields, message) => {
  const { sim } = await lesson({}, { Ann: {} });
  const { body } = await sim.staff('PUT', '/catalog/house-moves/odd', { name: 'Odd', ...fields });
  expect(body.message).toContain(message);
});
