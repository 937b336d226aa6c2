/** A shop is the guard's script with another description. */
import { expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, open, sheetOf, told } from './scene.ts';

test.for(MODES)('in %s, two customers go for the last rope, and one who wears no HUD is told to', async (mode) => {
  const venue = await open(mode);
  await venue.staff('PUT', '/catalog/items/rope', { name: 'Rope' });
  const wares = [{ item: 'rope', price: 5, limited: true }];
  await venue.staff('PUT', '/catalog/shops/store', { name: 'General Store', wares });
  await venue.staff('POST', '/transfers', { holder: 'shop:store', items: { rope: 1 }, reason: 'Stock' });
  const [ann, bob] = [await fighter(venue, 'Ann', { coins: 12 }), await fighter(venue, 'Bob', { coins: 12 })];
  const builder = venue.region.addAvatar('Builder');
  const shop = await builder.rez({ ...venue.objects.guard, description: 'General Store' });

  await builder.touch(shop);
  expect(builder.heard().join()).toContain('Wear the Obelisk HUD');
  for (const player of [ann, bob]) await player.touch(shop, 'Rope');
  for (const player of [ann, bob]) await player.click('1');
  expect([told(ann), told(bob)]).toEqual([
    expect.stringContaining('You buy Rope for 5 coins.'),
    expect.stringContaining('The shop has no Rope left.'),
  ]);
  expect([await sheetOf(venue, ann), await sheetOf(venue, bob)]).toMatchObject([
    { coins: 7, items: { rope: 1 } },
    { coins: 12 },
  ]);
});

test('at a shop with no place, a customer who has touched it can type their order', async () => {
  const venue = await open('second-life');
  await venue.staff('PUT', '/catalog/items/rope', { name: 'Rope' });
  await venue.staff('PUT', '/catalog/shops/store', { name: 'Store', wares: [{ item: 'rope', price: 5 }] });
  const ann = await fighter(venue, 'Ann', { coins: 12 });
  const shop = await venue.region.addAvatar('Builder').rez({ ...venue.objects.guard, description: 'Store' });
  await ann.type('buy rope 2');
  expect(told(ann)).toContain('Touch one to trade');
  await ann.touch(shop);
  await ann.type('buy rope 2');
  expect(told(ann)).toContain('You buy Rope x2 for 10 coins.');
});
