/** Time in play goes by the giver's word. */
import { expect, test } from 'vitest';
import { forged, keyOf } from './hostile.ts';
import { fighter, open } from './scene.ts';

test('those whom the giver sees together earn XP, and those who only say that they are together do not', async () => {
  const venue = await open('second-life');
  await venue.staff('PATCH', '/settings', { xpMinutes: 5, xpPerWeek: 1 });
  const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
  const [eve, fay, gus] = [
    await fighter(venue, 'Eve', {}, [20, 20, 22]),
    await fighter(venue, 'Fay', {}, [220, 20, 22]),
    await fighter(venue, 'Gus', {}, [20, 220, 22]),
  ];
  const claims = [
    [eve, { at: [128, 128, 22] }],
    [fay, { region: 'Nowhere', at: [9, 9, 9] }],
    [gus, { region: 'Nowhere', at: [9, 9, 9] }],
  ].map(([{ avatar }, claim]) => ({ key: keyOf(avatar.hud), owner: avatar.key, ...claim }));
  for (const { avatar } of [fay, gus]) {
    await avatar.take();
    await avatar.teleport([128, 128, 22], 'The Mall');
  }
  for (const one of [ann, bob]) await one.post('nods.');
  for (let minute = 0; minute < 9; minute++) {
    await venue.region.run(60);
    for (const claim of claims) await forged(venue, { ...claim, body: { command: 'sync', posted: true } });
  }
  const sheets = await Promise.all([ann, bob, eve, fay, gus].map(({ id }) => venue.staff('GET', `/characters/${id}`)));
  expect(sheets.map(({ xp }) => xp)).toEqual([1, 1, 0, 0, 0]);
});
