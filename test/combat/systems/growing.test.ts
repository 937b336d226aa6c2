/** Whole games, as their characters grow. */
import { expect, test } from 'vitest';
import { DAY, growing, play, xpOf } from '../../growth/growing.ts';
import countedSuccesses from './counted-successes.json' with { type: 'json' };
import percentileContest from './percentile-contest.json' with { type: 'json' };
import timedPotions from './timed-potions.json' with { type: 'json' };

test('percentile contest: an XP an hour up to the cap, and a level costs 1 more every sixth', async () => {
  const { sim, ann } = await growing(percentileContest);
  expect(await ann.refused('gain-xp')).toBe('turned-off');
  await play(sim, 250, [ann]);
  expect(await xpOf(ann)).toEqual([3]);
  await ann.set({ level: 5 });
  for (const xp of [2, 0]) {
    await ann.do('level-up');
    expect(await xpOf(ann)).toEqual([xp]);
  }
  expect(await ann.refused('level-up')).toBe('not-enough-xp');
});

test('timed potions: four XP and one stipend a week, level N costs N, and brings a point up to level 10', async () => {
  const { sim, ann } = await growing(timedPotions);
  await ann.set({ stats: { wealth: 2 } });
  for (let day = 0; day < 7; day++) {
    await ann.send('gain-xp');
    sim.skip(DAY);
  }
  expect(await ann.sheet()).toMatchObject({ xp: 4, coins: 300 });
  await ann.do('level-up');
  await ann.do('raise', { stat: 'wealth' });
  expect(await ann.refused('raise', { stat: 'wealth' })).toBe('not-enough');
  await ann.do('gain-xp');
  expect(await ann.sheet()).toMatchObject({ level: 2, xp: 3, coins: 700 });
  await ann.set({ level: 10, xp: 99 });
  expect(await ann.refused('level-up')).toBe('at-most');
});

test('counted successes: an XP an hour, and a step costs 25', async () => {
  const { sim, ann } = await growing(countedSuccesses);
  await ann.set({ xp: 24 });
  expect(await ann.refused('raise', { stat: 'will' })).toBe('not-enough-xp');
  await play(sim, 62, [ann]);
  await ann.do('raise', { stat: 'will' });
  expect(await ann.sheet()).toMatchObject({ xp: 0, stats: { will: 2 } });
});
