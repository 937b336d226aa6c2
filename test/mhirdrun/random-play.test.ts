/** Players who click at random. Whatever a menu offers is accepted, no fight sticks, and each replays. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena, INN } from './arena.ts';
import { EXAMPLES } from './school.ts';

/** Whether Adjust is accepted depends on the amount that is typed, and not on a button. */
const NEVER = ['Cog', 'Back', 'Menu', 'Place Stone', 'Adjust'];

const CAST = {
  Ann: { class: 'wizard', hp: 9, weapons: ['sword', 'bow'], moves: ['healing-draught'] },
  Bo: { class: 'witch', hp: 5, shield: true },
  Cy: { class: 'shaman', hp: 3, weapon: null },
  Di: { class: 'cleric', hp: 7, weapon: 'bow' },
  Ed: { class: 'fighter', hp: 4, armor: 1 },
};

async function fumble(player, pick) {
  await player.menu();
  for (let clicks = 0; clicks < 8; clicks++) {
    const { dialog } = player;
    // A button in brackets only keeps the place of a move that cannot be made.
    const buttons = dialog.buttons.filter((label) => !NEVER.includes(label) && !label.startsWith('('));
    if (dialog.picks && buttons.length === 0) return;
    const reply = await (dialog.picks ? player.click(pick(buttons)) : player.answer('something'));
    expect(reply.ok, `${dialog.text}: ${reply.message}`).toBe(true);
    if (!reply.token) return;
  }
}

test.each([1, 2, 3, 4, 5, 6])('seed %i', async (seed) => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
  const pick = (items) => items[numbers.pop() % items.length];
  const sim = await arena({ defyDangerInFights: true });
  for (const [id, move] of Object.entries(EXAMPLES)) await sim.must('PUT', `/catalog/house-moves/${id}`, move);
  await sim.must('PUT', '/domains/town', { name: 'Town' });
  await sim.must('PUT', '/zones/town', { ...INN, domain: 'town' });
  const { ann, bo, cy, di, ed } = await sim.cast(CAST);
  await sim.must('PUT', '/places/inn', { ...INN, residents: [bo.id], npcs: [{ name: 'Tom', damage: '1d4' }] });
  // Guards join a duel one by one, so that no shuffle makes one run differ from the next.
  await sim.start([ann], [bo]);
  for (const guard of [cy, di, ed]) {
    await guard.set({ guardOf: 'town' });
    await guard.do('join-the-fray', { side: guard === cy ? 'attackers' : 'defenders' });
  }
  const { id } = await sim.fight();

  for (let step = 0; step < 120; step++) {
    const fight = await sim.get(`/fights/${id}`);
    if (fight.phase === 'ended') break;
    expect(fight.fighters.find(({ character }) => character === fight.turn)).toBeDefined();
    await sim.dice(...Array.from({ length: 24 }, () => pick([1, 2, 3, 4, 5, 6])));
    const asked = (await sim.prompts()).map(({ character }) => character);
    const next = pick([
      ...asked,
      ...asked,
      fight.turn,
      fight.turn,
      fight.turn,
      pick(fight.fighters).character,
      'clock',
    ]);
    const player = [ann, bo, cy, di, ed].find((one) => one.id === next);
    if (player) await fumble(player, pick);
    else await sim.wait(200);
  }

  // Even a pause runs out, and then the two idle hours do.
  for (const hours of [24, 2]) {
    sim.skip(hours * 3600);
    await sim.sync();
  }
  expect((await sim.get(`/fights/${id}`)).phase).toBe('ended');
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
});
