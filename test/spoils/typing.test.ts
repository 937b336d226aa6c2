/** Amounts and names, as people really type them. */
import { beforeAll, expect, test } from 'vitest';
import { INN } from '../mhirdrun/arena.ts';
import { market, purse } from './market.ts';

let ann;
let brenna;

beforeAll(async () => {
  const sim = await market({ coinName: 'crowns', oneCoinName: 'crown' });
  await sim.must('PUT', '/catalog/items/torch', { name: 'Torch' });
  await sim.must('PUT', '/places/inn', INN);
  await sim.must('PUT', '/catalog/shops/smith', { name: 'Smith', place: 'inn', wares: [{ item: 'rope', price: 2 }] });
  ({ ann, brenna } = await sim.cast({
    Ann: { coins: 5000, items: { rope: 9, torch: 9, locket: 1 } },
    Brenna: {},
    Tom: {},
  }));
});

test.each([
  ['bren 5 crowns', '5 crowns'],
  ['bren 1 crown', '1 crown'],
  ['bren 1,000 crowns', '1000 crowns'],
  ['5 to bren', '5 crowns'],
  ['5 coins to bren', '5 crowns'],
  ['5 Crowns TO Brenna', '5 crowns'],
  ['to bren 5', '5 crowns'],
  ['bren 2 rope', 'Rope x2'],
  ['bren 2 torches', 'Torch x2'],
  ['bren rope x2', 'Rope x2'],
  ['2x rope to bren', 'Rope x2'],
])('"give %s" offers %s', async (words, what) => {
  expect((await ann.type(`give ${words}`)).message).toBeUndefined();
  expect(ann.told.at(-1)).toBe(`You offer Brenna ${what}.`);
  await brenna.choose('refuse');
});

test.each(['bren locket 1', '1 locket to bren'])('"give %s" offers the only one that they have', async (words) => {
  expect((await ann.type(`give ${words}`)).message).toBeUndefined();
  expect(ann.told.at(-1)).toBe('You offer Brenna Locket.');
  await brenna.choose('refuse');
});

test.each([
  ['give bren locket 2', 'only 1'],
  ['give bren -5', 'must be at least 1'],
  ['give bren 1.5', 'must be a whole number'],
  ['give 99999999999 to bren', 'must be at most 1000000'],
  ['give bren -2 ropes', 'must be at least 1'],
  ['buy rope 0.5', 'must be a whole number'],
  ['buy rope 1001', 'must be at most 1000'],
  ['buy locket', 'Try Rope.'],
])('"%s" is refused: %s', async (words, why) => {
  const before = await purse(ann);
  expect((await ann.type(words)).message).toContain(why);
  expect([await purse(ann), await brenna.prompt()]).toEqual([before, undefined]);
});

test.each([
  ['buy rope 7', 'Rope x7 for 14 crowns'],
  ['buy 12 ropes', 'Rope x12 for 24 crowns'],
  ['buy rope 5.0', 'Rope x5 for 10 crowns'],
])('"%s" buys %s', async (words, what) => {
  await ann.type(words);
  expect(ann.told.at(-1)).toBe(`You buy ${what}.`);
});

test('with no count a shop asks for one, under a plain heading', async () => {
  await ann.type('buy a rope');
  expect(ann.dialog.text).toContain('Buy: Smith, Rope\nHow many?');
});

test('words that are too long are refused, and never shortened to fit', async () => {
  const { error } = await ann.type(`defend a thing the ${'x'.repeat(58)}`);
  expect([error, ann.sim.said('Defend')]).toEqual(['invalid', undefined]);
});

test('1.000 is not taken for one coin', async () => {
  const sim = await market();
  const ann = await sim.player('Ann', { coins: 2000 });
  const reply = await ann.type('drop 1.000');
  expect([reply.ok, ann.told.at(-1)]).toEqual([false, expect.stringContaining('whole number')]);
  expect((await ann.sheet()).coins).toBe(2000);
});
