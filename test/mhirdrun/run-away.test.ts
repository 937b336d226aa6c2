import { expect, test } from 'vitest';
import { arena, duel, HIT, MISS, outnumbered, PARTIAL } from './arena.ts';

test('10+ escapes, and nobody can attack for two minutes', async () => {
  const { sim, ann, bo } = await duel();
  await sim.roll(bo, HIT, 'run-away');
  expect(sim.said('rolls')).toBe('Bo rolls Run Away: 2d6 [5, 5] = 10. They escape!');
  expect(await ann.refused('attack', { target: bo.id })).toBe('escaping');
  await sim.wait(120);
  await sim.open(ann, bo);
});

test('7-9 keeps melee off until the next turn, and stacks; a miss keeps the stack; another move ends it', async () => {
  const { sim, ann, bo } = await duel({ ann: { weapons: ['sword', 'bow'] } });
  await sim.roll(bo, PARTIAL, 'run-away');
  expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('out-of-reach');
  await ann.do('switch-it-up', { weapon: 'bow' });
  await sim.roll(ann, MISS, 'volley', { target: bo.id });
  expect((await sim.standing(bo)).summary).not.toContain('out of reach');
  await sim.roll(bo, PARTIAL, 'run-away');
  await ann.do('pass');
  await sim.roll(bo, MISS, 'run-away');
  expect((await bo.prompt()).options.slice(-2)).toEqual(['debility:scarred', 'drop-weapon']);
  await bo.choose('debility:sick');
  await ann.do('pass');
  await sim.roll(bo, PARTIAL, 'run-away');
  expect(sim.said('rolls')).toContain('+2 head start = 9');
  await ann.do('pass');
  await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
  await ann.do('pass');
  await sim.roll(bo, PARTIAL, 'run-away');
  expect(sim.said('rolls')).toContain('[3, 4] = 7');
});

test('a miss with one cost left pays it without asking', async () => {
  const { sim, bo } = await duel({ bo: { debilities: ['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'] } });
  await sim.roll(bo, MISS, 'run-away');
  expect([(await bo.sheet()).weapon, await sim.prompts()]).toEqual([null, []]);
});

test('outside a fight it has +2, once in 15 minutes', async () => {
  const sim = await arena();
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
  await sim.roll(bo, [4, 4], 'run-away');
  expect(sim.said('rolls')).toContain('+2 not engaged = 10');
  expect(await ann.refused('attack', { target: bo.id })).toBe('escaping');
  await sim.wait(890);
  expect(await bo.refused('run-away')).toBe('too-soon');
  await sim.wait(10);
  await sim.roll(bo, PARTIAL, 'run-away');
  expect(await ann.refused('attack', { target: bo.id })).toBe('out-of-reach');
});

test.each(['hack-and-slash', 'attack'])(
  'someone who stays is brought back by %s, last in the order',
  async (command) => {
    const { sim, ann, bo, cy } = await outnumbered();
    await ann.do('pass');
    const { order } = await sim.fight();
    for (const runner of [bo, cy].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))) {
      await sim.turnOf(runner);
      await sim.roll(runner, HIT, 'run-away');
    }
    await sim.turnOf(ann);
    expect(await ann.refused(command, { target: bo.id })).toBe('escaping');
    await cy.moveTo([1, 1, 1], 'Elsewhere');
    await sim.wait(120);
    expect(await ann.refused(command, { target: cy.id })).toBe('too-far');
    await sim.roll(ann, MISS, command, { target: bo.id });
    expect((await sim.fight()).order.at(-1)).toBe(bo.id);
    // He has had his turn in the round that he fled in, and gains none.
    expect([(await sim.standing(bo)).out, (await sim.fight()).round]).toEqual([false, 3]);
  },
);

test('a new fight against someone who stayed gives no new Last Gasp', async () => {
  const { sim, ann, bo } = await duel({ ann: { hp: 1 } });
  await sim.hack(bo, ann, 3);
  await sim.roll(ann, HIT, 'last-gasp');
  await ann.choose('debility:scarred');
  await sim.dice(4, 4);
  await ann.choose('run');
  await sim.wait(120);
  await sim.start([bo], [ann]);
  await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
  await sim.hack(bo, ann, 3);
  expect(sim.said('second')).toContain('Ann falls a second time, and there is no second Last Gasp.');
});

test('someone who was brought back, and saw the fight out, has a Last Gasp in the next', async () => {
  const sim = await arena();
  const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: { hp: 1 }, Cy: { vulnerable: true } });
  await sim.start([ann], [bo, cy]);
  await sim.turnOf(bo);
  await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
  await sim.hack(ann, bo, 3);
  await sim.roll(bo, [...HIT, ...HIT], 'last-gasp');
  await bo.choose('debility:scarred');
  await bo.choose('run');
  await sim.wait(120);
  await sim.turnOf(ann);
  await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
  await sim.command('end');

  await sim.start([ann], [bo]);
  await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
  await sim.hack(ann, bo, 3);
  expect((await bo.prompt())?.options).toEqual(['roll']);
});
