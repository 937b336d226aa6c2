import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

test('typed dice take stats from the sheet and a label, and a roll with no die is never announced', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { stats: { wis: 2, dex: 1 } });
  const wren = await sim.player('Wren', { ruleset: 'hope-and-fear', stats: { agility: 2 } });
  for (const [player, typed, faces, said] of [
    [ann, '2d6+wis', [3, 4], 'Ann rolls 2d6 [3, 4] +WIS (+2) = 9'],
    [ann, 'roll dexterity', [3, 4], 'Ann rolls 2d6 [3, 4] +DEX (+1) = 8'],
    [ann, '/r 1d20+6 dex save', [3], 'Ann rolls "dex save": 1d20 [3] +6 = 9'],
    [ann, 'd%', [57], 'Ann rolls 1d100 [57] = 57'],
    [ann, 'roll 100', [57], 'Ann rolls 1d100 [57] = 57'],
    [wren, 'dice agi', [3, 11], 'Wren rolls 2d12 [3, 11] +Agility (+2) = 16'],
  ]) {
    await sim.dice(...faces);
    await player.type(typed);
    expect(sim.chat.splice(0)).toEqual([said]);
  }
  expect((await ann.type('roll 2+2')).message).toContain('That will not do: there are no dice here');
  expect(await ann.send('roll-dice', { notation: '2d6+luck' })).toMatchObject({
    status: 400,
    message: expect.stringContaining('notation'),
  });
  expect(sim.chat).toEqual([]);
});

test.for(['', 'roll ', '/r '])('sums, groups, functions, comments and failures are rolled after %j', async (before) => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann', { stats: { wis: 2 } });
  for (const [typed, faces, said] of [
    ['2 + 1d6', [4], '2 +1d6 [4] = 6'],
    ['(1d6,1d8)kh1', [3, 5], '{(1d6 [3]), 1d8 [5]}kh1 = 5'],
    ['ceil(1d6/2)', [3], 'ceil(1d6 [3] /2) = 2'],
    ['1d6/2+1d6/2', [3, 3], '1d6 [3] /2 +1d6 [3] /2 = 3'],
    ['d20 // stealth', [7], '"stealth": 1d20 [7] = 7'],
    ['3d10>7f1', [8, 9, 1], '3d10>=7f1 [8, 9, 1] = 1'],
    ['{1d20+5, 10}kh1', [2], '{(1d20 [2] +5), 10}kh1 = 10'],
    ['2dFkh1', [1, 3], '2dFkh1 [(-1), 1] = 1'],
    ['-1d4', [3], '-1d4 [3] = -3'],
    ['wis+1d4', [3], 'WIS (+2) +1d4 [3] = 5'],
    ['(wis)d6', [3, 4], '(WIS (+2))d6 [3, 4] = 7'],
    ['[[1d20+1]]', [3], '1d20 [3] +1 = 4'],
  ]) {
    await sim.dice(...faces);
    await ann.type(before + typed);
    expect(sim.chat.splice(0), typed).toEqual([`Ann rolls ${said}`]);
  }
  expect((await ann.type(`${before}1d20+wisdon`)).message).toContain('Did you mean "wisdom"?');
});

test('at a Stonetop table plain dice can Burn Brightly, and its record still holds', async () => {
  const sim = await practiceSim();
  const wren = await sim.player('Wren', { ruleset: 'stonetop', xp: 8 });
  await wren.type('d6');
  expect(await wren.prompt()).toBeUndefined();
  await wren.do('open-table');
  await wren.type('usual burn always');
  await sim.dice(6, 3);
  await wren.type('d6! luck');
  await wren.click('Burn');
  expect(sim.chat.slice(-2)).toEqual([
    'Wren rolls "luck": 1d6! [6!, 3] = 9. Wren may Burn Brightly.',
    'Wren burns 2 XP to make it 10.',
  ]);
  await wren.type('20d2!+str');
  await wren.do('leave-table');
  expect(await sim.verify('tables', (await sim.table()).id)).toMatchObject({ holds: true });
});

test('the log gives the real rolls said nearby, and never a secret or a distant one', async () => {
  const sim = await practiceSim();
  const [ann, far] = [await sim.player('Ann'), await sim.player('Far', {}, [200, 128, 20])];
  const bystander = await sim.avatar([135, 128, 20]);
  expect((await bystander.type('log')).tell).toContain('No real roll');
  await sim.dice(11, 12, 13);
  await ann.type('d20');
  await ann.type('secret d20');
  await far.type('d20');
  await ann.type('switch empty hands');
  sim.skip(120);
  bystander.told.length = 0;
  await bystander.type('log');
  expect(bystander.told.slice(1)).toEqual(['2 minutes ago: Ann rolls 1d20 [11] = 11']);
});
