import { describe, expect, test } from 'vitest';
import { keepTime } from '../../src/sim/unit/unit-of-work.ts';
import { nextWaking } from '../../src/sim/unit/waking.ts';
import { practiceSim } from '../support/sim.ts';

const said = (sim) => sim.chat.join('\n');

async function party(template = {}) {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/items/gem', { name: 'Gem' });
  await sim.must('PUT', '/catalog/npcs/imp', { name: 'Imp', hp: 2, weapons: ['sword'], ...template });
  await sim.must('PUT', '/catalog/encounters/den', {
    name: 'Den',
    text: 'Eyes open in the dark.',
    npcs: [{ template: 'imp', count: 2 }],
  });
  const [ann, bo] = [await sim.player('Ann', { maxHp: 20, armor: 2 }), await sim.player('Bo', { maxHp: 20 })];
  const open = (more = {}) =>
    sim.must('POST', '/encounters', { characters: [ann.id, bo.id], npcs: [{ template: 'imp', count: 1 }], ...more });
  return { sim, ann, bo, open };
}

async function strike(sim, player, target) {
  await sim.dice(6, 6, 6);
  await player.do('hack-and-slash', { target, picks: ['damage', 'guard'] });
}

describe('a monster', () => {
  test('dies at 0 HP, leaves its spoils to those who moved, and is then gone', async () => {
    const { sim, ann, bo, open } = await party({ coins: 7, xp: 2, loot: [{ item: 'gem' }] });
    const cid = await sim.player('Cid');
    const { id, phase, order, added } = await open({ characters: [ann.id, bo.id, cid.id] });
    expect([phase, order]).toEqual(['running', [ann.id, bo.id, cid.id, ...added]]);
    await ann.do('other-move', { name: 'Taunt' });
    await strike(sim, bo, added[0]);
    expect(said(sim)).toContain('Imp 1 is dead.');
    expect(await sim.prompts()).toEqual([]);
    const sheets = [await ann.sheet(), await bo.sheet(), await cid.sheet()];
    expect(sheets.map(({ xp }) => xp)).toEqual([1, 1, 0]);
    expect(sheets.map(({ coins }) => coins).sort()).toEqual([0, 3, 4]);
    expect(sheets.flatMap(({ items }) => Object.keys(items))).toEqual(['gem']);
    expect((await sim.get(`/ledger?holder=${ann.id}&thing=xp`)).items[0].reason).toBe('The spoils of a fight');
    expect((await sim.get('/characters')).items.map(({ name }) => name)).toEqual(['Cid', 'Bo', 'Ann']);
    expect(await bo.refused('search', { target: added[0] })).toBe('no-spoils');
    expect((await sim.verify('fights', id)).holds).toBe(true);

    await sim.must('POST', `/fights/${id}/undo`, { reason: 'A slip' });
    expect(await bo.sheet()).toMatchObject({ xp: 0, coins: 0, items: {} });
    expect((await sim.get(`/characters/${added[0]}`)).hp).toBe(2);
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Enough' });
    expect(await ann.refused('attack', { target: added[0] })).toBe('bad-target');
  });

  test('is still a monster after Void, which takes back all the spoils that are left', async () => {
    const { sim, ann, bo, open } = await party({ coins: 4, loot: [{ item: 'gem' }] });
    const dm = await sim.avatar();
    await dm.pair();
    const { id, added } = await open({ characters: [ann.id], npcs: [{ template: 'imp', count: 2 }], auto: true });
    await strike(sim, ann, added[0]);
    await sim.dice(1, 1);
    await sim.wait(6);
    await strike(sim, ann, added[1]);
    expect(said(sim)).toContain('Ann gets 8 coins and Gem x2.');
    await ann.do('give', { target: bo.id, coins: 1 });
    await bo.choose('accept');
    await sim.must('POST', `/fights/${id}/commands`, { command: 'void', reason: 'A slip' });
    expect((await ann.sheet()).items).toEqual({});
    expect(dm.told.at(-1)).toContain('8 coins could not be taken back. Ann has 7 coins now, and passed some to Bo.');
    expect(await ann.refused('attack', { target: added[0] })).toBe('bad-target');
  });

  test('subdues a helpless party, and does not beat it to death', async () => {
    const { sim, ann, open } = await party();
    await open({ characters: [ann.id], auto: true });
    await ann.set({ condition: 'helpless' });
    await sim.dice(1, 1);
    await ann.do('pass');
    await sim.wait(6);
    await ann.do('pass');
    await sim.wait(6);
    expect([(await sim.fight()).phase, said(sim)]).toEqual(['ended', expect.stringContaining('Imp 1 subdues Ann')]);
  });

  test('may have any armor, and damage that pierces or ignores it', async () => {
    for (const [nature, left] of [
      [{}, 16],
      [{ piercing: 1 }, 15],
      [{ ignoresArmor: true }, 14],
    ]) {
      const { sim, ann, open } = await party({ hp: 9, armor: 5, grit: '6', ...nature });
      const { id, added } = await open({ characters: [ann.id], first: 'npcs' });
      await sim.dice(6, 6);
      const move = { as: added[0], command: 'hack-and-slash', target: ann.id, picks: ['damage', 'guard'] };
      await sim.must('POST', `/fights/${id}/commands`, move);
      expect((await ann.sheet()).hp).toBe(left);
      expect((await sim.get(`/characters/${added[0]}`)).armor).toBe(5);
    }
  });

  test('one whose template says otherwise stays a character', async () => {
    const { sim, open } = await party({ monster: false });
    await open();
    expect((await sim.get('/characters?npc=true')).items.map(({ name }) => name)).toEqual(['Imp 1']);
  });

  test('moves by the clock, with no request', async () => {
    const { sim, open } = await party();
    const { id } = await open({ first: 'npcs', auto: true });
    const own = sim.server.host.sim(sim.id);
    expect(nextWaking(own) - sim.server.clock.now).toBeLessThanOrEqual(5000);
    const before = own.sql.revision;
    sim.server.clock.now = nextWaking(own);
    keepTime(own);
    expect(own.sql.revision).toBeGreaterThan(before);
    await sim.sync();
    expect(said(sim)).toContain('Imp 1 rolls');
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Enough' });
    expect(nextWaking(own)).toBe(Number.POSITIVE_INFINITY);
  });
});

describe('an encounter', () => {
  test('is not bound by the limits on sides, and a refused one makes nobody', async () => {
    const { sim, ann, bo, open } = await party({ monster: false });
    await bo.do('ooc');
    const refused = await sim.staff('POST', '/encounters', { characters: [ann.id, bo.id], saved: 'Den' });
    expect(refused.body.error).toBe('target-absent');
    expect((await sim.get('/characters?npc=true')).items).toEqual([]);
    const fight = await open({ characters: [ann.id], npcs: [{ template: 'Imp', count: 12 }], first: 'npcs' });
    expect([fight.fighters.length, fight.twoToOne]).toEqual([13, false]);
  });

  test('a DM with no character runs it all from a HUD', async () => {
    const { sim, ann, bo } = await party();
    await sim.player('Far', {}, [10, 10, 20]);
    const dm = await sim.avatar();
    await dm.pair();
    await dm.type('narrate The door creaks.');
    await dm.type('npc Old Tom: Who goes there?');
    await sim.dice(3);
    await dm.type('dm roll 1d6 wandering');
    await dm.type('check everyone wis to spot the wire');
    await sim.dice(5, 5);
    await ann.type('roll');
    await bo.choose('decline');
    await sim.dice(3, 4, 5, 1, 1, 5);
    await dm.type('trap everyone dex 1d6 Darts');
    await dm.type('dm adjust bo hp 1');
    await dm.menu();
    for (const press of ['Staff', 'Encounter', 'Den']) await dm.click(press);
    await dm.type('add npcs imp 1');
    await ann.do('adjust', { target: (await sim.fight()).order.at(-1), bar: 'hp', by: -2 });
    await dm.type('rule accept');
    for (const line of [
      '[Narrator] The door creaks.',
      '[NPC] Old Tom: Who goes there?',
      '[Narrator] rolls "wandering": 1d6 [3] = 3',
      'Ann rolls a WIS check: 2d6 [5, 5]',
      'Bo does not roll.',
      'Ann loses 3 HP (17/20)',
      'Bo loses 5 HP (15/20)',
      'By hand (staff): Bo gains 1 HP (16/20).',
      '[Narrator] Eyes open in the dark.',
      'The fight is on: Ann and Bo against Imp 1 and Imp 2.',
      'Imp 3 joins the defenders.',
      'Imp 3 is dead.',
    ])
      expect(
        sim.chat.filter((one) => one.includes(line)),
        `${line}\n${said(sim)}\n${dm.told.join('\n')}`,
      ).toHaveLength(1);
    await dm.type('staff end fight Enough');
    expect((await sim.fight()).phase).toBe('ended');
  });

  test('and from the panel, which shows what came of it', async () => {
    const { sim, ann } = await party();
    const characters = [ann.id];
    await sim.must('POST', '/dungeon/say', { characters, name: 'Old Tom', text: '/me coughs.' });
    await sim.must('POST', '/dungeon/check', { characters, stat: 'dex' });
    await ann.choose('roll');
    await sim.must('POST', '/dungeon/trap', { characters, name: 'Pit', dice: '30' });
    expect((await ann.prompt()).kind).toBe('last-gasp');
    expect((await sim.staff('POST', '/dungeon/roll', { characters, dice: 'lots' })).status).toBe(400);
    const { players, story } = await sim.get('/dungeon');
    expect(players.map(({ name }) => name).sort()).toEqual(['Ann', 'Bo']);
    expect(story.map(({ text }) => text.slice(0, 18))).toEqual([
      '[Trap] Pit: Damage',
      'Ann rolls a DEX ch',
      '[Narrator] asks An',
      '[NPC] Old Tom coug',
    ]);
    expect(said(sim)).toContain('[NPC] Old Tom coughs.');
  });
});

describe('templates from a spreadsheet', () => {
  const send = (sim, csv, query = '') => sim.staff('POST', `/dungeon/templates${query}`, csv);

  test('takes damage as a stat block prints it, and importing twice changes nothing', async () => {
    const { sim } = await party();
    const csv = [
      'Name;Damage;HP;Armour;Tags;Coins;Loot;STR;Notes',
      'Mire Hag;Talons (b[2d8]+3 damage, 2 piercing);16 HP;4 Armor;Solitary, Very Old;2d6;"Gem, nothing: 3";2;x',
      'Imp;w[2d6] ignores armor;;;;5;;;',
    ].join('\r\n');
    expect((await send(sim, csv, '?dryRun=true')).body).toMatchObject({ ignoredColumns: ['Notes'] });
    expect((await sim.get('/catalog/npcs')).items).toHaveLength(1);
    expect((await send(sim, csv)).body.rows.map(({ action }) => action)).toEqual(['add', 'change']);
    expect((await send(sim, csv)).body.rows.map(({ action }) => action)).toEqual(['none', 'none']);
    const byName = Object.fromEntries((await sim.get('/catalog/npcs')).items.map(({ item }) => [item.name, item]));
    expect(byName).toMatchObject({
      Imp: { hp: 2, grit: '2d6kl1', ignoresArmor: true, coins: 5, weapons: ['sword'] },
      'Mire Hag': {
        ...{ hp: 16, armor: 4, grit: '2d8kh1+3', piercing: 2, coins: '2d6', stats: { str: 2 }, weapons: ['claws'] },
        tags: ['solitary', 'very-old'],
        loot: [{ item: 'gem' }, { item: null, weight: 3 }],
      },
    });
  });

  test('names every bad row, and imports none', async () => {
    const { sim } = await party();
    const rows = [
      'Good,5,d6,',
      'Soft,many,d6,',
      'Odd,5,a lot,',
      'Good,5,d6,',
      'Armed,5,d6,spork',
      ',5,,',
      'Wide,5,d6,,9',
    ];
    const { body } = await send(sim, ['name,hp,damage,weapons', ...rows].join('\n'));
    expect(body.problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
      ...['3 hp', '4 damage', '5 name', '6 weapons', '7 name', '8 null'],
    ]);
    expect((await sim.get('/catalog/npcs')).items).toHaveLength(1);
  });
});
