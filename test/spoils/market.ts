/** A sim with a few items, and what must hold of its ledger. */
import { expect } from 'vitest';
import { inside } from '../journal/duel.ts';
import { arena } from '../mhirdrun/arena.ts';
import { checkLedger } from '../reliability/play/invariants.ts';

export async function market(settings = {}) {
  const sim = await arena(settings);
  await sim.must('PUT', '/catalog/items/rope', { name: 'Rope', text: 'Fifty feet.' });
  await sim.must('PUT', '/catalog/items/locket', { name: 'Locket', keepsake: true });
  return sim;
}

export async function purse(player) {
  const { coins, items } = await player.sheet();
  checkLedger(inside(player.sim));
  return { coins, ...items };
}

/** Bo has yielded to Ann. Cy stands by. */
export async function beaten(settings = {}, bo = { coins: 103, items: { rope: 2, locket: 1 } }) {
  const sim = await market(settings);
  const players = await sim.cast({ Ann: {}, Bo: bo, Cy: {} });
  await defeat(sim, players.ann, players.bo);
  return { sim, ...players };
}

export async function defeat(sim, winner, loser) {
  await sim.start([winner], [loser]);
  await loser.do('yield');
  await winner.choose('accept');
  expect((await sim.fight()).phase).toBe('ended');
}
