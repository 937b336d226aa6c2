/** Systems that sims really play, each written as data and played. */
import { expect, test } from 'vitest';
import bareContest from './systems/bare-contest.json' with { type: 'json' };
import countedSuccesses from './systems/counted-successes.json' with { type: 'json' };
import enteredStats from './systems/entered-stats.json' with { type: 'json' };
import loserBleeds from './systems/loser-bleeds.json' with { type: 'json' };
import oneAction from './systems/one-action.json' with { type: 'json' };
import percentileContest from './systems/percentile-contest.json' with { type: 'json' };
import skillDice from './systems/skill-dice.json' with { type: 'json' };
import victimsChoice from './systems/victims-choice.json' with { type: 'json' };
import { tableFor } from './table.ts';

test('a percentile contest: damage is 1, dice or a formula of both totals, and a heal must reach a number', async () => {
  const cast = { Ada: { stats: { attack: 10 } }, Bo: { stats: { defense: 5 } } };
  const { ada, bo, attack, use, hp, replays } = await tableFor(percentileContest, cast);
  await attack(ada, bo, 45, 50, 60, 10);
  await ada.do('start');
  await use(bo, 'smash', ada, 70, 20, 3);
  await use(ada, 'exploit', bo, 80, 20);
  expect(await hp()).toEqual([7, 5]);
  await use(bo, 'heal', bo, 39, 4);
  await use(ada, 'heal', ada, 40, 2);
  expect(await hp()).toEqual([9, 5]);
  await replays();
});

const RANKED = { Ada: { stats: { rank: 2, melee: 2 } }, Bo: { stats: { rank: 1, ranged: 1, dodge: 1 } } };

test('skill dice: the worked example', async () => {
  const { sim, ada, bo, attack, roll, hp, replays } = await tableFor(skillDice, RANKED);
  await attack(ada, bo, 4, 3, 5, 6, 2);
  await ada.do('start');
  await roll(bo, [2, 3, 6], 'attack', { target: ada.id, move: 'shoot' });
  await attack(ada, bo, 6, 1, 2, 3, 4);
  expect(await hp()).toEqual([3, 0]);
  expect((await sim.fight()).phase).toBe('ended');
  await replays();
});

test('skill dice: a heal needs 7 and gives one person 2 HP a fight, and 1 HP returns each day', async () => {
  const cast = { Ada: { stats: { rank: 5, medicine: 1 }, hp: 1 }, Bo: RANKED.Bo };
  const { sim, ada, bo, attack, use, refusal, hp, replays } = await tableFor(skillDice, cast);
  await attack(bo, ada, 1, 6);
  await bo.do('start');
  for (const faces of [
    [3, 3],
    [3, 4],
    [6, 6],
  ]) {
    await use(ada, 'heal', ada, ...faces);
    await bo.do('pass');
  }
  expect(await refusal(ada, 'heal', ada)).toBe('condition-unmet');
  await replays();
  expect(await hp()).toEqual([3, 2]);
  sim.skip(86_400);
  await sim.sync();
  expect(await hp()).toEqual([4, 2]);
});

test("a victim's choice: a child's handicap, a hold, 2 HP to enter, capture by consent, and slow healing", async () => {
  const cast = { Ada: { age: 'adult' }, Bo: { age: 'child' }, Cy: { age: 'adult', hp: 1 } };
  const { sim, ada, bo, cy, attack, use, refusal, hp, replays } = await tableFor(victimsChoice, cast);
  expect(await cy.refused('attack', { target: ada.id })).toBe('condition-unmet');
  expect(await ada.refused('attack', { target: cy.id })).toBe('condition-unmet');
  await use(ada, 'hold', bo, 31, 50);
  expect(await cy.refused('join', { side: 'defenders' })).toBe('condition-unmet');
  await bo.choose('attack');
  await ada.do('start');
  expect(await bo.refused('attack', { target: ada.id })).toBe('prevented');
  expect(await refusal(bo, 'tend', bo)).toBeDefined();
  await bo.do('pass');
  await use(ada, 'hold', bo, 90, 50);
  await bo.choose('hp');
  await attack(bo, ada, 69, 50);
  await attack(ada, bo, 90, 50);
  await bo.do('pass');
  await attack(ada, bo, 90, 50);
  expect(await hp()).toEqual([3, 0, 1]);
  for (const [answer, captor] of [
    ['refuse', null],
    ['accept', ada.id],
  ]) {
    await ada.do('bind', { target: bo.id });
    await bo.choose(answer);
    expect((await bo.sheet()).boundBy).toBe(captor);
  }
  await replays();

  expect(await refusal(cy, 'tend', cy)).toBe('condition-unmet');
  await use(ada, 'tend', cy);
  await sim.wait(7000);
  expect(await refusal(ada, 'tend', cy)).toBe('condition-unmet');
  await sim.wait(300);
  await use(ada, 'tend', cy);
  expect((await cy.sheet()).hp).toBe(3);
});

test('one action a turn: rolled initiative, mana by class, a latecomer by consent, shelter and a shield', async () => {
  const cast = { Ada: { calling: 'mage' }, Bo: { calling: 'warrior' }, Cy: { calling: 'adept' } };
  const { sim, ada, bo, cy, roll, attack, use, refusal, hp, chat, replays } = await tableFor(oneAction, cast);
  await attack(ada, bo, 20, 2);
  await roll(ada, [4, 17], 'start');
  expect((await sim.fight()).order).toEqual([bo.id, ada.id]);
  await cy.do('join', { side: 'defenders' });
  await ada.choose('accept');
  expect((await sim.fight()).order).toHaveLength(2);
  await bo.choose('accept');
  expect(await refusal(bo, 'bolt', ada)).toBe('no-mana');
  await use(bo, 'shelter', bo);
  await use(ada, 'bolt', bo, 14, 10);
  expect(chat()).toContain('against 1d20 [10] +5 sheltered = 15');
  await use(cy, 'shield', bo);
  await attack(bo, ada, 20, 20, 1, 1);
  await attack(ada, bo, 12, 11);
  expect(await hp()).toEqual([5, 5, 4]);
  await use(cy, 'flee', cy, 11);
  await bo.do('pass');
  await use(ada, 'summon', ada, 15, 3);
  expect([(await ada.sheet()).mana, (await bo.sheet()).hp]).toEqual([4, 4]);
  await replays();
});

test('counted successes: a form changes stats and armor, and an effect lasts a turn for each success', async () => {
  const stats = { strength: 2, dexterity: 2, intelligence: 4, will: 1 };
  const { ada, bo, attack, use, hp, chat, replays } = await tableFor(countedSuccesses, {
    Ada: { stats },
    Bo: { stats },
  });
  await use(bo, 'shift', bo);
  await use(ada, 'daze', bo, 6, 7, 8, 1, 9);
  expect(chat()).toContain('Bo is dazed for 2 rounds');
  await ada.do('start');
  await attack(bo, ada, 6, 6, 6, 6, 6, 1, 6, 1);
  await attack(ada, bo, 9, 9, 1);
  expect(await hp()).toEqual([6, 9]);
  await bo.do('pass');
  expect(chat()).toContain('Bo is no longer dazed');
  await replays();
});

test('entered stats: a fight needs a yes, and a d100 of initiative locks it', async () => {
  const cast = { Ada: { stats: { modifier: 3, difficulty: 12 } }, Bo: { stats: { difficulty: 15 } }, Cy: {} };
  const { sim, ada, bo, cy, roll, attack, hp, replays } = await tableFor(enteredStats, cast);
  await attack(ada, bo);
  await bo.choose('refuse');
  await attack(ada, bo);
  await sim.wait(3600);
  expect(await sim.fight()).toBeUndefined();
  await ada.post();
  await attack(ada, bo);
  await bo.choose('accept');
  await roll(ada, [81, 80], 'start');
  expect(await cy.refused('join', { side: 'defenders' })).toBe('locked');
  await attack(ada, bo, 12, 4);
  await attack(bo, ada, 11);
  expect(await hp()).toEqual([10, 6, 10]);
  await replays();
});

test('a yes comes to nothing if the challenger has meanwhile gone into another fight', async () => {
  const { sim, ada, bo, cy, attack } = await tableFor(enteredStats, { Ada: {}, Bo: {}, Cy: {} });
  await attack(ada, bo);
  await attack(ada, cy);
  await cy.choose('accept');
  await bo.choose('accept');
  expect((await sim.get('/fights')).items).toHaveLength(1);
});

test('a bare contest has no HP, and says who won and by how much', async () => {
  const { ada, bo, attack, chat, replays } = await tableFor(bareContest, { Ada: {}, Bo: {} });
  await attack(ada, bo, 9, 4);
  await ada.do('start');
  await attack(bo, ada, 2, 5);
  await attack(ada, bo, 7, 7);
  expect(chat()).toMatch(/won by 5\..*lost by 3\..*A draw\./s);
  await replays();
});

test('the loser bleeds: each attack is accepted, the attacker can lose, and food fills the same bar', async () => {
  const { sim, ada, bo, attack, hp, replays } = await tableFor(loserBleeds, { Ada: {}, Bo: {} });
  await sim.must('PUT', '/catalog/items/bread', { name: 'Bread', ownMove: 'eat' });
  await ada.set({ items: { bread: 1 } });
  await attack(ada, bo, 2, 5);
  await bo.choose('accept');
  await ada.do('start');
  await attack(bo, ada, 6, 1);
  await ada.choose('refuse');
  expect(await hp()).toEqual([94, 100]);
  await attack(ada, bo, 6, 1);
  await bo.choose('accept');
  await bo.do('pass');
  await ada.do('use-item', { item: 'bread' });
  expect(await hp()).toEqual([100, 94]);
  await replays();
});

test('a turn may hold two moves, a fight may need a post from each, and sides have a size', async () => {
  const fight = { attacks: ['strike'], movesPerTurn: 2, consent: 'posts', latecomers: 'freely', maxSide: 2 };
  const cast = { Ada: {}, Bo: { posted: false }, Cy: {}, Di: {} };
  const { sim, ada, bo, cy, di, attack, hp, replays } = await tableFor({ ...percentileContest, fight }, cast);
  expect(await ada.refused('attack', { target: bo.id })).toBe('post-first');
  await bo.post();
  await attack(ada, bo, 1, 99);
  await ada.do('start');
  await cy.do('join', { side: 'defenders' });
  expect(await di.refused('join', { side: 'defenders' })).toBe('side-full');
  await attack(bo, ada, 99, 1);
  await attack(bo, ada, 99, 1);
  expect([(await sim.fight()).turn, await hp()]).toEqual([ada.id, [8, 10, 10, 10]]);
  await replays();
});
