/** What earns XP, and that no cap can be got round. */
import { describe, expect, test } from 'vitest';
import { Player, practiceSim } from '../support/sim.ts';
import { DAY, growing, link, play, remake, xpOf } from './growing.ts';

describe('time in play', () => {
  const timed = (time = {}, settings) => growing({ advancement: { time: { minutes: 10, ...time } } }, settings);

  test("is off until the sim sets a rate, which then holds for Mhirdrun, up to the week's cap", async () => {
    const sim = await practiceSim();
    const both = [await sim.player('Ann'), await sim.player('Bo')];
    await play(sim, 20, both);
    expect(await xpOf(...both)).toEqual([0, 0]);
    await sim.must('PATCH', '/settings', { xpMinutes: 10, xpPerWeek: 3 });
    await play(sim, 20, both);
    expect(await xpOf(...both)).toEqual([2, 2]);
    await sim.wait(1500);
    expect(await xpOf(...both)).toEqual([3, 3]);
    expect(both[0].told.at(-1)).toBe('Ann gains 1 XP for time in play (3/8). That is the most for this week.');
    expect((await sim.get('/activity?days=2')).items.reduce((sum, { xp }) => sum + xp, 0)).toBe(6);
  });

  test.for([
    ['out of character', ({ ann }) => ann.do('ooc')],
    ['far from anyone', ({ ann }) => ann.moveTo([10, 10, 20])],
    ['beside their own alt', ({ ann, bo }) => link(ann, bo)],
    ['outside the sim', ({ sim }) => sim.must('PATCH', '/settings', { regions: ['Elsewhere'] })],
    ['beside someone who has logged out', ({ bo }) => Object.assign(bo, { away: true })],
    ['dead', ({ ann }) => ann.set({ condition: 'dead' })],
  ])('earns nothing %s', async ([, arrange]) => {
    const scene = await timed();
    await arrange(scene);
    await play(scene.sim, 30, [scene.ann, scene.bo]);
    expect(await xpOf(scene.ann)).toEqual([0]);
  });

  test('stops half an hour after the last post, and time away is not counted', async () => {
    const { sim, ann, bo } = await timed({ minutes: 9 });
    await play(sim, 60, [bo]);
    expect(await xpOf(ann, bo)).toEqual([3, 6]);
    sim.skip(3600);
    await play(sim, 2, [ann, bo]);
    expect(await xpOf(ann, bo)).toEqual([3, 6]);
  });

  test('is one clock for two HUDs and a linked alt', async () => {
    const { sim, ann, player } = await timed();
    const alt = await player('Alt');
    await link(ann, alt);
    const spare = await new Player(sim, ann.avatar, ann.at).enroll('hud');
    sim.devices.push(spare);
    await play(sim, 42, [ann, alt, spare]);
    expect((await xpOf(ann, alt)).reduce((sum, xp) => sum + xp)).toBe(4);
  });

  test.for([
    ['remaking the character', ({ ann }) => remake(ann, 'Anew').then(() => ann)],
    [
      'an alt that is linked later',
      async ({ ann, player }) => player('Alt').then((alt) => link(alt, ann).then(() => alt)),
    ],
    ['being unlinked', ({ sim, ann }) => sim.must('DELETE', `/people/${ann.avatar}/alts`).then(() => ann)],
    [
      'a time zone that is still in last week',
      ({ sim, ann }) => sim.must('PATCH', '/settings', { timeZone: 'Pacific/Honolulu' }).then(() => ann),
    ],
  ])('has a cap that is not lifted by %s, but by Monday', async ([, dodge]) => {
    const scene = await timed({ perWeek: 2 });
    const { sim, ann } = scene;
    await play(sim, 30, [ann]);
    expect(await xpOf(ann)).toEqual([2]);
    const dodger = await dodge(scene);
    const [had] = await xpOf(dodger);
    for (const days of [0, 3]) {
      sim.skip(days * DAY);
      await play(sim, 20, [dodger]);
      expect(await xpOf(dodger)).toEqual([had]);
    }
    sim.skip(5 * DAY);
    await play(sim, 40, [dodger]);
    expect(await xpOf(dodger)).toEqual([had + 2]);
  });
});

describe('the daily claim', () => {
  test('may be off, or pay only the stipend', async () => {
    const { sim, ann } = await growing({}, { dailyXp: 0 });
    expect(await ann.refused('gain-xp')).toBe('turned-off');
    await sim.must('PATCH', '/settings', { dailyCoins: 5 });
    await ann.do('gain-xp');
    expect(await ann.sheet()).toMatchObject({ xp: 0, coins: 5 });
    expect(await ann.refused('gain-xp')).toBe('already-claimed');
  });

  test('has a cap and a weekly stipend that remaking and alts do not multiply', async () => {
    const advancement = { daily: { xp: 2, perWeek: 3 }, stipend: { coins: '7', every: 'week' } };
    const { sim, ann, bo } = await growing({ advancement }, { maxCharacters: 2 });
    const claims = [];
    for (const name of ['Bea', 'Cat', 'Dot']) {
      await ann.send('gain-xp');
      const { xp, coins } = await ann.sheet();
      claims.push([xp, coins]);
      await remake(ann, name);
      sim.skip(DAY);
    }
    expect(claims).toEqual([
      [2, 7],
      [1, 7],
      [0, 0],
    ]);
    await link(bo, ann);
    expect(await bo.refused('gain-xp')).toBe('already-claimed');
  });
});

test("an event pays at the game's rate, up to its cap, and the coins in full", async () => {
  const { sim, ann } = await growing({ advancement: { events: { percent: 50, perWeek: 3 } } });
  const other = await sim.player('Cy');
  const totals = [];
  for (const name of ['Feast', 'Hunt', 'Fair']) {
    const { now } = sim.server.clock;
    await sim.must('POST', '/events', { name, startsAt: now, endsAt: now + 300_000, xp: 4, coins: 1 });
    await sim.wait(600);
    totals.push([...(await xpOf(ann, other)), (await ann.sheet()).coins]);
  }
  expect(totals).toEqual([
    [2, 4, 1],
    [3, 8, 2],
    [3, 12, 3],
  ]);
  expect(ann.told.at(-1)).toBe("The prize had 4 XP, but Ann's game limits the XP from events.");
});

describe('a fight', () => {
  const fighting = (fights) =>
    growing({ advancement: { fights: { xp: 1, win: 2, ...fights } } }, { searching: false, captiveHours: 0 });

  /** Each misses once, and then the winner fells the loser. */
  async function duel(winner, loser) {
    const { sim } = winner;
    await sim.wait(1200);
    for (const one of [winner, loser]) await one.set({ hp: 1, condition: 'well' });
    await winner.post();
    await sim.dice(1, 20, 1, 20, 20, 1);
    await winner.do('attack', { target: loser.id });
    await winner.do('start');
    await loser.do('attack', { target: winner.id });
    await winner.do('attack', { target: loser.id });
    expect((await sim.fight()).phase).toBe('ended');
  }

  test('pays two people once a day, whichever of their alts fight, and up to its cap', async () => {
    const { sim, ann, bo, player } = await fighting({ perDay: 4 });
    const [alt, cy] = [await player('Alt'), await player('Cy')];
    await link(bo, alt);
    await duel(ann, bo);
    expect(ann.told).toContain('Ann gains 3 XP for a fight (3).');
    expect((await sim.verify('fights', (await sim.fight()).id)).holds).toBe(true);
    await duel(alt, ann);
    await duel(alt, cy);
    await duel(ann, cy);
    expect(await xpOf(ann, bo, alt, cy)).toEqual([4, 1, 3, 2]);
    sim.skip(DAY);
    await duel(ann, bo);
    expect(await xpOf(ann, bo)).toEqual([7, 2]);
  });

  test('takes its XP back on an Undo or a Void, and pays again if it ends again', async () => {
    const { sim, ann, bo } = await fighting();
    await duel(ann, bo);
    const { id } = await sim.fight();
    const order = (command) => sim.must('POST', `/fights/${id}/commands`, { command, reason: 'A slip' });
    await order('undo');
    expect(await xpOf(ann, bo)).toEqual([0, 0]);
    await sim.dice(20, 1);
    await ann.do('attack', { target: bo.id });
    expect(await xpOf(ann, bo)).toEqual([3, 1]);
    await order('void');
    expect(await xpOf(ann, bo)).toEqual([0, 0]);
  });

  test('earns nothing as a bout', async () => {
    const { sim, ann, bo } = await fighting();
    for (const one of [ann, bo]) await one.set({ hp: 1 });
    await ann.do('bout', { target: bo.id });
    await bo.choose('accept');
    for (let turns = 0; turns < 4 && (await sim.fight()).phase !== 'ended'; turns++) {
      const { phase, turn } = await sim.fight();
      const [one, other] = turn === ann.id ? [ann, bo] : [bo, ann];
      await sim.dice(20, 1);
      await (phase === 'gathering' ? ann.do('start') : one.do('attack', { target: other.id }));
    }
    expect((await sim.fight()).phase).toBe('ended');
    expect(await xpOf(ann, bo)).toEqual([0, 0]);
  });
});
