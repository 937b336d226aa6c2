import { describe, expect, test } from 'vitest';
import { arena, duel, HIT, INN, MISS, PARTIAL } from '../mhirdrun/arena.ts';
import { count, poll } from './time.ts';

const HOUR = 3600;
const east = (metres) => [128 + metres, 128, 20];

describe('whoever makes a move is in character', () => {
  async function outOfCharacter() {
    const sim = await arena();
    await sim.must('PUT', '/places/inn', INN);
    const { thief, guard } = await sim.cast({ Thief: { xp: 20 }, Guard: {} });
    await thief.do('ooc');
    await sim.wait(360);
    return { sim, thief, guard };
  }

  test('so a thief who went OOC can be attacked', async () => {
    const { sim, thief, guard } = await outOfCharacter();
    await thief.do('pillage-and-plunder');
    expect(thief.title).toContain('IC');
    await sim.open(guard, thief);
  });

  test('but Gain XP, Level Up, Recover, rest and plain dice are not such moves', async () => {
    const { thief, guard } = await outOfCharacter();
    for (const command of ['gain-xp', 'level-up', 'recover', 'rest', 'roll-dice'])
      await thief.do(command, { move: 'Juggling', notation: 'd6' });
    expect(await guard.refused('attack', { target: thief.id })).toBe('target-absent');
  });

  test('and a holder who cannot be attacked keeps nobody out', async () => {
    const { sim, thief: holder, guard: raider } = await outOfCharacter();
    await sim.must('PUT', '/places/inn', { ...INN, holders: [holder.id] });
    await raider.do('pillage-and-plunder');
  });
});

describe('reach', () => {
  test('nobody joins from afar, not even by an exception', async () => {
    const sim = await arena();
    const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
    await sim.must('PUT', '/places/inn', { ...INN, holders: [cy.id] });
    await sim.open(ann, bo);
    await cy.moveTo([8, 8, 20]);
    expect(await cy.refused('join', { side: 'defenders' })).toBe('too-far');
    await cy.moveTo(east(29));
    await cy.do('join', { side: 'defenders' });
  });

  test('nobody swings from afar, and a ranged move reaches twice as far', async () => {
    const { ann, bo } = await duel({ bo: { weapons: ['sword', 'bow'], weapon: 'sword' } });
    for (const at of [[128, 128, 3000], east(29), east(31)]) await bo.moveTo(at);
    expect(await bo.refused('hack-and-slash', { target: ann.id })).toBe('too-far');
    await bo.do('switch-it-up', { weapon: 'bow' });
    await bo.moveTo(east(61));
    expect(await bo.refused('volley', { target: ann.id })).toBe('too-far');
    await bo.moveTo(east(59));
    await bo.do('volley', { target: ann.id });
  });

  test('nor does a summoned ally fight for someone who is far off', async () => {
    const sim = await arena();
    await sim.must('POST', '/packs/starter');
    const ranger = { class: 'ranger', level: 2, maxMana: 1, mana: 1, moves: ['whistle-up-the-hound'] };
    const { ann, bo } = await sim.cast({ Ann: ranger, Bo: {} });
    await sim.start([ann], [bo]);
    await sim.turnOf(ann);
    await ann.do('house-move', { move: 'whistle-up-the-hound', target: ann.id });
    await ann.moveTo([128, 128, 3000]);
    await ann.do('pass');
    expect(count(sim.chat, 'Hound attacks')).toBe(0);
    await ann.moveTo(east(5));
    await bo.do('pass');
    await ann.do('pass');
    expect(count(sim.chat, 'Hound attacks')).toBe(1);
  });

  test('walking away protects nobody, and they can be followed', async () => {
    const { sim, ann, bo } = await duel();
    await ann.moveTo(east(100));
    await sim.hack(bo, ann, 2);
    await bo.moveTo(east(95));
    await sim.hack(bo, ann, 2);
    expect((await ann.sheet()).hp).toBe(16);
  });

  test('an ally who is far off is offered no Defend', async () => {
    const sim = await arena();
    const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
    await sim.start([ann], [bo, cy]);
    await cy.moveTo(east(40));
    await sim.hack(ann, bo, 2);
    expect((await bo.sheet()).hp).toBe(18);
  });
});

describe('stalling', () => {
  test('Lock and Unlock do not extend the 20 minutes of gathering, unless staff unlock', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    await sim.open(ann, bo);
    await sim.wait(19 * 60);
    for (const command of ['lock', 'unlock']) await ann.do(command);
    await sim.wait(60);
    expect((await sim.fight()).phase).toBe('running');
    await sim.command('unlock');
    await sim.wait(19 * 60);
    expect((await sim.fight()).phase).toBe('gathering');
  });

  test("a question raised during someone else's turn takes none of their time", async () => {
    const { sim, ann, bo } = await duel({ settings: { turnSeconds: 120 } });
    await sim.roll(ann, [...MISS, 1], 'long-drop');
    await poll(sim, 180 + 119);
    await bo.do('pass');
  });

  test('a fight ends after a day, however busy it is kept', async () => {
    const { sim, ann, bo } = await duel({ settings: { turnSeconds: 0 } });
    for (let hours = 0; hours < 24; hours++) {
      await (hours % 2 ? ann : bo).do('pass');
      sim.skip(HOUR);
    }
    expect(await sim.fight()).toMatchObject({ phase: 'ended', ending: 'it has gone on for 24 hours' });
  });
});

test('Run Away has no +2 for 15 minutes after a fight', async () => {
  const { sim, ann, bo } = await duel();
  await bo.do('yield');
  await ann.choose('accept');
  await sim.roll(bo, [4, 4], 'run-away');
  expect(sim.said('Bo rolls Run Away')).toContain('[4, 4] = 8');
  sim.skip(15 * 60);
  await sim.roll(ann, [4, 4], 'run-away');
  expect(sim.said('Ann rolls Run Away')).toContain('+2 not engaged');
});

test.for([
  ['an escape', HIT, 'escaping'],
  ['a head start', [3, 3], 'out-of-reach'],
])('%s shields nobody who then raids a place', async ([, faces, refusal]) => {
  const sim = await arena();
  await sim.must('PUT', '/places/inn', INN);
  const { thief, guard } = await sim.cast({ Thief: {}, Guard: {} });
  await sim.roll(thief, faces, 'run-away');
  expect(await guard.refused('attack', { target: thief.id })).toBe(refusal);
  await sim.roll(thief, MISS, 'pillage-and-plunder');
  await thief.choose('no-evidence');
  await sim.open(guard, thief);
});

test('the guard does not join in for a holder who struck first', async () => {
  const sim = await arena();
  const { holder, guest } = await sim.cast({ Holder: {}, Guest: {} });
  await sim.must('PUT', '/places/inn', { ...INN, holders: [holder.id], npcs: [{ name: 'Bouncer', damage: '1d6' }] });
  await sim.start([holder], [guest]);
  await guest.set({ vulnerable: true });
  expect(await holder.refused('call-guard', { target: guest.id })).toBe('no-guard');
});

describe('Recover and rest', () => {
  test('the cost of a move outside a fight stays for an hour', async () => {
    const sim = await arena();
    const ann = await sim.fighter('Ann', { debilities: ['sick'] });
    await sim.roll(ann, MISS, 'bend-bars');
    await ann.do('recover');
    expect((await ann.sheet()).debilities).toEqual(['weak']);
    expect(await ann.refused('bend-bars')).toBe('weak');
    sim.skip(HOUR - 10);
    expect(await ann.refused('recover')).toBe('too-soon');
    sim.skip(10);
    await ann.do('recover');
    await sim.roll(ann, PARTIAL, 'defy-danger', { stat: 'dex' });
    await ann.choose('vulnerable');
    expect(await ann.refused('recover')).toBe('too-soon');
  });

  test('Recover, Gain XP and Level Up break no rest, and a rest clears debilities too', async () => {
    const sim = await arena();
    const ann = await sim.fighter('Ann', { hp: 3, xp: 20 });
    await ann.do('rest');
    sim.skip(3 * HOUR - 360);
    for (const command of ['recover', 'gain-xp', 'level-up']) await ann.do(command, { move: 'Juggling' });
    await ann.set({ debilities: ['sick'], vulnerable: true });
    sim.skip(360);
    expect(await ann.sheet()).toMatchObject({ hp: 20, debilities: [], vulnerable: false });
  });

  test('whoever has their rest broken is told', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    for (const player of [ann, bo]) await player.do('rest');
    await sim.roll(ann, [...HIT, 2], 'attack', { target: bo.id });
    await ann.choose('damage', 'guard');
    await sim.sync();
    expect([count(ann.told, "breaks Ann's rest"), count(bo.told, "breaks Bo's rest")]).toEqual([1, 1]);
  });

  test("a brawl's loser comes round without asking", async () => {
    const { sim, ann, bo } = await duel({ ann: { hp: 1 }, bo: { weapon: null } });
    await sim.roll(bo, [...HIT, 5], 'brawl', { target: ann.id });
    await sim.roll(ann, MISS, 'last-gasp');
    sim.skip(3 * HOUR - 10);
    expect((await ann.sheet()).condition).toBe('unconscious');
    sim.skip(10);
    expect(await ann.sheet()).toMatchObject({ condition: 'well', hp: 20 });
    expect((await sim.verify('fights', (await sim.fight()).id)).holds).toBe(true);
  });
});

test('nobody attacks their own linked alt', async () => {
  const sim = await arena();
  const { ann, alt } = await sim.cast({ Ann: {}, Alt: {} });
  await sim.must('POST', `/people/${ann.avatar}/alts`, { avatar: alt.avatar });
  expect(await ann.refused('attack', { target: alt.id })).toBe('bad-target');
});

test('a change of time zone gives no extra day of XP', async () => {
  // It is noon in Los Angeles, 21:00 in Berlin, and tomorrow in Tokyo.
  const sim = await arena();
  const ann = await sim.fighter('Ann');
  await ann.do('gain-xp');
  for (const timeZone of ['Asia/Tokyo', 'Pacific/Pago_Pago', 'Europe/Berlin']) {
    await sim.must('PATCH', '/settings', { timeZone });
    expect(await ann.refused('gain-xp'), timeZone).toBe('already-claimed');
  }
  sim.skip(4 * HOUR);
  expect(await ann.refused('gain-xp')).toBe('already-claimed');
  sim.skip(8 * HOUR);
  await ann.do('gain-xp');
});

describe('flooding staff', () => {
  test('three rituals and three calls wait at once, and a ban clears them', async () => {
    const sim = await arena();
    const ann = await sim.fighter('Ann');
    for (const text of ['One', 'Two', 'Three'])
      for (const command of ['ritual', 'call-staff']) await ann.do(command, { text });
    await sim
      .must('POST', '/characters', { avatar: ann.avatar, name: 'Other' })
      .then(({ id }) => ann.do('switch-character', { character: id }));
    expect(await ann.refused('ritual', { text: 'Four' })).toBe('too-many-rituals');
    expect(await ann.refused('call-staff', { text: 'Four' })).toBe('already-called');
    await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Flooding' });
    expect((await sim.get('/queue')).items).toEqual([]);
  });

  test('a move that calls staff calls them once', async () => {
    const sim = await arena();
    const ann = await sim.fighter('Ann');
    await sim.must('PUT', '/places/inn', { ...INN, npcs: [{ name: 'Bouncer', damage: '1d6' }] });
    for (let tries = 0; tries < 3; tries++) await ann.send('rip-redshirt');
    expect((await sim.get('/queue')).items).toHaveLength(1);
  });
});
