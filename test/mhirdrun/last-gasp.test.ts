import { describe, expect, test } from 'vitest';
import { arena, duel, HIT, MISS, PARTIAL } from './arena.ts';

/** Bo has brought Ann to 0 HP. */
async function dying(ann = {}) {
  const fight = await duel({ ann: { hp: 3, ...ann } });
  await fight.sim.hack(fight.bo, fight.ann, 8);
  return fight;
}

describe('Last Gasp', () => {
  test('is asked for at 0 HP, and only then', async () => {
    const { ann, bo } = await dying();
    expect([(await ann.sheet()).hp, (await ann.prompt()).options]).toEqual([0, ['roll']]);
    expect(await bo.refused('last-gasp')).toBe('not-dying');
  });

  test('10+: 1 HP, a debility, and a free Run Away at +2', async () => {
    const { sim, ann } = await dying();
    await sim.roll(ann, [...HIT, 3, 3], 'last-gasp');
    await ann.choose('debility:shaky');
    expect((await ann.prompt()).options).toEqual(['run', 'stay']);
    await ann.choose('run');
    expect(sim.said('rolls')).toContain('+2 Last Gasp = 8');
    expect(await ann.sheet()).toMatchObject({ hp: 1, debilities: ['shaky'], condition: 'well' });
    expect((await sim.fight()).turn).toBe(ann.id);
  });

  test('7-9: helpless, able only to run, pass or yield; with no answer they stay', async () => {
    const { sim, ann, bo } = await dying();
    await sim.roll(ann, PARTIAL, 'last-gasp');
    await sim.wait(180);
    expect(await ann.sheet()).toMatchObject({ hp: 1, condition: 'helpless' });
    expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('helpless');
    expect(await ann.refused('switch-it-up', { weapon: 'none' })).toBe('helpless');
    await sim.roll(ann, HIT, 'run-away');
    expect((await sim.standing(ann)).why).toBe('fled');
  });

  test('a second fall is a miss without dice', async () => {
    const { sim, ann, bo } = await dying();
    await sim.roll(ann, PARTIAL, 'last-gasp');
    await ann.choose('stay');
    await sim.hack(bo, ann, 1);
    expect([await ann.prompt(), (await bo.prompt()).options]).toEqual([undefined, ['unconscious', 'dead']]);
  });

  test('has the same modifiers when time runs out as when it is clicked', async () => {
    for (const roll of [
      ({ ann }) => ann.click('Roll'),
      ({ ann }) => ann.type('last gasp'),
      ({ sim }) => sim.wait(180),
    ]) {
      const fight = await dying({ stats: { con: 2 }, debilities: ['sick'] });
      await fight.sim.dice(...PARTIAL);
      await roll(fight);
      expect(fight.sim.said('rolls')).toContain('Ann rolls Last Gasp: 2d6 [3, 4] +2 CON -1 sick = 8.');
    }
  });
});

describe('the storyteller', () => {
  test('is shown six questions and chooses; the answers are kept, and staff can void the death', async () => {
    const { sim, ann, bo } = await dying();
    await sim.roll(ann, MISS, 'last-gasp');
    expect([(await sim.fight()).phase, bo.told.join(' ').match(/\d\. /g).length]).toEqual(['ended', 6]);
    expect(await bo.refused('attack', { target: ann.id })).toBe('target-down');
    await bo.choose('dead');
    expect(ann.told.join()).toContain('Make another character, or switch to one, under Cog > Characters.');
    await bo.type('six questions yes yes no no yes no');
    expect((await sim.fight()).fates).toMatchObject([
      { fate: 'dead', answers: { struckFirst: true, hadTerms: false } },
    ]);
    expect(await ann.refused('rest')).toBe('dead');
    await sim.command('void-death', { target: ann.id });
    expect((await ann.sheet()).condition).toBe('unconscious');
  });

  test('has until 30 minutes after the fight, which does not wait', async () => {
    const sim = await arena({ turnSeconds: 0 });
    const { ann, al, bo } = await sim.cast({ Ann: { hp: 1 }, Al: { vulnerable: true }, Bo: {} });
    await sim.start([ann, al], [bo]);
    await sim.hack(bo, ann, 2);
    await sim.roll(ann, MISS, 'last-gasp');
    expect(await sim.fight()).toMatchObject({ round: 2, turn: al.id });
    await sim.wait(3600);
    await sim.command('end');
    await sim.wait(1790);
    expect((await ann.sheet()).condition).toBe('helpless');
    await sim.wait(10);
    expect([(await ann.sheet()).condition, await sim.prompts()]).toEqual(['unconscious', []]);
  });

  test('has no say after a non-lethal blow', async () => {
    const { sim, ann, bo } = await duel({ ann: { hp: 1 }, bo: { weapon: null } });
    await sim.roll(bo, [...HIT, 4, ...MISS], 'brawl', { target: ann.id });
    await ann.do('last-gasp');
    expect([(await ann.sheet()).condition, await sim.prompts()]).toEqual(['unconscious', []]);
  });

  test('needs staff to confirm a death after a roll made for the fallen', async () => {
    const { sim, ann, bo } = await dying();
    await sim.dice(...MISS);
    await sim.wait(180);
    await bo.choose('dead');
    expect((await ann.sheet()).condition).toBe('unconscious');
    await sim.must('POST', `/prompts/${(await sim.prompts())[0].id}`, { picks: ['dead'], reason: 'It was fair' });
    expect((await ann.sheet()).condition).toBe('dead');
  });

  test('a death that staff never confirmed does not undo a later one', async () => {
    const { sim, ann, bo } = await dying();
    await sim.dice(...MISS);
    await sim.wait(180);
    await bo.choose('dead');
    await ann.set({ condition: 'dead' });
    sim.skip(24 * 3600);
    await sim.sync();
    expect([await sim.prompts(), (await ann.sheet()).condition]).toEqual([[], 'dead']);
  });

  test.each(['unconscious', 'dead'])('choosing %s does not raise someone who has died meanwhile', async (pick) => {
    const { sim, ann, bo } = await dying();
    await sim.dice(...MISS);
    await sim.wait(180);
    await ann.set({ condition: 'dead' });
    await bo.choose(pick);
    expect([await sim.prompts(), (await ann.sheet()).condition]).toEqual([[], 'dead']);
  });
});

describe('Skin of the Teeth', () => {
  async function saved() {
    const sim = await arena();
    const players = await sim.cast({ Ann: {}, Al: {}, Bo: { hp: 2 } });
    await sim.roll(players.ann, [...HIT, 8], 'attack', { target: players.bo.id });
    await players.ann.choose('damage', 'guard');
    await players.al.do('join', { side: 'attackers' });
    await sim.begin(players.ann, players.bo);
    await sim.hack(players.al, players.bo, 8);
    return { sim, ...players };
  }

  test('saves as often as needed, until a move is made', async () => {
    const { sim, ann, bo } = await saved();
    expect([(await bo.sheet()).hp, await sim.prompts()]).toEqual([1, []]);
    await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
    await sim.hack(ann, bo, 1);
    expect((await bo.prompt()).options).toEqual(['roll']);
  });

  test('a forced roll is not a move', async () => {
    const { sim, bo } = await saved();
    await sim.roll(bo, [...PARTIAL, 8], 'long-drop');
    expect([(await bo.sheet()).hp, await sim.prompts()]).toEqual([1, []]);
  });

  test.each([
    ['passing', ({ bo }) => bo.do('pass')],
    ['timing out', ({ sim }) => sim.wait(1200)],
  ])('%s afterwards is a fall, and the last to strike tells the story', async (_, dither) => {
    const fight = await saved();
    await dither(fight);
    expect((await fight.bo.sheet()).hp).toBe(0);
    await fight.sim.roll(fight.bo, MISS, 'last-gasp');
    expect((await fight.al.prompt()).options).toContain('dead');
  });
});
