import { describe, expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

const INN = { name: 'The Inn', region: 'Mhirdrun', min: [0, 0, 0], max: [50, 50, 50] };
const AT_THE_INN = [10, 10, 10];

/** Ann is at the inn, Bo is in the square, and Cy logged off ten minutes ago. */
async function evening() {
  const sim = await practiceSim();
  await sim.must('PUT', '/zones/inn', INN);
  const cast = [
    await sim.player('Ann', { xp: 2 }, AT_THE_INN),
    await sim.player('Bo'),
    await sim.player('Cy', {}, AT_THE_INN),
  ];
  cast[2].away = true;
  await sim.wait(600);
  const xp = () => Promise.all(cast.map(async (one) => (await one.sheet()).xp));
  return { sim, ann: cast[0], bo: cast[1], cy: cast[2], xp };
}

test('who is here: those whose HUDs call from the sim, with their zone and state', async () => {
  const { sim, bo } = await evening();
  await bo.do('ooc');
  const here = async () =>
    (await sim.get('/here')).items.map(({ character, zoneName, status }) => [character.name, zoneName, status]).sort();
  expect(await here()).toEqual([
    ['Ann', 'The Inn', 'ic'],
    ['Bo', 'Mhirdrun', 'ooc'],
  ]);
  await sim.must('PATCH', '/settings', { regions: ['Mhirdrun'] });
  await bo.moveTo([1, 1, 1], 'A mall');
  expect(await here()).toEqual([['Ann', 'The Inn', 'ic']]);
});

describe('an award', () => {
  test('adds to chosen characters, a zone or everyone there, and tells them why', async () => {
    const { sim, ann, cy, xp } = await evening();
    await sim.must('POST', '/awards', { characters: [cy.id, cy.id], xp: 1, reason: 'A fine story' });
    await sim.must('POST', '/awards', { zone: 'inn', xp: 10, coins: 5, reason: 'The feast' });
    await sim.must('POST', '/awards', { everyone: true, xp: 100, reason: 'The siege' });
    expect(await xp()).toEqual([112, 100, 1]);
    expect(ann.told).toContain('Staff award Ann 10 XP and 5 coins: The feast');
    await cy.do('sync');
    expect(cy.told).toContain('Staff award Cy 1 XP: A fine story');
  });

  test('to an imported player is paid now, and told when they first wear a HUD', async () => {
    const { sim } = await evening();
    const { id } = await sim.must('POST', '/characters', { avatar: 'di.smith', name: 'Di' });
    await sim.must('POST', '/awards', { characters: [id], xp: 2, reason: 'The founding' });
    const di = await sim.avatar(undefined, 'Di Smith');
    await di.do('sync');
    expect(di.told).toContain('Staff award Di 2 XP: The founding');
  });

  test("to a linked alt of one's own is flagged", async () => {
    const { sim, ann, bo, cy } = await evening();
    await ann.pair();
    await sim.must('POST', `/people/${ann.avatar}/alts`, { avatar: cy.avatar });
    for (const characters of [[bo.id], [bo.id, cy.id]])
      await sim.must('POST', '/awards', { characters, xp: 1, reason: 'x' });
    expect((await sim.get('/audit?limit=2')).items.map(({ flagged }) => flagged)).toEqual([true, false]);
  });

  test('takes the names of a zone and of items, as the panel shows them', async () => {
    const { sim, ann, bo } = await evening();
    await sim.must('PUT', '/catalog/items/cup', { name: 'Silver cup' });
    await sim.must('POST', '/awards', { zone: 'the inn', items: { 'Silver Cup': 1 }, reason: 'x' });
    await sim.must('POST', '/awards', { zone: 'region:Mhirdrun', items: { cup: 2 }, reason: 'x' });
    expect([(await ann.sheet()).items, (await bo.sheet()).items]).toEqual([{ cup: 1 }, { cup: 2 }]);
  });

  test('is reversed once, for all or for none', async () => {
    const { sim, ann, bo, xp } = await evening();
    const { id } = await sim.must('POST', '/awards', { everyone: true, xp: 3, reason: 'The siege' });
    const reverse = async () => (await sim.staff('POST', `/awards/${id}/reverse`, { reason: 'A slip' })).body;
    await bo.set({ xp: 1 });
    expect(await reverse()).toMatchObject({ error: 'not-enough' });
    expect(await xp()).toEqual([5, 1, 0]);
    await bo.set({ xp: 4 });
    expect(await reverse()).toMatchObject({ reversed: true });
    expect(await reverse()).toMatchObject({ error: 'already-reversed' });
    expect(await xp()).toEqual([2, 1, 0]);
    await ann.do('sync');
    expect(ann.told.at(-1)).toBe('Staff reverse a transfer for Ann: -3 XP. A slip');
  });

  test('that is wrong in any part gives nothing', async () => {
    const { sim, ann, xp } = await evening();
    const wrong = [
      { everyone: true, xp: -1 },
      { everyone: true, xp: 1.5 },
      { everyone: true },
      { xp: 1 },
      { everyone: true, zone: 'inn', xp: 1 },
      { zone: 'nowhere', xp: 1 },
      { characters: [ann.id, 'char-99'], xp: 1 },
      { everyone: true, xp: 1, items: { unicorn: 1 } },
    ];
    for (const body of wrong)
      expect((await sim.staff('POST', '/awards', { ...body, reason: 'x' })).status, JSON.stringify(body)).toBe(400);
    expect(await xp()).toEqual([2, 0, 0]);
  });

  test('takes three answers on a paired HUD, and none on another', async () => {
    const { sim, ann, bo, xp } = await evening();
    await bo.type(`pair ${(await sim.must('POST', '/pairing')).code}`);
    await bo.type('award');
    await bo.click('Everyone');
    expect(await bo.answer('2 dragons')).toMatchObject({ error: 'invalid' });
    await bo.answer('2 xp and 10 Coins');
    await bo.answer('The siege');
    expect(bo.told.at(-1)).toBe('Awarded 2 XP and 10 coins to 2 characters.');
    expect(await ann.refused('award', { to: 'everyone', prize: '5', reason: 'Mine' })).toBe('unknown-command');
    expect(await xp()).toEqual([4, 2, 0]);
    expect((await sim.get('/audit')).items[0]).toMatchObject({ flagged: true });
  });
});

describe('an event', () => {
  const plan = (sim, fields = {}) => {
    const { now } = sim.server.clock;
    return sim.must('POST', '/events', {
      name: 'The feast',
      zone: 'inn',
      startsAt: now + 600_000,
      endsAt: new Date(now + 1800_000).toISOString(),
      xp: 5,
      ...fields,
    });
  };
  const shown = async (sim) => (await sim.get('/events')).items[0];

  test('is announced, notes who comes in character, and pays them once at its end', async () => {
    const { sim, ann, bo, cy, xp } = await evening();
    await plan(sim);
    await bo.do('ooc');
    await bo.moveTo(AT_THE_INN);
    for (const seconds of [540, 120]) await sim.wait(seconds);
    expect(ann.told).toContain(
      '[Announcement] The feast begins at The Inn. Whoever takes part in character gets 5 XP.',
    );
    await cy.do('sync');
    expect((await shown(sim)).takingPart.map(({ name }) => name).sort()).toEqual(['Ann', 'Cy']);
    expect(await xp()).toEqual([2, 0, 0]);
    await sim.wait(1800);
    expect(await xp()).toEqual([7, 0, 5]);
    expect(await shown(sim)).toMatchObject({ state: 'ended' });
    expect((await sim.staff('POST', '/events/1/end')).body.error).toBe('event-over');
  });

  test('pays linked alts once, and nobody who is struck off', async () => {
    const { sim, ann, bo, cy, xp } = await evening();
    await sim.must('POST', `/people/${bo.avatar}/alts`, { avatar: cy.avatar });
    await plan(sim, { zone: null, startsAt: sim.server.clock.now });
    await cy.do('sync');
    await sim.must('DELETE', `/events/1/characters/${ann.id}`);
    await sim.must('POST', '/events/1/end');
    const [anns, ...alts] = await xp();
    expect([anns, alts.sort()]).toEqual([2, [0, 5]]);
  });

  test('counts as a use of its zone and its prize, and follows their replacements', async () => {
    const { sim, ann, bo } = await evening();
    await sim.must('PUT', '/zones/square', { ...INN, name: 'The Square', min: [100, 100, 0], max: [150, 150, 50] });
    for (const name of ['cup', 'plate']) await sim.must('PUT', `/catalog/items/${name}`, { name });
    await plan(sim, { items: { cup: 2 } });
    for (const used of ['zones/inn', 'items/cup'])
      expect((await sim.get(`/references/${used}`)).uses).toMatchObject([{ name: 'The feast' }]);
    expect((await sim.staff('POST', '/references/zones/inn/replace', { with: null })).body.error).toBe('in-use');
    expect((await sim.staff('DELETE', '/zones/inn')).body.error).toBe('in-use');
    await sim.must('POST', '/references/zones/inn/replace', { with: 'The Square' });
    await sim.must('POST', '/references/items/cup/replace', { with: 'plate' });
    await sim.wait(3600);
    expect([(await ann.sheet()).items, (await bo.sheet()).items]).toEqual([{}, { plate: 2 }]);
  });

  test('that is called off pays nobody, and says so', async () => {
    const { sim, ann, bo, xp } = await evening();
    await plan(sim);
    await sim.wait(900);
    await sim.must('DELETE', '/events/1');
    await sim.wait(1200);
    expect(await xp()).toEqual([2, 0, 0]);
    expect(bo.told.at(-1)).toBe('[Announcement] The feast is called off.');
    expect(ann.told.at(-1)).toBe('Ann does not get 5 XP for The feast: it is called off.');
  });

  test('pays everyone though one is at the limit, who gets what fits', async () => {
    const { sim, ann, bo } = await evening();
    await ann.set({ coins: 999_998 });
    await plan(sim, { zone: null, coins: 10 });
    await sim.wait(2100);
    expect([(await ann.sheet()).coins, (await bo.sheet()).coins]).toEqual([1_000_000, 10]);
    expect(ann.told).toContain('Staff award Ann 5 XP and 2 coins: The feast');
    expect((await sim.get('/awards')).items[0].prize).toBe('5 XP and 10 coins');
  });

  test('pays whoever is put back, and tells whoever stays struck off', async () => {
    const { sim, ann, bo, xp } = await evening();
    await plan(sim, { zone: null, startsAt: sim.server.clock.now });
    for (const { id } of [ann, bo]) await sim.must('DELETE', `/events/1/characters/${id}`);
    expect((await sim.must('PUT', `/events/1/characters/${bo.id}`)).struckOff).toEqual([{ id: ann.id, name: 'Ann' }]);
    await sim.must('POST', '/events/1/end');
    expect(await xp()).toEqual([2, 5, 0]);
    expect(ann.told.at(-1)).toBe('Ann does not get 5 XP for The feast: staff struck them off.');
  });

  test('may run from noon to noon a week later when the clocks go back', async () => {
    const { sim } = await evening();
    const times = { startsAt: '2026-10-28T12:00:00-07:00', endsAt: '2026-11-04T12:00:00-08:00' };
    expect(await plan(sim, times)).toMatchObject({ state: 'planned' });
  });
});

test('a ledger shows each transfer whole, and whoever is in one is told of its reversal', async () => {
  const { sim, ann, bo } = await evening();
  for (const reason of ['First', 'Second'])
    await sim.must('POST', '/awards', { characters: [ann.id, bo.id], xp: 2, coins: 10, reason });
  const { items, next } = await sim.get(`/transfers?thing=goods&holder=${bo.id}&limit=1`);
  expect(items).toMatchObject([{ reason: 'Second', change: 'Ann and Bo each +2 XP, +10 coins' }]);
  expect(await sim.get(`/transfers?thing=goods&cursor=${next}`)).toMatchObject({
    items: [{ reason: 'First' }],
    next: null,
  });
  await sim.must('POST', `/transfers/${items[0].id}/reverse`, { reason: 'Given twice' });
  for (const { name, told } of [ann, bo])
    expect(told.at(-1)).toBe(`Staff reverse a transfer for ${name}: -2 XP, -10 coins. Reversed: Given twice`);
});

describe('an announcement', () => {
  const heard = (player) => player.told.filter((line) => line.startsWith('[Announcement]'));

  test('reaches each HUD that is in the sim, once, now or at its time', async () => {
    const { sim, ann, cy } = await evening();
    const at = sim.server.clock.now + 120_000;
    expect(await sim.must('POST', '/announcements', { text: 'Now' })).toMatchObject({ told: 2 });
    await sim.must('POST', '/announcements', { text: 'Later', at });
    await sim.must('DELETE', `/announcements/${(await sim.must('POST', '/announcements', { text: 'Never', at })).id}`);
    expect(heard(ann)).toEqual(['[Announcement] Now']);
    await sim.wait(121);
    await cy.do('sync');
    expect([heard(ann), heard(cy)]).toEqual([['[Announcement] Now', '[Announcement] Later'], []]);
  });

  test('that the server slept through is not made', async () => {
    const { sim, ann } = await evening();
    await sim.must('POST', '/announcements', { text: 'In ten minutes!', at: sim.server.clock.now + 120_000 });
    sim.skip(2 * 3600);
    await sim.sync();
    expect(heard(ann)).toEqual([]);
  });
});

test('the greeting is told once, and again when it changes', async () => {
  const { sim, ann } = await evening();
  for (const greeting of ['Welcome', 'Welcome', 'Mind the dragon']) await sim.must('PATCH', '/settings', { greeting });
  await sim.sync();
  expect(ann.told.filter((line) => line.startsWith('[Test]'))).toEqual(['[Test] Welcome', '[Test] Mind the dragon']);
});
