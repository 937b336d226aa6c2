/** What staff do to a scene must leave it, and every sheet, as the rules could have. */
import { expect, test } from 'vitest';
import { duel } from '../mhirdrun/arena.ts';
import { practiceSim } from '../support/sim.ts';

const reason = 'A ruling';

test('staff cannot play a character in a fight that it is no part of, or that has ended', async () => {
  const { sim, ann } = await duel();
  const bystander = await sim.fighter('Cy');
  const path = `/fights/${(await sim.fight()).id}/commands`;
  const playAs = async ({ id }) => ({
    offered: (await sim.get(`${path}?as=${id}`)).items,
    error: (await sim.staff('POST', path, { command: 'defy-danger', stat: 'wis', as: id, reason })).body.error,
  });
  expect(await playAs(bystander)).toEqual({ offered: [], error: 'not-in-scene' });
  await sim.command('end');
  expect(await playAs(ann)).toEqual({ offered: [], error: 'not-in-scene' });
});

test('staff are not offered the placing of a Stone, which only a Stone can send', async () => {
  const sim = await practiceSim();
  await (await sim.player('Gail', { ruleset: 'hope-and-fear' })).do('open-table');
  const { items } = await sim.get(`/tables/${(await sim.table()).id}/commands`);
  expect(items.map(({ command }) => command)).toContain('pause');
  expect(items.map(({ command }) => command)).not.toContain('place-stone');
});

test.for(['undo', 'void'])('%s gives back no more HP than a maximum that was lowered since', async (command) => {
  const { sim, ann, bo } = await duel();
  await sim.hack(bo, ann, 8);
  await sim.command('end');
  await ann.set({ maxHp: 15 });
  for (let times = command === 'undo' ? 2 : 1; times > 0; times--) await sim.command(command);
  expect(await ann.sheet()).toMatchObject({ hp: 15, maxHp: 15 });
});
