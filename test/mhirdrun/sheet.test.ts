import { describe, expect, test } from 'vitest';
import { arena, duel, HIT, MISS, PARTIAL } from './arena.ts';

describe('a sheet', () => {
  test('is made on the HUD from a class and the stat array', async () => {
    const sim = await arena();
    const player = await sim.avatar();
    await player.do('new-mhirdrun', {
      name: 'Ann',
      class: 'cleric',
      first: 'wis',
      second: 'con',
      third: 'str',
      fourth: 'cha',
      fifth: 'int',
    });
    expect((await sim.get('/characters')).items[0]).toMatchObject({
      stats: { wis: 3, con: 2, str: 2, cha: 1, int: 1, dex: 0 },
      class: 'cleric',
      maxHp: 22,
      hp: 22,
      grit: '1d8',
      mana: 3,
      level: 1,
    });
  });

  test("what staff leave out is a new Commoner's", async () => {
    const sim = await arena();
    expect(await (await sim.player('Ann')).sheet()).toMatchObject({
      hp: 16,
      armor: 0,
      weapons: ['sword'],
      condition: 'well',
    });
    expect(await (await sim.player('Bo', { weapon: 'bow', class: 'paladin' })).sheet()).toMatchObject({
      hp: 20,
      grit: '2d5',
      weapons: ['bow'],
      ammo: 3,
    });
  });

  test.each([
    [{ armor: 4 }, 'armor'],
    [{ grit: '2d0' }, 'grit'],
    [{ hp: 17 }, 'hp'],
    [{ class: 'pirate' }, 'class'],
    [{ weapon: 'laser' }, 'weapon'],
    [{ weapon: 'axe', weapons: ['bow'] }, 'weapon'],
    [{ weapons: ['axe', 'bow', 'mace', 'sword'] }, 'weapons'],
  ])('%j is refused, naming the field', async (fields, field) => {
    const sim = await arena();
    const { status, body } = await sim.staff('PATCH', `/characters/${(await sim.player('Ann')).id}`, fields);
    expect([status, body.message.split(':')[0]]).toEqual([400, field]);
  });

  test('its player changes class and stats only until it has rolled', async () => {
    const sim = await arena();
    const ann = await sim.player('Ann');
    await ann.type('redo stats wizard int dex con wis cha staff Elf');
    expect(await ann.sheet()).toMatchObject({ class: 'wizard', maxHp: 20, mana: 4 });
    await sim.roll(ann, HIT, 'long-drop');
    expect(
      (
        await ann.send('remake-mhirdrun', {
          class: 'bard',
          first: 'int',
          second: 'dex',
          third: 'con',
          fourth: 'wis',
          fifth: 'cha',
        })
      ).error,
    ).toBe('has-rolled');
  });

  test('carries three weapons, chosen outside fights, and swapping bows refills no ammo', async () => {
    const { sim, bo } = await duel({ bo: { weapons: ['sword', 'bow'], ammo: 1 } });
    expect(await bo.refused('carry', { weapon: 'axe' })).toBe('in-fight');
    expect(await bo.refused('take-shield')).toBe('in-fight');
    await sim.command('end');
    await bo.do('leave-weapon', { weapon: 'bow' });
    for (const weapon of ['bow', 'axe']) await bo.do('carry', { weapon });
    expect(await bo.refused('carry', { weapon: 'mace' })).toBe('hands-full');
    await bo.do('take-shield');
    await bo.do('switch-it-up', { weapon: 'axe' });
    expect(await bo.sheet()).toMatchObject({ weapon: 'axe', ammo: 1, shield: true });
  });

  test('is not edited for 15 minutes after a fight', async () => {
    const { sim, bo } = await duel();
    await sim.command('end');
    expect(await bo.refused('set-race', { race: 'Elf' })).toBe('just-fought');
    await sim.wait(900);
    await bo.do('set-race', { race: 'Elf' });
    expect((await bo.sheet()).race).toBe('Elf');
  });
});

describe('Gain XP', () => {
  test("gives each living character one a day, by the sim's midnight", async () => {
    const sim = await arena();
    const ann = await sim.fighter('Ann');
    const more = (name, fields) => sim.must('POST', '/characters', { avatar: ann.avatar, name, ...fields });
    const others = [
      await more('Alt'),
      await more('Late', { condition: 'dead' }),
      await more('Far', { ruleset: 'stonetop' }),
    ];
    await ann.do('gain-xp');
    sim.skip(12 * 3600 - 60);
    expect(await ann.refused('gain-xp')).toBe('already-claimed');
    sim.skip(60);
    await ann.do('gain-xp');
    const xp = async ({ id }) => (await sim.get(`/characters/${id}`)).xp;
    expect(await Promise.all([ann, ...others].map(xp))).toEqual([2, 2, 0, 0]);
    expect((await sim.get(`/ledger?thing=xp&holder=${ann.id}`)).items).toMatchObject([
      { reason: 'Daily XP' },
      { reason: 'Daily XP' },
    ]);
  });

  test('costs no turn', async () => {
    const { sim, bo } = await duel();
    await bo.do('gain-xp');
    expect([(await bo.sheet()).xp, (await sim.fight()).turn]).toEqual([1, bo.id]);
  });
});

describe('Level Up', () => {
  test('costs level + 7, keeps the surplus, and adds a mana and a move', async () => {
    const { sim, bo } = await duel({ bo: { xp: 10 } });
    expect(await bo.refused('level-up', { move: 'Cleave' })).toBe('in-fight');
    await sim.command('end');
    await bo.do('level-up', { move: 'Cleave' });
    expect(await bo.sheet()).toMatchObject({ level: 2, xp: 2, maxMana: 1, namedMoves: ['Cleave'] });
    expect(await bo.refused('level-up', { move: 'Parry' })).toBe('not-enough-xp');
  });

  test("offers the class's house moves, and those of a prestige class whose requirements are met", async () => {
    const sim = await arena();
    await sim.must('PUT', '/catalog/classes/knight', { name: 'Knight', prestige: { level: 2, stats: { str: 2 } } });
    await sim.must('PUT', '/catalog/classes/sage', { name: 'Sage', prestige: { stats: { int: 3 } } });
    for (const [name, of] of Object.entries({ Cleave: 'fighter', Charge: 'knight', World: 'sage', Hex: 'witch' })) {
      await sim.must('PUT', `/catalog/house-moves/${name.toLowerCase()}`, {
        name,
        classes: [of],
        gained: 'level-up',
        hit: {},
      });
    }
    const ann = await sim.fighter('Ann', { class: 'fighter', xp: 8, stats: { str: 2 } });
    expect(await ann.refused('level-up', { move: 'Hex' })).toBe('cannot-learn');
    await ann.type('level up');
    expect(ann.dialog.buttons).toEqual(['Cleave', 'Charge', 'Another move', 'Back']);
    await ann.click('Charge');
    expect((await ann.sheet()).moves).toEqual(['charge']);
  });
});

describe('Recover and rest', () => {
  const battered = { hp: 3, class: 'wizard', mana: 0, weapon: 'bow', ammo: 0, debilities: ['sick'], vulnerable: true };

  test('Recover clears debilities and vulnerability, outside fights', async () => {
    const { sim, ann } = await duel({ ann: { hp: 3, debilities: ['sick'], vulnerable: true } });
    expect([await ann.refused('recover'), await ann.refused('rest')]).toEqual(['in-fight', 'in-fight']);
    await sim.command('end');
    await ann.do('recover');
    expect(await ann.sheet()).toMatchObject({ hp: 3, debilities: [], vulnerable: false });
  });

  test.each(['helpless', 'unconscious'])('three hours of rest restore someone %s', async (condition) => {
    const sim = await arena();
    const ann = await sim.fighter('Ann', { ...battered, condition, xp: 8 });
    await ann.do('rest');
    await ann.do('gain-xp');
    await ann.do('level-up', { move: 'Patience' });
    sim.skip(3 * 3600 - 10);
    expect((await ann.sheet()).hp).toBe(3);
    sim.skip(10);
    expect(await ann.sheet()).toMatchObject({ hp: 20, mana: 5, ammo: 3, condition: 'well', debilities: [] });
  });

  test.each([
    ['a move', ({ sim, ann }) => sim.roll(ann, HIT, 'defy-danger', { stat: 'con' }), 3],
    ['damage', ({ sim, ann }) => sim.roll(ann, [...PARTIAL, 2], 'long-drop'), 2],
    [
      'nothing but a missed attack',
      async ({ sim, ann }) => sim.roll(await sim.fighter('Bo'), MISS, 'attack', { target: ann.id }),
      20,
    ],
  ])('rest, and then %s', async (_, disturb, hp) => {
    const sim = await arena();
    const ann = await sim.fighter('Ann', battered);
    await ann.do('rest');
    await disturb({ sim, ann });
    sim.skip(3 * 3600);
    expect((await ann.sheet()).hp).toBe(hp);
  });
});
