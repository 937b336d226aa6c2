import { expect, test } from 'vitest';
import { arena, duel, HIT, INN, MISS, PARTIAL } from '../mhirdrun/arena.ts';
import { lesson } from '../mhirdrun/school.ts';

test.for([
  ['a 10+ takes the first two', HIT, { hp: 16, debilities: [] }, false],
  ['a 7-9 takes the first', PARTIAL, { hp: 16, debilities: [] }, true],
  ['a miss takes none', MISS, { hp: 20, debilities: [] }, true],
])('a hit is one request: %s', async ([, faces, target, vulnerable]) => {
  const { sim, ann, bo } = await duel();
  await sim.roll(bo, [...faces, 4], 'hack-and-slash', { target: ann.id, picks: ['damage', 'guard', 'debility:weak'] });
  expect([await ann.sheet(), await bo.sheet()]).toMatchObject([target, { vulnerable }]);
  expect([await sim.prompts(), (await sim.fight()).turn]).toEqual([[], ann.id]);
});

test('a pick that is not legal now is passed over, and the prompt comes for the rest', async () => {
  const { sim, ann, bo } = await duel();
  await ann.set({ debilities: ['weak'] });
  const picks = ['debility:weak', 'debility:sick', 'debility:shaky'];
  await sim.roll(bo, [...HIT, 4], 'hack-and-slash', { target: ann.id, picks });
  expect(await bo.prompt()).toMatchObject({ pick: 1, options: ['damage', 'guard', 'expose'] });
  await bo.choose('damage');
  expect(await ann.sheet()).toMatchObject({ hp: 16, debilities: ['weak', 'sick'] });
  await sim.command('end');
  expect(await sim.verify('fights', (await sim.fight()).id)).toMatchObject({ holds: true });
});

test('a pick that the move never offers is refused before anything is spent', async () => {
  const { sim, ann, bo } = await duel();
  const reply = await bo.send('hack-and-slash', { target: ann.id, picks: ['damgae'] });
  expect(reply).toMatchObject({ error: 'bad-pick', message: expect.stringContaining('It has damage, guard') });
  expect((await sim.fight()).turn).toBe(bo.id);
});

test('the opening attack, Run Away, Defy Danger and Bend Bars take picks too', async () => {
  const sim = await arena();
  const { ann, bo, cy, di } = await sim.cast({ Ann: {}, Bo: {}, Cy: {}, Di: {} });
  await sim.roll(ann, MISS, 'run-away', { picks: ['debility:sick'] });
  await sim.roll(bo, MISS, 'defy-danger', { stat: 'str', picks: ['drop-weapon', 'vulnerable'] });
  await sim.roll(cy, PARTIAL, 'bend-bars', { picks: ['quiet', 'quick', 'no-weak'] });
  await sim.roll(di, [...HIT, 3], 'attack', { target: cy.id, picks: ['damage', 'guard'] });
  expect(await sim.prompts()).toEqual([]);
  expect(await Promise.all([ann, bo, cy].map((one) => one.sheet()))).toMatchObject([
    { debilities: ['sick'] },
    { weapon: null, vulnerable: true },
    { hp: 17, debilities: ['weak'] },
  ]);
});

test("Pillage's picks may repeat, and its prompt comes for the rest", async () => {
  const sim = await arena();
  const [ann, host] = [await sim.fighter('Ann'), await sim.fighter('Host', {}, [10, 10, 20])];
  await sim.must('PUT', '/places/inn', { ...INN, holders: [host.id] });
  await sim.roll(ann, HIT, 'pillage-and-plunder', { picks: ['steal', 'steal'] });
  await ann.choose('no-evidence');
  for (const thing of ['a ham', 'the till']) await ann.write(thing);
  expect(host.told.at(-1)).toBe('Someone raided The Inn and stole "a ham" and stole "the till".');
});

test('a house move takes picks, and a 12+ is also a 10+ but not the other way round', async () => {
  const onRoll = (result, dice) => ({ type: 'damage', dice, if: [{ type: 'result', results: [result] }] });
  const options = [
    { id: 'spare', label: 'Spare' },
    { id: 'smite', label: 'Smite', effects: [onRoll('10+', '1'), onRoll('12+', '5')] },
  ];
  const smite = { name: 'Smite', stat: 'none', hit: { pick: 1, options } };
  const { sim, ann, bo, hp } = await lesson({ smite }, { Ann: {} });
  const after = [];
  for (const faces of [
    [6, 5],
    [6, 6],
  ]) {
    await sim.turnOf(ann);
    await sim.roll(ann, faces, 'house-move', { move: 'smite', target: bo.id, picks: ['smite'] });
    after.push(await hp(bo));
  }
  expect(after).toEqual([19, 13]);
});
