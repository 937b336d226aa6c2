import { describe, expect, test } from 'vitest';
import { arena } from './arena.ts';
import { lesson } from './school.ts';
import { YARDSTICK } from './yardstick.ts';

const passive = (name, fields) => ({ name, kind: 'passive', gained: 'staff', ...fields });
const sure = (name, effects, fields = {}) => ({ name, gained: 'staff', hit: { effects }, ...fields });

describe('an amount', () => {
  const aura = (amount) => ({ type: 'lasting', name: 'kindled', modifiers: [{ on: 'damage', amount }] });

  test.each([
    ['1d8 + WIS', 4],
    ['2 x level - 1', 9],
    ['Half Level+grit', 3],
    ['half-level+int', 1],
  ])("%s keeps its caster's figures on another's sheet", async (text, added) => {
    const { sim, ann, bo, use, hp } = await lesson(
      { kindle: sure('Kindle', [{ ...aura(text), nature: 'helpful' }]) },
      { Ann: { moves: ['kindle'], level: 5, stats: { wis: 3, int: -1 } } },
    );
    await use(ann, 'kindle', bo);
    await sim.roll(bo, [5, 5, 2, 1], 'hack-and-slash', { target: ann.id, picks: ['damage', 'guard'] });
    expect(await hp(ann)).toBe(18 - added);
  });

  test.each(['1d8+wisdom', 'level+', ''])('"%s" is refused', async (dice) => {
    const sim = await arena();
    const { status, body } = await sim.staff('PUT', '/catalog/house-moves/a', sure('A', [{ type: 'damage', dice }]));
    expect([status, body.message.split(':')[0]]).toEqual([400, 'hit.effects.0.dice']);
  });
});

test("damage over time uses the caster's figures, for just its rounds", async () => {
  const burning = {
    type: 'lasting',
    name: 'burning',
    rounds: 2,
    triggers: [{ when: 'turn-starts', effects: [{ type: 'damage', to: 'self', dice: 'int' }] }],
  };
  const { sim, ann, bo, use, hp, lasting, replays } = await lesson(
    { burn: sure('Burn', [burning]) },
    { Ann: { moves: ['burn'], stats: { int: 3 } } },
  );
  await use(ann, 'burn', bo);
  for (let turns = 0; turns < 6; turns++) await (await sim.whoseTurn()).do('pass');
  expect([await hp(bo), await lasting(bo)]).toEqual([14, []]);
  await replays();
});

test('two triggers that answer each other do not loop', async () => {
  const thorns = passive('Thorns', {
    triggers: [{ when: 'takes-damage', effects: [{ type: 'damage', dice: 'half-amount' }] }],
  });
  const { ann, bo, hack, hp } = await lesson({ thorns }, { Ann: { moves: ['thorns'] } }, { Bo: { moves: ['thorns'] } });
  await hack(ann, bo, 8);
  expect([await hp(ann), await hp(bo)]).toEqual([16, 12]);
});

test('a modifier is named in the odds and in the roll', async () => {
  const slippery = passive('Slippery', { modifiers: [{ on: 'attacks-against', amount: '-1' }] });
  const keen = passive('Keen', { modifiers: [{ on: 'attack', amount: 'half-level' }] });
  const { sim, ann, bo, hack } = await lesson(
    { slippery, keen },
    { Ann: { moves: ['keen'], level: 4 } },
    { Bo: { moves: ['slippery'] } },
  );
  await ann.do('odds');
  expect(ann.told.join('\n')).toContain('+2 Keen');
  await hack(ann, bo, 1);
  expect(sim.said('Ann rolls')).toContain('+0 STR +2 Keen -1 Slippery = 11');
});

test('a bonus is known by its move, whatever the move is called', async () => {
  const cheer = (name) => sure(name, [{ type: 'bonus', to: 'self', value: 1 }], { target: 'self' });
  const sim = await arena();
  for (const id of ['one', 'two']) await sim.must('PUT', `/catalog/house-moves/${id}`, cheer('Cheer'));
  const ann = await sim.fighter('Ann', { moves: ['one', 'two'] });
  for (const move of ['one', 'two']) await ann.do('house-move', { move, target: ann.id });
  await sim.must('PUT', '/catalog/house-moves/one', cheer('Rally'));
  await ann.do('house-move', { move: 'one', target: ann.id });
  expect((await ann.sheet()).bonuses.map(({ name }) => name)).toEqual(['Cheer', 'Rally']);
});

test('a move that could not work is refused with the part at fault', async () => {
  const sim = await arena();
  const hurt = { type: 'damage', dice: '1' };
  const busy = { when: 'rolls', effects: Array(4).fill(hurt) };
  const big = { type: 'lasting', name: 'big', triggers: [busy, busy, busy] };
  for (const [move, path] of [
    [passive('A', { modifiers: [{ on: 'armor', amount: '1d4' }] }), 'modifiers.0.amount'],
    [passive('A', { triggers: [{ when: 'turn-starts', effects: [hurt] }] }), 'triggers.0.effects.0.to'],
    [passive('A', { triggers: [{ when: 'rolls', effects: [{ type: 'cancel' }] }] }), 'triggers.0.effects.0'],
    [passive('A', { mana: 1 }), 'mana'],
    [passive('A', { requires: 'a' }), 'requires'],
    [sure('A', [{ type: 'heal', dice: 'amount' }]), 'hit.effects.0.dice'],
    [sure('A', [hurt], { modifiers: [{ amount: '1' }] }), 'modifiers'],
    [sure('A', [big, big]), 'hit.effects.1.triggers.1.effects.3'],
  ]) {
    const { status, body } = await sim.staff('PUT', '/catalog/house-moves/a', move);
    expect([status, body.message.split(':')[0]]).toEqual([400, path]);
  }
});

test('a move is read back as sentences', async () => {
  const sim = await arena();
  const reading = async (id) =>
    (await sim.must('PUT', `/catalog/house-moves/${id}?dryRun=true`, YARDSTICK[id])).reading;
  expect(await reading('underdog')).toBe('Always at work. You have +1 to armor if you are outnumbered.');
  expect(await reading('sleep')).toContain(
    'and on 10+ make the target asleep (cannot make moves) until they take damage.',
  );
});
