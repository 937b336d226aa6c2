import { describe, expect, test } from 'vitest';
import { duel, HIT, MISS, outnumbered, PARTIAL } from './arena.ts';

describe('Hack and Slash', () => {
  test('10+ picks two, each once, and one debility at most', async () => {
    const { sim, ann, bo } = await duel({ ann: { armor: 1, shield: true, debilities: ['sick'] } });
    await sim.roll(bo, [...HIT, 7], 'hack-and-slash', { target: ann.id });
    const { id: prompt, options, pick } = await bo.prompt();
    expect([pick, options.slice(0, 4)]).toEqual([2, ['damage', 'guard', 'expose', 'debility:weak']]);
    expect(options).not.toContain('debility:sick');
    for (const picks of [['damage'], ['damage', 'damage'], ['debility:weak', 'debility:shaky']]) {
      expect(await bo.refused('choose', { prompt, picks })).toBe('bad-pick');
    }
    await bo.choose('expose', 'damage');
    expect(await ann.sheet()).toMatchObject({ hp: 15, vulnerable: true });
    expect((await bo.sheet()).vulnerable).toBe(true);
  });

  test('7-9 picks one, and a debility counts in later rolls', async () => {
    const { sim, ann, bo } = await duel({ ann: { stats: { str: 2 } } });
    await sim.roll(bo, PARTIAL, 'hack-and-slash', { target: ann.id });
    await bo.choose('debility:weak');
    await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
    expect(sim.said('rolls')).toContain(
      'Ann rolls Hack and Slash against Bo: 2d6 [1, 1] +2 STR -1 weak +1 target vulnerable = 4. A miss.',
    );
  });

  test("a miss leaves you vulnerable, and ends the target's vulnerability", async () => {
    const { sim, ann, bo } = await duel({ ann: { vulnerable: true } });
    await sim.roll(bo, MISS, 'hack-and-slash', { target: ann.id });
    expect([(await bo.sheet()).vulnerable, (await ann.sheet()).vulnerable, await sim.prompts()]).toEqual([
      true,
      false,
      [],
    ]);
  });

  test('a vulnerable target has no armor, and guard clears no earlier vulnerability', async () => {
    const { sim, ann, bo } = await duel({ ann: { vulnerable: true, armor: 3 }, bo: { vulnerable: false } });
    await bo.set({ vulnerable: true });
    await sim.hack(bo, ann, 5);
    expect([(await ann.sheet()).hp, (await bo.sheet()).vulnerable]).toEqual([15, true]);
  });

  test.each([
    ['greatsword', 2, 5, 16],
    ['spear', 2, 5, 16],
    ['spear', 0, 5, 15],
    ['sword', 3, 1, 20],
  ])('a %s against armor %i, with a %i, leaves %i HP', async (weapon, armor, face, hp) => {
    const { sim, ann, bo } = await duel({ ann: { armor }, bo: { weapon } });
    await sim.hack(bo, ann, face);
    expect((await ann.sheet()).hp).toBe(hp);
  });

  test('needs a melee weapon and an enemy; only a precise one uses DEX', async () => {
    const { sim, ann, bo, cy } = await outnumbered({ Ann: { stats: { dex: 2 } } });
    expect(await ann.refused('hack-and-slash', { target: bo.id, stat: 'dex' })).toBe('wrong-stat');
    await ann.set({ weapon: 'bow' });
    expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('no-weapon');
    await ann.set({ weapon: 'dagger' });
    await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
    expect(sim.said('rolls')).toContain('+2 DEX');
    await sim.turnOf(bo);
    expect(await bo.refused('hack-and-slash', { target: cy.id })).toBe('bad-target');
  });
});

describe('Volley', () => {
  test.each([
    ['10+', [...HIT, 6], undefined, 14, { ammo: 3, vulnerable: false }],
    ['7-9, vulnerable', [...PARTIAL, 6], 'vulnerable', 14, { ammo: 3, vulnerable: true }],
    ['7-9, less damage', [...PARTIAL, 6, 2], 'less-damage', 16, { ammo: 3, vulnerable: false }],
    ['7-9, less than none', [...PARTIAL, 1, 6], 'less-damage', 20, { ammo: 3 }],
    ['7-9, ammo', [...PARTIAL, 6], 'ammo', 14, { ammo: 2, vulnerable: false }],
    ['a miss', MISS, undefined, 20, { ammo: 2, vulnerable: false }],
  ])('%s', async (_, faces, pick, hp, archer) => {
    const { sim, ann, bo } = await duel({ bo: { weapon: 'bow' } });
    await sim.roll(bo, faces, 'volley', { target: ann.id });
    if (pick) await bo.choose(pick);
    expect((await ann.sheet()).hp).toBe(hp);
    expect(await bo.sheet()).toMatchObject(archer);
  });

  test('needs a ranged weapon and ammo', async () => {
    const { ann, bo } = await duel();
    expect(await bo.refused('volley', { target: ann.id })).toBe('no-weapon');
    await bo.set({ weapon: 'bow', ammo: 0 });
    expect(await bo.refused('volley', { target: ann.id })).toBe('no-ammo');
  });

  test('someone already vulnerable cannot pay with that', async () => {
    const { sim, ann, bo } = await duel({ bo: { weapon: 'bow' } });
    await bo.set({ vulnerable: true });
    await sim.roll(bo, PARTIAL, 'volley', { target: ann.id });
    expect((await bo.prompt()).options).toEqual(['less-damage', 'ammo']);
  });
});

describe('Brawl', () => {
  test.each([
    ['10+', [...HIT, 8], 13, false, '+0 STR = 2'],
    ['7-9', [...PARTIAL, 8, 6], 15, true, '+1 target vulnerable +1 forward (Brawl) = 4'],
    ['a miss', MISS, 20, true, '+1 target vulnerable +1 forward (Brawl) = 4'],
  ])('%s', async (_, faces, hp, vulnerable, reply) => {
    const { sim, ann, bo } = await duel({ ann: { armor: 1 }, bo: { weapon: null } });
    await sim.roll(bo, faces, 'brawl', { target: ann.id });
    expect([(await ann.sheet()).hp, (await bo.sheet()).vulnerable]).toEqual([hp, vulnerable]);
    await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
    expect(sim.said('rolls')).toContain(reply);
  });

  test("the +1 forward ends at the brawler's next turn", async () => {
    const { sim, ann, bo } = await duel({ bo: { weapon: null } });
    await sim.roll(bo, MISS, 'brawl', { target: ann.id });
    await ann.do('pass');
    expect((await ann.sheet()).bonuses).toEqual([]);
  });

  test('is for the unarmed, with the better stat unless they say', async () => {
    const { sim, ann, bo } = await duel({ bo: { stats: { str: 1, dex: 2 } } });
    expect(await bo.refused('brawl', { target: ann.id })).toBe('armed');
    await bo.set({ weapon: null });
    await sim.roll(bo, MISS, 'brawl', { target: ann.id });
    expect(sim.said('rolls')).toContain('+2 DEX');
    await ann.do('pass');
    await sim.roll(bo, MISS, 'brawl', { target: ann.id, stat: 'str' });
    expect(sim.said('rolls')).toContain('+1 STR');
  });
});

describe('Switch It Up', () => {
  const armed = { weapons: ['sword', 'bow'] };

  test('as the Interrupt on your own turn it works at once; after that it is the Standard Move', async () => {
    const { sim, ann, bo } = await duel({ bo: armed });
    expect(await bo.refused('switch-it-up', { weapon: 'axe' })).toBe('not-carried');
    await bo.do('switch-it-up', { weapon: 'bow' });
    expect([(await bo.sheet()).weapon, (await sim.fight()).turn]).toEqual(['bow', bo.id]);
    await bo.do('switch-it-up', { weapon: 'sword' });
    expect([(await bo.sheet()).weapon, (await sim.fight()).turn]).toEqual(['bow', ann.id]);
    expect(await bo.refused('switch-it-up', { weapon: 'sword' })).toBe('interrupt-spent');
    await ann.do('pass');
    expect((await bo.sheet()).weapon).toBe('sword');
  });

  test("on another's turn it waits for yours, and leaves their move open to a Defend", async () => {
    const { sim, ann, bo, cy, di } = await outnumbered({ Cy: armed });
    await sim.hack(ann, bo, 4);
    await cy.do('switch-it-up', { weapon: 'bow' });
    expect([(await cy.sheet()).weapon, await cy.prompt()]).toEqual(['sword', undefined]);
    await sim.roll(di, HIT, 'defend');
    await sim.turnOf(cy);
    expect((await cy.sheet()).weapon).toBe('bow');
  });

  test('picks up what was dropped', async () => {
    const { sim, ann, bo } = await duel({ bo: { shield: true } });
    for (const cost of ['drop-weapon', 'drop-shield']) {
      await sim.roll(bo, MISS, 'run-away');
      await bo.choose(cost);
      await ann.do('pass');
    }
    expect(await bo.sheet()).toMatchObject({ weapon: null, shield: false });
    await bo.do('switch-it-up', { weapon: 'sword' });
    expect(await bo.sheet()).toMatchObject({ weapon: 'sword', shield: true });
  });
});

test('a roll has the same modifiers by menu, chat command and staff, and in the odds', async () => {
  const routes = [
    async ({ bo }) => {
      await bo.menu();
      await bo.click('Hack and Slash');
    },
    ({ bo }) => bo.type('hack ann'),
    ({ bo, ann }) => bo.do('hack-and-slash', { target: ann.id }),
    ({ sim, bo, ann }) => sim.command('hack-and-slash', { as: bo.id, target: ann.id }),
  ];
  for (const route of routes) {
    const fight = await duel({ ann: { vulnerable: true }, bo: { stats: { str: 3 }, debilities: ['weak'] } });
    await fight.bo.menu();
    expect(fight.bo.dialog.text).toContain(
      'Hack and Slash: against Ann, 2d6 +3 STR -1 weak +1 target vulnerable: 58% for 10+, 33% for 7-9, 8% for 6-',
    );
    await fight.sim.dice(...MISS);
    await route(fight);
    expect(fight.sim.said('rolls')).toContain('2d6 [1, 1] +3 STR -1 weak +1 target vulnerable = 5');
  }
});
