/** A herb patch is the guard's script with a recipe's name as its description. */
import { expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, open, sheetOf, told } from './scene.ts';

async function garden(mode) {
  const venue = await open(mode);
  await venue.staff('PUT', '/catalog/items/sage', { name: 'Sage' });
  const recipe = { name: 'Pick sage', gives: { sage: 1 }, prop: true, stock: 1, regrowMinutes: 2 };
  await venue.staff('PUT', '/catalog/recipes/pick-sage', recipe);
  const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
  const plant = (avatar) => avatar.rez({ ...venue.objects.guard, description: 'Pick Sage' });
  return { venue, ann, bob, plant };
}

test.for(MODES)('in %s, two go for the last herb of a patch, which then grows back', async (mode) => {
  const { venue, ann, bob, plant } = await garden(mode);
  const builder = venue.giver.owner;
  builder.place = ann.avatar.place;
  const patch = await plant(builder);
  expect(patch.hover).toContain('Pick sage\nTouch to gather');
  for (const player of [ann, bob]) await player.touch(patch);
  for (const player of [ann, bob]) await player.click('Yes');
  expect([told(ann), told(bob)]).toEqual([
    expect.stringContaining('Pick sage: You get Sage.'),
    expect.stringContaining('This one has run out. There will be more in 2 minutes.'),
  ]);
  await venue.region.run(121);
  await bob.touch(patch, 'Yes');
  for (const player of [ann, bob]) expect((await sheetOf(venue, player)).items).toEqual({ sage: 1 });
});

test("a player's own patch gives nothing, until they are given a staff HUD", async () => {
  const { venue, bob, plant } = await garden('second-life');
  const patch = await plant(bob.avatar);
  await bob.touch(patch);
  expect(told(bob)).toContain('Only a prop that staff own');
  await bob.type('make pick sage');
  expect(told(bob)).toContain('Go and touch one');
  await bob.type(`pair ${(await venue.staff('POST', '/pairing')).code}`);
  await bob.touch(patch, 'Yes');
  expect((await sheetOf(venue, bob)).items).toEqual({ sage: 1 });
});
