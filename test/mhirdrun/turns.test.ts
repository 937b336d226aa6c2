import { describe, expect, test } from 'vitest';
import { duel, HIT, MISS, outnumbered, PARTIAL } from './arena.ts';

describe('turns', () => {
  test('one Standard Move, on your own turn, which ends when its choices are made', async () => {
    const { sim, ann, bo } = await duel();
    expect(await bo.menu()).toEqual([
      'Hack and Slash',
      'Run Away',
      'Switch It Up',
      'Pass',
      'Still writing',
      'Daring',
      'By hand',
      'More',
      'Cog',
    ]);
    expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('not-your-turn');
    expect(await ann.refused('pass')).toBe('not-your-turn');
    await sim.roll(bo, PARTIAL, 'hack-and-slash', { target: ann.id });
    expect(await bo.refused('run-away')).toBe('not-your-turn');
    expect((await sim.fight()).turn).toBe(bo.id);
    expect((await bo.do('sync')).hover).toContain('Waiting for YOU');
    expect((await ann.do('sync')).hover).toContain('Waiting for Bo');
    await bo.choose('guard');
    await ann.do('pass');
    expect(await sim.fight()).toMatchObject({ round: 2, turn: bo.id });
  });

  test('a player is warned, may take half the time again once, and then passes', async () => {
    const { sim, ann, bo } = await duel();
    await sim.wait(1080);
    expect(bo.told.at(-1)).toBe('Your turn passes in 2 minutes. Press Still writing for more time.');
    await bo.do('still-writing');
    expect(await bo.refused('still-writing')).toBe('already-extended');
    await sim.wait(715);
    expect((await sim.fight()).turn).toBe(bo.id);
    await sim.wait(5);
    expect((await sim.fight()).turn).toBe(ann.id);
  });

  test('a sleeping fight does not run itself', async () => {
    const { sim, ann } = await duel();
    sim.skip(7000);
    expect(await sim.fight()).toMatchObject({ round: 1, turn: ann.id });
    expect(await sim.fight()).toMatchObject({ round: 1, turn: ann.id });
  });

  test('the clock stops at the Standard Move, and a choice takes its first options', async () => {
    const { sim, ann, bo } = await duel({ settings: { turnSeconds: 60 } });
    await sim.roll(bo, [...HIT, 3], 'hack-and-slash', { target: ann.id });
    await sim.wait(170);
    expect((await sim.fight()).turn).toBe(bo.id);
    await sim.wait(10);
    expect(sim.said('in time')).toContain('Bo did not choose in time, and takes: Deal damage and Keep guard.');
    expect([(await ann.sheet()).hp, (await bo.sheet()).vulnerable]).toEqual([17, false]);
  });

  test('the fighters together pause every clock, and any of them resumes', async () => {
    const { sim, ann, bo } = await duel();
    await ann.do('agree-pause');
    expect(await bo.refused('resume')).toBe('not-paused');
    await bo.do('agree-pause');
    sim.skip(20 * 3600);
    expect(await sim.fight()).toMatchObject({ phase: 'running', turn: bo.id });
    await ann.do('resume');
    await sim.wait(1200);
    expect((await sim.fight()).turn).toBe(ann.id);
  });

  test('staff skip a turn, or a choice', async () => {
    const { sim, ann, bo } = await duel();
    await sim.command('skip');
    await sim.roll(ann, [...PARTIAL, 2], 'hack-and-slash', { target: bo.id });
    await sim.command('skip');
    expect([(await sim.fight()).turn, (await bo.sheet()).hp]).toEqual([bo.id, 18]);
  });

  test('undo takes back a move with its choices and its Defend', async () => {
    const { sim, ann, bo, cy } = await outnumbered();
    await sim.hack(ann, bo, 6);
    await sim.roll(cy, HIT, 'defend');
    await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'Wrong target' });
    expect([(await sim.fight()).turn, (await cy.sheet()).hp]).toEqual([ann.id, 20]);
    await sim.hack(ann, bo, 6);
    expect((await cy.prompt()).options).toEqual(['defend', 'decline']);
  });
});

describe('yielding', () => {
  test('the first enemy to answer decides, and who has yielded is helpless', async () => {
    const { sim, ann, bo, cy } = await outnumbered();
    await ann.do('yield');
    await cy.choose('refuse');
    expect(await sim.prompts()).toEqual([]);
    await ann.do('yield');
    await bo.choose('accept');
    expect([(await sim.fight()).phase, (await ann.sheet()).condition]).toEqual(['ended', 'helpless']);
    expect(await ann.refused('attack', { target: bo.id })).toBe('helpless');
  });

  test('no answer accepts, and they are skipped from then on', async () => {
    const { sim, ann, bo } = await outnumbered();
    await bo.do('yield');
    await sim.wait(180);
    expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('target-down');
    for (let turn = 0; turn < 4; turn++) {
      expect(await sim.whoseTurn()).not.toBe(bo);
      await (await sim.whoseTurn()).do('pass');
    }
  });

  test.each([
    ['ann', 'bo'],
    ['bo', 'ann'],
  ])('when both offer and %s accepts, only %s has yielded', async (winner, loser) => {
    const fight = await duel();
    for (const name of [winner, loser]) await fight[name].do('yield');
    await fight[winner].choose('accept');
    const conditions = [(await fight[winner].sheet()).condition, (await fight[loser].sheet()).condition];
    expect([conditions, fight.sim.said('Nobody refuses')]).toEqual([['well', 'helpless'], undefined]);
  });

  test('an offer comes to nothing when the last enemy runs', async () => {
    const { sim, ann, bo } = await duel();
    await ann.do('yield');
    await sim.roll(bo, HIT, 'run-away');
    expect((await ann.sheet()).condition).toBe('well');
    expect(sim.said('is over')).toBe('The fight is over: the attackers hold the field.');
  });

  test('a yield waits for the move under way', async () => {
    const { sim, ann, bo } = await duel();
    await sim.roll(bo, [...PARTIAL, 5], 'hack-and-slash', { target: ann.id });
    const blow = await bo.prompt();
    await ann.do('yield');
    const offer = (await sim.prompts()).find(({ options }) => options.includes('accept'));
    await bo.do('choose', { prompt: offer.id, picks: ['accept'] });
    expect((await sim.fight()).phase).toBe('running');
    await bo.do('choose', { prompt: blow.id, picks: ['damage'] });
    expect([(await sim.fight()).phase, (await ann.sheet()).hp]).toEqual(['ended', 15]);
  });
});

describe('the end', () => {
  test('comes when everyone left agrees, but a Standard Move withdraws the offers', async () => {
    const { sim, ann, bo } = await duel();
    await ann.do('agree-end');
    await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
    await bo.do('agree-end');
    expect((await sim.fight()).phase).toBe('running');
    await ann.do('agree-end');
    expect(await sim.fight()).toMatchObject({ phase: 'ended', turn: null });
  });

  test('the first to want a truce asks for it, and the rest agree', async () => {
    const { sim, ann, bo, cy, di } = await outnumbered();
    for (const player of [ann, bo, cy, di]) await player.do('agree-end');
    expect(sim.chat.filter((line) => line.includes('end the fight'))).toEqual([
      'Ann asks to end the fight. Bo, Cy and Di can agree with More > Truce.',
      'Bo agrees to end the fight. Cy and Di can agree with More > Truce.',
      'Cy agrees to end the fight. Di can agree with More > Truce.',
      'Di agrees to end the fight.',
    ]);
  });

  test.each([0, 1200])('comes after two hours with no move by a person (turnSeconds %i)', async (turnSeconds) => {
    const { sim } = await duel({ settings: { turnSeconds } });
    await sim.wait(7190);
    expect((await sim.fight()).phase).toBe('running');
    await sim.wait(10);
    expect((await sim.fight()).phase).toBe('ended');
  });

  test('by staff drops a blow that has not landed', async () => {
    const { sim, ann, bo } = await outnumbered();
    await sim.hack(ann, bo, 6);
    await sim.command('end');
    expect([(await sim.fight()).phase, (await bo.sheet()).hp, await sim.prompts()]).toEqual(['ended', 20, []]);
  });

  test('by staff settles a Last Gasp', async () => {
    const { sim, ann, bo } = await duel({ ann: { hp: 2 } });
    await sim.hack(bo, ann, 6);
    await sim.dice(...HIT);
    await sim.command('end');
    expect(await ann.sheet()).toMatchObject({ hp: 1, debilities: ['weak'] });
    expect([(await sim.fight()).phase, await sim.prompts()]).toEqual(['ended', []]);
  });
});
