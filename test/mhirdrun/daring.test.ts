import { describe, expect, test } from 'vitest';
import { arena, duel, HIT, INN, MISS, PARTIAL } from './arena.ts';

async function alone(sheet = {}) {
  const sim = await arena();
  return { sim, ann: await sim.fighter('Ann', sheet) };
}

describe('Long Drop', () => {
  test.each([
    ['10+', HIT, 20],
    ['7-9 is half grit, rounded down', [...PARTIAL, 7], 17],
    ['a miss is grit and a debility', [...MISS, 7], 13],
  ])('%s', async (_, faces, hp) => {
    const { sim, ann } = await alone({ armor: 3, stats: { con: 3, dex: 3 } });
    await sim.roll(ann, faces, 'long-drop');
    expect([(await ann.sheet()).hp, (await ann.prompt())?.options[0]]).toEqual([
      hp,
      hp === 13 ? 'debility:weak' : undefined,
    ]);
  });

  test('with no one to blame, staff have 30 minutes to decide a fate', async () => {
    const { sim, ann } = await alone({ hp: 2 });
    await sim.roll(ann, [...MISS, 7, ...MISS], 'long-drop');
    await ann.choose('debility:scarred');
    expect(await (await sim.fighter('Bo')).refused('attack', { target: ann.id })).toBe('target-down');
    await ann.do('last-gasp');
    expect(await sim.prompts()).toMatchObject([{ options: ['unconscious', 'dead'] }]);
    await sim.wait(1800);
    expect((await ann.sheet()).condition).toBe('unconscious');
  });

  test('in a fight it needs no Interrupt, and whoever is blamed tells the story', async () => {
    const { sim, ann, bo } = await duel({ ann: { hp: 2 } });
    await ann.do('switch-it-up', { weapon: 'none' });
    await sim.roll(ann, [...MISS, 7, ...MISS], 'long-drop', { blame: bo.id });
    await ann.choose('debility:scarred');
    await ann.do('last-gasp');
    expect((await bo.prompt()).options).toContain('dead');
  });
});

describe('Defy Danger', () => {
  test('10+ costs nothing, 7-9 one thing and a miss two, which last into a fight', async () => {
    const { sim, ann } = await alone({ stats: { cha: 1 } });
    await sim.roll(ann, [4, 5], 'defy-danger', { stat: 'cha' });
    expect(await sim.prompts()).toEqual([]);
    await sim.roll(ann, PARTIAL, 'defy-danger', { stat: 'int' });
    expect(await ann.refused('defy-danger', { stat: 'int' })).toBe('answer-first');
    await ann.choose('vulnerable');
    await sim.roll(ann, [...MISS, ...PARTIAL, 4], 'defy-danger', { stat: 'dex' });
    expect((await ann.prompt()).options).not.toContain('vulnerable');
    await ann.choose('drop-weapon', 'long-drop');
    expect(await ann.sheet()).toMatchObject({ weapon: null, vulnerable: true, hp: 18 });
    await sim.roll(await sim.fighter('Bo'), MISS, 'attack', { target: ann.id });
    expect(sim.said('rolls')).toContain('+1 target vulnerable');
  });

  test('is for outside fights, unless the sim makes it an Interrupt there', async () => {
    const { sim, ann, bo } = await duel();
    expect(await ann.refused('defy-danger', { stat: 'dex' })).toBe('in-fight');
    await sim.must('PATCH', '/settings', { defyDangerInFights: true });
    expect(await bo.refused('defy-danger', { stat: 'dex' })).toBe('own-turn');
    await sim.roll(ann, HIT, 'defy-danger', { stat: 'dex' });
    expect(await ann.refused('defy-danger', { stat: 'dex' })).toBe('interrupt-spent');
  });
});

describe('Bend Bars', () => {
  test.each([
    ['10+', HIT, ['quiet', 'no-weak', 'quick'], false, []],
    ['7-9, loudly', PARTIAL, ['no-weak', 'fixable'], true, []],
    ['7-9, straining', PARTIAL, ['quiet', 'quick'], false, ['weak']],
    ['a miss', MISS, undefined, true, ['weak']],
  ])('%s', async (_, faces, picks, loud, debilities) => {
    const { sim, ann } = await alone();
    await sim.roll(ann, faces, 'bend-bars');
    if (picks) await ann.choose(...picks);
    expect([Boolean(sim.said('(shout)')), (await ann.sheet()).debilities]).toEqual([loud, debilities]);
  });

  test('needs a weapon, strength, and no fight', async () => {
    expect(await (await alone({ weapon: null })).ann.refused('bend-bars')).toBe('no-weapon');
    expect(await (await alone({ debilities: ['weak'] })).ann.refused('bend-bars')).toBe('weak');
    expect(await (await duel()).bo.refused('bend-bars')).toBe('in-fight');
  });
});

describe('a Saving Throw against a narrated spell', () => {
  test.each([
    [[5, 5], 'They resist!'],
    [[5, 4], 'leaves the caster open'],
    [[3, 2], 'They fail.'],
  ])('%j', async (faces, verdict) => {
    const { sim, ann } = await alone({ stats: { wis: 1 } });
    await sim.roll(ann, faces, 'saving-throw', { stat: 'wis' });
    expect(sim.said('rolls')).toContain(verdict);
  });

  test('only staff name its caster', async () => {
    const { sim, ann, bo } = await duel();
    expect(await ann.refused('saving-throw', { stat: 'wis', caster: bo.id })).toBe('not-staff');
    await sim.dice(...PARTIAL);
    await sim.command('saving-throw', { as: ann.id, stat: 'wis', caster: bo.id });
    expect((await bo.sheet()).vulnerable).toBe(true);
  });
});

describe('raiding a place', () => {
  async function inn(npcs = [{ name: 'Potboy' }]) {
    const { sim, ann } = await alone();
    const host = await sim.fighter('Host', {}, [10, 10, 20]);
    await sim.must('PUT', '/places/inn', { ...INN, holders: [host.id], npcs });
    return { sim, ann, host };
  }

  test('R.I.P. Redshirt on 10+ is told to nobody else, and the NPCs are back after a day', async () => {
    const { sim, ann, host } = await inn();
    expect(await ann.refused('pillage-and-plunder')).toBe('guarded');
    await sim.roll(ann, HIT, 'rip-redshirt');
    expect([sim.said('Redshirt'), host.told.join()]).toEqual([undefined, expect.not.stringContaining('Ann')]);
    expect(ann.told.at(-1)).toContain('2d6 [5, 5] +0 DEX = 10');
    expect(await ann.refused('rip-redshirt')).toBe('no-npcs');
    sim.skip(86_400);
    expect(await ann.refused('pillage-and-plunder')).toBe('guarded');
  });

  test('on 7-9 the holders learn who', async () => {
    const { sim, ann, host } = await inn();
    await sim.roll(ann, PARTIAL, 'rip-redshirt');
    expect(host.told.at(-1)).toBe('A neighbor brings word: Ann killed the guards of The Inn.');
  });

  test('a miss bars the raider for 24 hours', async () => {
    const { sim, ann } = await inn();
    await sim.roll(ann, MISS, 'rip-redshirt');
    sim.skip(86_390);
    expect(await ann.refused('rip-redshirt')).toBe('barred');
    sim.skip(10);
    await ann.do('rip-redshirt');
  });

  test('neither move works with someone home, and statted NPCs call staff without a roll', async () => {
    const { sim, ann, host } = await inn([{ name: 'Old Tom', damage: '1d6' }]);
    await ann.do('rip-redshirt');
    expect([sim.said('rolls'), JSON.stringify(await sim.get('/queue'))]).toEqual([
      undefined,
      expect.stringContaining('The Inn'),
    ]);
    await host.moveTo([125, 125, 20]);
    expect(await ann.refused('rip-redshirt')).toBe('someone-home');
    expect(await ann.refused('pillage-and-plunder')).toBe('someone-home');
    expect(await host.refused('rip-redshirt')).toBe('own-place');
  });

  test('Pillage and Plunder on 10+ has three picks, which may repeat, once a day', async () => {
    const { sim, ann, host } = await inn([]);
    await sim.roll(ann, HIT, 'pillage-and-plunder');
    expect(ann.dialog.text).toContain('before you flee? Picks may repeat.\nChoose 3, one at a time.');
    await ann.choose('steal', 'steal', 'no-evidence');
    await ann.write('a ham');
    await ann.write('the till');
    expect(host.told.at(-1)).toBe('Someone raided The Inn and stole "a ham" and stole "the till".');
    expect(ann.told.at(-1)).toContain('Now flee');
    expect(await ann.refused('pillage-and-plunder')).toBe('too-soon');
  });

  test('on 7-9 two, and a lawful prisoner calls staff', async () => {
    const { sim, ann, host } = await inn([]);
    await sim.roll(ann, PARTIAL, 'pillage-and-plunder');
    await ann.choose('recover-ally', 'destroy');
    await ann.write('Red Meg');
    await ann.choose('lawful');
    await ann.write('the ledger');
    expect(JSON.stringify(await sim.get('/queue'))).toContain('Red Meg');
    expect(host.told.at(-1)).toBe('Ann raided The Inn and destroyed "the ledger".');
  });

  test('on a miss one', async () => {
    const { sim, ann, host } = await inn([]);
    await sim.roll(ann, MISS, 'pillage-and-plunder');
    await ann.choose('recover-ally');
    await ann.write('Red Meg');
    await ann.choose('captive');
    expect(host.told.at(-1)).toBe('Ann raided The Inn and freed "Red Meg".');
  });
});
