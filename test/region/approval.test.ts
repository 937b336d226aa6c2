/** A character that waits for staff, among those who are fighting. */
import { expect, test } from 'vitest';
import { fighter, fightIn, open, startFight, told, turnOf } from './scene.ts';

async function newcomer() {
  const venue = await open('second-life');
  await venue.staff('PATCH', '/settings', { approveCharacters: true });
  const [ann, bob, lark] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob'), await venue.arrive('Lark')];
  await lark.menu('Mhirdrun', 'Ranger', 'Suggested', 'Bow', 'Lark');
  lark.id = await venue.characterOf(lark);
  told(lark);
  return { venue, ann, bob, lark };
}

test('their face, their menu and the Stone say why they have no moves', async () => {
  const { venue, ann, lark } = await newcomer();
  expect(lark.avatar.hud.hover).toContain('Waiting for staff');
  await lark.menu();
  expect(lark.avatar.dialog.text).toContain('Waiting for staff to approve you');
  await venue.loadDice(1, 1);
  await ann.type('attack bob');
  await ann.type('place stone');
  await lark.touch(venue.stone());
  expect(told(lark)).toContain('Lark is waiting for staff to approve them.');
});

test('turning approval on again strands no fight, and holds once it is over', async () => {
  const { venue, ann, bob, lark } = await newcomer();
  await venue.staff('PATCH', '/settings', { approveCharacters: false });
  await startFight(venue, [ann], [bob, lark]);
  await venue.staff('PATCH', '/settings', { approveCharacters: true });
  await turnOf(venue, lark);
  await lark.type('pass');
  const { id, turn } = await fightIn(venue);
  expect(turn).not.toBe(lark.id);
  await venue.staff('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Bedtime' });
  await lark.type('rest');
  expect(told(lark)).toContain('Lark is waiting for staff to approve them.');
});
