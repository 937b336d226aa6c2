import { describe, expect, test } from 'vitest';
import { rulesetFrom, TEMPLATES } from '../../src/games/own-games.ts';
import { rulesetsFor } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { practiceSim } from '../support/sim.ts';

const { opposed } = TEMPLATES;
const HIT = [20, 1];
const damage = (dice) => ({ effects: [{ type: 'damage', dice }] });

const GAME = {
  ...opposed,
  name: 'Marches',
  stats: {
    attack: { name: 'Attack', most: 5 },
    defense: { name: 'Defense', most: 5, price: 2 },
    lore: { name: 'Lore', most: 3, from: 'skills' },
    rank: { name: 'Rank', most: 3, from: 'staff' },
  },
  pools: { skills: { name: 'skill points', points: 2 } },
  figures: { hide: { name: 'Hide', formula: 'bulk(defense)' } },
  tables: {
    bulk: [
      [0, 0],
      [2, 3],
    ],
  },
  tags: ['undead', 'silver'],
  texts: { scent: { name: 'Scent', public: true }, past: { name: 'Past', most: 20 } },
  picks: {
    race: {
      name: 'Race',
      entries: {
        human: { name: 'Human' },
        ogre: { name: 'Ogre', adds: { attack: 2, hide: 4 }, moves: ['smash'] },
        ghoul: { name: 'Ghoul', by: 'approval', tags: ['undead'] },
        god: { name: 'God', by: 'staff', sets: { attack: 9 } },
      },
    },
    power: {
      name: 'Power',
      least: 0,
      most: 2,
      from: 'skills',
      entries: { fury: { name: 'Fury', price: 1, needs: 'attack >= 3' }, calm: { name: 'Calm', price: 2 } },
    },
  },
  bars: { hp: { max: '10 + hide' }, stamina: { max: '2 + lore', restore: true } },
  withheld: ['tonic'],
  grit: '1',
  moves: {
    ...opposed.moves,
    strike: { ...opposed.moves.strike, hit: damage('weapon + 3*(weapon.silver and target.is.undead)') },
    smash: { name: 'Smash', button: {}, hit: damage('half target.max_hp') },
    tonic: { name: 'Tonic', target: 'self', healsSelf: true, hit: { effects: [{ type: 'heal', dice: '3' }] } },
  },
};

async function simOf(changes = {}) {
  const sim = await practiceSim({ gatherSeconds: 0 });
  await sim.must('POST', '/games', { id: 'own', only: true, ...GAME, ...changes });
  return { sim, make: (name, fields) => sim.player(name, { ruleset: 'own', ...fields }) };
}

const newest = async (sim) => (await sim.get('/characters')).items[0];

describe('making a character', () => {
  test('asks for picks and then stats, offers only what can be paid for, and skips what is settled', async () => {
    const { sim } = await simOf();
    const hud = await sim.avatar();
    await hud.menu();
    await hud.click('Marches');
    expect(hud.dialog.text).toContain('Ogre: +2 Attack, +4 Hide; grants Smash');
    expect(hud.dialog.text).not.toContain('God');
    await hud.click('Ogre');
    await hud.click('Fury');
    // Calm costs 2, with 1 left, so nothing more is asked. Fury needs 3 Attack, of which an ogre has 2.
    expect(hud.dialog.text).toContain('You have 5 points to share out. What is your Attack?');
    await hud.click('1');
    await hud.answer('Grum');
    expect(await newest(sim)).toMatchObject({
      race: 'ogre',
      power: ['fury'],
      stats: { attack: 1, defense: 2, lore: 1, rank: 0 },
      maxHp: 17,
      stamina: 3,
    });
    expect(hud.told.join('\n')).toContain('Race: Ogre; Power: Fury\nAttack 3, Defense 2, Lore 1, Rank 0\nHide 7');
  });

  const FAIR = { name: 'Al', 'pick-race': 'human', 'stat-attack': 1, 'stat-defense': 2, 'stat-lore': 2 };
  test('refuses a build that the game does not allow, and has one with a guarded pick wait for staff', async () => {
    const { sim } = await simOf();
    const hud = await sim.avatar();
    const refusals = [];
    for (const change of [
      { 'stat-attack': 2 },
      { 'stat-defense': 1 },
      { 'pick-race': 'god' },
      { 'pick-power': 'fury', 'pick2-power': '-', 'stat-lore': 1 },
      { 'pick-power': 'fury', 'stat-lore': 1 },
      { 'pick2-power': 'fury', 'stat-lore': 1 },
      { 'pick-power': 'fury', 'pick2-power': 'fury', 'stat-lore': 0 },
    ])
      refusals.push(await hud.refused('new-own', { ...FAIR, ...change }));
    const unmet = 'condition-unmet';
    expect(refusals).toEqual(['wrong-points', 'wrong-points', 'invalid', unmet, unmet, unmet, 'picked-twice']);
    await hud.do('new-own', FAIR);
    expect((await newest(sim)).approval).toBe('approved');
    await hud.do('remake-own', { ...FAIR, 'pick-race': 'ghoul' });
    expect((await newest(sim)).approval).toBe('waiting');
    expect((await sim.get('/queue')).items.map(({ kind }) => kind)).toEqual(['approval']);
  });

  test('takes an array of any length, and stats that players enter', async () => {
    const { sim } = await simOf({
      stats: {
        attack: { name: 'Attack', most: 5, from: 'array' },
        defense: { name: 'Defense', most: 5, from: 'array' },
        lore: { name: 'Lore', most: 100, from: 'player' },
      },
      array: [1, 4],
      points: 0,
      pools: {},
      picks: {},
    });
    const hud = await sim.avatar();
    await hud.menu();
    await hud.click('Marches');
    await hud.click('Defense');
    await hud.answer('101');
    expect(hud.told.at(-1)).toContain('it must be a whole number from 0 to 100');
    await hud.answer('64');
    await hud.answer('Al');
    expect((await newest(sim)).stats).toEqual({ attack: 1, defense: 4, lore: 64 });
  });
});

test("a pick's numbers count in rolls, and its move is for those who have it", async () => {
  const { sim, make } = await simOf();
  const [ann, bo] = [await make('Ann', { race: 'god' }), await make('Bo', { race: 'ogre' })];
  await sim.dice(1, 20);
  await ann.do('attack', { target: bo.id });
  expect(sim.chat.join('\n')).toContain('1d20 [1] +9 Attack = 10');
  await ann.do('start');
  await bo.do('smash', { target: ann.id });
  expect(await ann.refused('smash', { target: bo.id })).toBe('no-such-move');
  expect(await ann.refused('house-move', { move: 'smash', target: bo.id })).toBe('no-such-move');
  await bo.set({ race: 'human' });
  expect([await ann.sheet(), await bo.sheet()]).toMatchObject([{ hp: 5 }, { hp: 10, maxHp: 10 }]);
});

test('weapons, templates and items serve an own game, and its formulas ask about their tags', async () => {
  const { sim, make } = await simOf({ extensions: { gear: {} } });
  await sim.must('PUT', '/catalog/weapons/stake', { name: 'Stake', dice: '1d4', bonus: 1, tags: ['silver'] });
  await sim.must('PUT', '/catalog/items/tonic', { name: 'Tonic', ownMove: 'tonic' });
  const wight = { name: 'Wight', game: 'own', hp: 9, grit: '2', ownStats: { attack: 4 }, picks: { race: 'ghoul' } };
  const wrong = await sim.staff('PUT', '/catalog/npcs/wight', { ...wight, ownStats: { atack: 4 } });
  expect([wrong.status, wrong.body.message]).toEqual([400, expect.stringContaining('stats.atack')]);
  await sim.must('PUT', '/catalog/npcs/wight', wight);
  const [ann, bo] = [await make('Ann', { weapon: 'stake', hp: 5, items: { tonic: 1 } }), await make('Bo')];
  expect(await ann.refused('house-move', { move: 'tonic', target: ann.id })).toBe('no-such-move');
  await ann.do('use-item', { item: 'tonic' });
  await sim.dice(...HIT, 2);
  await ann.do('attack', { target: bo.id });
  const body = { template: 'wight', side: 'defenders', auto: true };
  const { added } = await sim.must('POST', `/fights/${(await sim.fight()).id}/npcs`, body);
  await ann.do('start');
  await bo.do('pass');
  await sim.dice(...HIT);
  await sim.wait(6);
  await sim.dice(...HIT, 2);
  await ann.do('attack', { target: added[0] });
  const hp = [await ann.sheet(), await bo.sheet(), await sim.get(`/characters/${added[0]}`)].map((one) => one.hp);
  expect(hp).toEqual([6, 7, 3]);
});

test("a text is its player's and staff's, and no record holds it; the titler shows a public one", async () => {
  const { sim, make } = await simOf();
  const [ann, bo] = [await make('Ann', { scent: 'pine' }), await make('Bo', { hp: 1 })];
  expect(await ann.refused('write-sheet', { field: 'past', text: 'x'.repeat(21) })).toBe('invalid');
  await ann.do('write-sheet', { field: 'past', text: 'a regicide' });
  await sim.dice(1, 20);
  await ann.do('attack', { target: bo.id });
  await ann.set({ past: 'a poisoner' });
  await ann.do('start');
  await bo.do('pass');
  await sim.dice(...HIT);
  await ann.do('attack', { target: bo.id });
  const { id } = await sim.fight();
  const { url } = await sim.must('POST', `/fights/${id}/proof`);
  const { record } = (await sim.staff('GET', '/proof', undefined, url.split('/').at(-1))).body;
  expect(verifyRecord(record, rulesetsFor(record), hashes)).toMatchObject({ holds: true });
  expect(`${JSON.stringify(record)}${sim.chat}`).not.toMatch(/regicide|poisoner/);
  expect(await ann.sheet()).toMatchObject({ past: 'a poisoner' });
  expect(ann.title).toContain('Ann\nScent: “pine”\nUnhurt - IC');
});

test('erasing a player takes their texts off the sheet', async () => {
  const { sim, make } = await simOf();
  const ann = await make('Ann');
  await ann.do('write-sheet', { field: 'past', text: 'a regicide' });
  const stored = async () => (await sim.staff('GET', '/export')).body.match(/^."table":"characters".*/m)[0];
  expect(await stored()).toContain('regicide');
  expect((await sim.staff('DELETE', `/people/${ann.avatar}`)).status).toBe(200);
  expect(await stored()).not.toContain('regicide');
});

test('the roster has a column for each list, bar and text, and reads its own export', async () => {
  const { sim, make } = await simOf();
  const ann = await make('Ann', { race: 'ogre', power: ['fury', 'calm'], stamina: 1, past: 'none, really' });
  const before = await ann.sheet();
  const csv = (await sim.staff('GET', '/characters/export')).body;
  await ann.set({ race: 'human', power: [], stamina: null, past: '' });
  await sim.must('POST', '/characters/import', csv);
  expect(await ann.sheet()).toEqual(before);
});

describe('bars', () => {
  test('HP returns by the day while nobody looks, counted from the wound, and not in a fight', async () => {
    const { sim, make } = await simOf({ bars: { hp: { max: '5', overTime: { by: 1, minutes: 1440 } } } });
    const [ann, bo] = [await make('Ann'), await make('Bo')];
    sim.skip(3 * 86_400);
    await ann.set({ hp: 1 });
    sim.skip(2.99 * 86_400);
    expect((await ann.sheet()).hp).toBe(3);
    await ann.post();
    await bo.post();
    await sim.dice(1, 20);
    await bo.do('attack', { target: ann.id });
    await bo.do('start');
    sim.skip(1800);
    expect((await ann.sheet()).hp).toBe(3);
    await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Bedtime' });
    expect((await ann.sheet()).hp).toBe(3);
    sim.skip(900);
    expect((await ann.sheet()).hp).toBe(4);
  });

  test('a drain runs only while its player is in the sim, and its status lasts until they restore it', async () => {
    const food = { max: '2', restore: true, overTime: { by: -1, minutes: 4 }, statusAtZero: 'starving' };
    const { sim, make } = await simOf({ bars: { hp: { max: '5' }, food }, statuses: { starving: {} } });
    const ann = await make('Ann');
    await ann.do('sync');
    sim.skip(86_400);
    const seen = [];
    for (let minutes = 0; minutes <= 8; minutes += 2) {
      await ann.do('sync');
      seen.push((await ann.sheet()).food);
      sim.skip(120);
    }
    expect(seen).toEqual([2, 2, 1, 1, 0]);
    await ann.do('recover');
    expect((await ann.sheet()).statuses).toEqual(['starving']);
    await ann.do('restore', { bar: 'food' });
    expect(await ann.sheet()).toMatchObject({ food: 2, statuses: [] });
    expect(await ann.refused('restore', { bar: 'hp' })).toBe('invalid');
  });

  test('Restore brings the unconscious round, but not someone who awaits their fate', async () => {
    const { make } = await simOf({ bars: { hp: { max: '5', restore: true } } });
    const ann = await make('Ann', { hp: 0, condition: 'helpless' });
    expect(await ann.refused('restore', { bar: 'hp' })).toBe('helpless');
    await ann.set({ condition: 'unconscious' });
    await ann.do('restore', { bar: 'hp' });
    expect(await ann.sheet()).toMatchObject({ hp: 5, condition: 'well', resting: false });
  });

  test('Void names a wound that time has since changed, and leaves it', async () => {
    const { sim, make } = await simOf({ grit: '3', bars: { hp: { max: '5', overTime: { by: 1, minutes: 5 } } } });
    const [ann, bo] = [await make('Ann'), await make('Bo')];
    await sim.dice(...HIT);
    await ann.do('attack', { target: bo.id });
    const { id } = await sim.fight();
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Bedtime' });
    await sim.wait(300);
    expect((await bo.sheet()).hp).toBe(3);
    await sim.must('POST', `/fights/${id}/commands`, { command: 'void', reason: 'A mistake' });
    expect([(await bo.sheet()).hp, sim.chat.join('\n')]).toEqual([3, expect.stringContaining("Bo's HP")]);
  });

  test('Undo brings back no more than a bar now holds', async () => {
    const cast = { name: 'Cast', button: {}, target: 'self', mana: 3 };
    const { sim, make } = await simOf({
      bars: { hp: { max: '5' }, mana: { max: '5' } },
      moves: { ...GAME.moves, cast },
    });
    const [ann, bo] = [await make('Ann'), await make('Bo')];
    await ann.do('attack', { target: bo.id });
    await ann.do('start');
    await bo.do('cast');
    await bo.set({ maxMana: 4 });
    await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'A slip' });
    expect((await bo.sheet()).mana).toBe(4);
  });

  test('chat, the HUD and the titler call a bar by its name, and one may put its owner out', async () => {
    const bars = { hp: { name: 'Blood', max: '5', public: true }, nerve: { max: '1', atZero: 'out' } };
    const scare = { name: 'Scare', button: {}, hit: { effects: [{ type: 'bar', bar: 'nerve', dice: '-1' }] } };
    const { sim, make } = await simOf({ bars, moves: { ...GAME.moves, scare } });
    const [ann, bo] = [await make('Ann'), await make('Bo')];
    await sim.dice(...HIT);
    await ann.do('attack', { target: bo.id });
    expect(sim.chat.join('\n')).toContain('Bo takes 1 damage (4/5 Blood).');
    expect([bo.title, bo.hover]).toEqual([
      expect.stringContaining('Bo\nBlood 4/5\nHurt - IC'),
      expect.stringContaining('Blood 4/5, nerve 1/1'),
    ]);
    await ann.do('start');
    await bo.do('scare', { target: ann.id });
    expect(await ann.sheet()).toMatchObject({ hp: 5, nerve: 0, condition: 'unconscious' });
    await sim.wait((await sim.get('/settings')).restHours * 3600);
    expect(await ann.sheet()).toMatchObject({ nerve: 1, condition: 'well' });
  });

  test('a game may have none, and then nothing speaks of HP', async () => {
    const moves = { strike: { name: 'Strike', stat: 'none' } };
    const bare = { stats: {}, points: 0, pools: {}, picks: {}, figures: {}, withheld: [], bars: {}, moves };
    const { sim, make } = await simOf(bare);
    const [ann, bo] = [await make('Ann'), await make('Bo')];
    await ann.do('attack', { target: bo.id });
    await ann.do('start');
    await bo.menu();
    await bo.click('Attack');
    const shown = [bo.dialog.text, await bo.do('sheet'), await bo.sheet(), sim.chat];
    expect(JSON.stringify(shown)).not.toMatch(/\bhp\b|hurt/i);
  });
});

test.each([
  [{ figures: { hide: { name: 'Hide', formula: 'hide + 1' } } }, 'figures.hide.formula: "hide" depends on itself'],
  [{ bars: { hp: { max: '10 + hid' } } }, /^bars\.hp\.max: .*"hide"/],
  [{ bars: { hp: { max: 'hp + 1' } } }, 'bars.hp.max: cannot depend on "hp"'],
  [{ bars: { hp: { max: '1' }, coins: { max: '1' } } }, 'bars.coins: a character has a field of that id already'],
  [{ texts: { race: { name: 'Race' } } }, 'texts.race: that id is taken by one of the picks'],
  [
    { pools: { skils: { name: 'skill points', points: 2 } } },
    'stats.lore.from: there is no pool "skills". Did you mean "skils"?',
  ],
  [{ array: [3] }, 'array: must have one number for each stat that is from the array, which is 0'],
  [
    {
      tables: {
        bulk: [
          [2, 0],
          [1, 1],
        ],
      },
    },
    'tables.bulk: must rise from row to row',
  ],
  [{ bars: { hp: { max: 5 }, life: { name: 'HP', max: 5 } } }, 'bars.life.name: another is called "HP" already'],
  [
    { picks: { race: { name: 'Race', entries: { a: { name: 'Elf' }, b: { name: 'elf' } } } } },
    'picks.race.entries.b.name: another is called "elf" already',
  ],
  [{ picks: { race: { name: 'Race', entries: {} } } }, 'picks.race.entries: add the first one'],
  [
    { picks: { race: { name: 'Race', entries: { god: { name: 'God', by: 'staff' } } } } },
    'picks.race.least: players can take only 0 of its entries',
  ],
  [{ withheld: ['strike'] }, 'fight.attacks: must have one that every character has'],
])('a fault is refused with its part: %j', (change, message) => {
  expect(rulesetFrom('own', { ...GAME, ...change }).message).toMatch(message);
});

test("Mhirdrun's races are typed freely until staff list some, and loose text stays", async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  await ann.do('set-race', { race: 'Pixie' });
  await sim.must('PUT', '/catalog/races/elf', { name: 'High Elf' });
  await sim.must('PUT', '/catalog/races/god', { name: 'God', staffOnly: true });
  expect(await bo.refused('set-race', { race: 'Pixie' })).toBe('no-such-race');
  expect(await bo.refused('set-race', { race: 'God' })).toBe('staff-only');
  await bo.do('set-race', { race: 'high elf' });
  expect([(await ann.sheet()).race, (await bo.sheet()).race]).toEqual(['Pixie', 'High Elf']);
});

test("Mhirdrun's listed races are offered to a new character on the HUD and the web, and may be left out", async () => {
  const sim = await practiceSim({ games: ['mhirdrun'] });
  await sim.must('PUT', '/catalog/races/elf', { name: 'High Elf' });
  const hud = await sim.avatar();
  const token = (await hud.do('my-page')).url.split('/').at(-1);
  const asked = '/player-page/questions?game=mhirdrun&class=bard&first=suggested&weapon=bow';
  const { questions } = (await sim.staff('GET', asked, undefined, token)).body;
  expect(questions.slice(-2)).toMatchObject([{ optional: true, choices: [{ label: 'High Elf' }] }, { name: 'name' }]);
  await hud.menu();
  for (const label of ['Mhirdrun', 'Bard', 'Suggested', /^Race/, 'High Elf', 'Bow']) await hud.click(label);
  await hud.answer('Lark');
  expect((await newest(sim)).race).toBe('High Elf');
});
