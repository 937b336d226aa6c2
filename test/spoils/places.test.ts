import { describe, expect, test } from 'vitest';
import { HIT, INN } from '../mhirdrun/arena.ts';
import { Device } from '../support/sim.ts';
import { market, purse } from './market.ts';

const FAR = [10, 10, 20];
const held = async (sim, holder) => (await sim.get('/holdings')).items.find((one) => one.holder === holder)?.text;

describe('a strongbox', () => {
  async function inn() {
    const sim = await market();
    const players = await sim.cast({ Ann: { coins: 100, items: { rope: 1, locket: 1 } }, Bo: {}, Alt: {}, Cy: {} });
    const { ann, bo, alt } = players;
    await sim.must('POST', `/people/${alt.avatar}/alts`, { avatar: ann.avatar });
    await sim.must('PUT', '/places/inn', { ...INN, strongbox: true, holders: [ann.id, bo.id, alt.id] });
    await ann.do('deposit', { coins: 100, item: 'rope' });
    await ann.do('deposit', { item: 'locket' });
    return { sim, ...players };
  }

  test('is for its holders, while they are there, and passes nothing to an alt', async () => {
    const { ann, bo, alt, cy } = await inn();
    expect(await cy.refused('withdraw', { coins: 1 })).toBe('no-strongbox');
    expect(await alt.refused('withdraw', { coins: 1 })).toBe('from-alt');
    await bo.type('withdraw 30');
    await bo.type('deposit 10');
    expect(await alt.refused('withdraw', { coins: 11 })).toBe('from-alt');
    await alt.do('withdraw', { coins: 10 });
    await ann.do('withdraw', { coins: 70 });
    expect([(await purse(ann)).coins, (await purse(bo)).coins]).toEqual([70, 20]);
    await ann.moveTo(FAR);
    expect(await ann.refused('deposit', { coins: 1 })).toBe('no-strongbox');
  });

  test('is robbed by Pillage, once a day, of coins once, and never of a keepsake', async () => {
    const { sim, ann, bo, alt, cy } = await inn();
    for (const holder of [ann, bo, alt]) await holder.moveTo(FAR);
    await sim.roll(cy, HIT, 'pillage-and-plunder');
    await cy.choose('steal', 'steal', 'destroy');
    expect((await cy.prompt()).options).toEqual(['coins', 'item-rope']);
    await cy.choose('item-rope');
    expect((await cy.prompt()).options).toEqual(['coins']);
    await cy.choose('coins');
    await cy.write('a vase');
    expect(await held(sim, 'place:inn')).toBe('75 coins and Locket');
    expect(await purse(cy)).toEqual({ coins: 25, rope: 1 });
    expect(ann.told.at(-1)).toBe('Cy raided The Inn and stole Rope, stole 25 coins and destroyed "a vase".');

    const di = await sim.fighter('Di');
    await sim.roll(di, [1, 1], 'pillage-and-plunder');
    await di.choose('steal');
    expect((await di.prompt()).options).toEqual([]);
  });
});

describe('a shop', () => {
  const wares = (price) => [{ item: 'Rope', price, pays: 2, limited: true }];

  async function store() {
    const sim = await market();
    await sim.must('PUT', '/places/inn', INN);
    await sim.must('PUT', '/catalog/shops/store', { name: 'General Store', place: 'inn', wares: wares(5) });
    await sim.must('POST', '/transfers', { holder: 'shop:store', items: { rope: 1 }, reason: 'Stock' });
    return { sim, ...(await sim.cast({ Ann: { coins: 12 }, Bo: { coins: 12 } })) };
  }

  test("is a prop that opens on the customer's HUD, and keeps to the price shown", async () => {
    const { sim, ann, bo } = await store();
    const prop = await new Device(sim, bo.avatar, bo.at).enroll('prop');
    const touched = await prop.do('touch', { text: 'general store', actor: ann.avatar });
    expect(touched.tell).toContain('General Store sells: Rope, 5 coins.');
    await ann.click('Rope');
    const quoted = ann.dialog;
    await sim.must('PUT', '/catalog/shops/store', { name: 'General Store', place: 'inn', wares: wares(6) });
    expect((await ann.click('1', quoted)).error).toBe('price-changed');
    await ann.type('buy rope 1');
    expect(await purse(ann)).toEqual({ coins: 6, rope: 1 });
    await ann.type('sell rope 1');
    expect([await purse(ann), await held(sim, 'shop:store')]).toEqual([{ coins: 8 }, 'Rope']);
    const { days, held: total } = await sim.get('/coin-flow');
    expect([days.at(-1), total]).toMatchObject([{ made: 26, spent: 6 }, 20]);
  });

  test('does not open for the dead', async () => {
    const { ann } = await store();
    await ann.set({ condition: 'dead' });
    expect((await ann.type('buy')).error).toBe('dead');
    expect(await ann.refused('buy', { shop: 'store', item: 'rope' })).toBe('dead');
  });

  test('sells its last item once, to someone who is there', async () => {
    const { sim, ann, bo } = await store();
    const replies = await Promise.all([ann, bo].map((one) => one.send('buy', { shop: 'store', item: 'rope' })));
    expect(replies.map(({ error }) => error).sort()).toEqual(['sold-out', undefined]);
    await bo.moveTo(FAR);
    expect(await bo.refused('buy', { shop: 'store', item: 'rope' })).toBe('too-far');
    expect((await sim.staff('PUT', '/catalog/shops/mint', { name: 'Mint', wares: wares(1) })).status).toBe(400);
  });
});

test('an alarm reaches holders and guards, unless one of them opened the fight', async () => {
  const sim = await market();
  await sim.must('PUT', '/domains/town', { name: 'town' });
  await sim.must('PUT', '/zones/town', { ...INN, domain: 'town' });
  const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
  const [host, guard] = [await sim.fighter('Host', {}, FAR), await sim.fighter('Guard', { guardOf: 'town' }, FAR)];
  await sim.must('PUT', '/places/inn', { ...INN, holders: [host.id, cy.id] });
  const alarms = (player) => player.told.filter((line) => line.startsWith('Alarm'));
  await sim.open(cy, bo);
  await sim.command('end');
  expect([host, guard].flatMap(alarms)).toEqual([]);
  await sim.open(ann, bo);
  expect([host, guard, ann, bo].flatMap(alarms)).toEqual([
    'Alarm for Host! A fight has broken out at The Inn. To join it, go to Mhirdrun (128, 128, 20).',
    'Alarm for Guard! A fight has broken out in town. To join it, go to Mhirdrun (128, 128, 20).',
  ]);
});

test('no two shops make coins without end, whichever is written last', async () => {
  const sim = await market();
  const put = async (name, ware) => {
    const wares = [{ item: 'rope', ...ware }];
    return (await sim.staff('PUT', `/catalog/shops/${name.toLowerCase()}`, { name, wares })).body;
  };
  await put('Smith', { price: 2 });
  expect(await put('Fence', { pays: 3 })).toMatchObject({
    field: 'wares.0.pays',
    problem: expect.stringContaining('Smith sells this for 2'),
  });
  expect((await put('Fence', { pays: 2 })).id).toBe('fence');
  expect((await put('Smith', { price: 1 })).field).toBe('wares.0.price');
  expect((await put('Smith', { price: 1, limited: true })).id).toBe('smith');

  await sim.must('PUT', '/catalog/shops/pedlar', { name: 'Pedlar', wares: [{ item: 'locket', price: 1 }] });
  const merged = await sim.staff('POST', '/references/items/locket/replace', { with: 'rope' });
  expect(merged.body.message).toContain('make coins without end');
});
