/** What the server does about the ways of real viewers, and of HUDs worn all over the grid. */
import { expect, test } from 'vitest';
import { duel, fighter, open, requests, told } from './scene.ts';

async function typingBob() {
  const world = await duel('second-life');
  await world.bob.type('call staff');
  await world.ann.type('pass');
  return world;
}

test('a pop-up waits for a text box to be sent, and its line comes at once', async () => {
  const { bob } = await typingBob();
  expect(bob.avatar.dialog.kind).toBe('textbox');
  expect(told(bob)).toMatch(/YOUR TURN.*This opens when you have sent your text box/);
  await bob.type('d6');
  expect(bob.avatar.dialog.kind).toBe('textbox');
  await bob.click('Help, please');
  expect(bob.buttons).toContain('Pass');
});

test('a text box that was ignored holds a pop-up for a minute at most, and it opens once', async () => {
  const { region, bob } = await typingBob();
  await region.run(45);
  expect(bob.avatar.dialog.kind).toBe('textbox');
  await region.run(12);
  expect(bob.buttons).toContain('Pass');
  bob.ignoreDialogs();
  await region.run(60);
  expect(bob.avatar.dialog).toBeUndefined();
});

test('a held pop-up that no longer applies is dropped', async () => {
  const { bob } = await typingBob();
  await bob.type('pass');
  await bob.click('Help, please');
  expect(bob.avatar.dialog).toBeUndefined();
});

test("outside the sim's regions a HUD polls every ten minutes, and is prompt again on its return", async () => {
  const venue = await open('second-life');
  await venue.staff('PATCH', '/settings', { regions: ['the vale'] });
  const ann = await fighter(venue, 'Ann');
  const pollsIn = async (seconds) => {
    const before = requests(ann).length;
    await venue.region.run(seconds);
    return requests(ann).length - before;
  };
  await ann.avatar.teleport([1, 1, 20], 'The Mall');
  // One comes soon after the teleport, when the giver's last sighting has lapsed.
  expect(await pollsIn(30)).toBe(1);
  expect(await pollsIn(1800)).toBe(3);
  await ann.avatar.teleport([1, 1, 20], 'The Vale');
  expect(await pollsIn(470)).toBe(3);
});
