import { expect } from 'vitest';
import examples from '../../packs/examples.json' with { type: 'json' };
import { houseMoves } from '../../src/games/mhirdrun/character/house-moves.ts';
import { arena, HIT } from './arena.ts';

export const EXAMPLES = examples.catalog['house-moves'];
export const STARTER_MOVES = houseMoves.starter;

export const packOf = (catalog) => ({ format: 'obelisk-pack', version: 1, catalog });

/** Ann and her allies against Bo and his, on Ann's turn, with these house moves in the catalog. */
export async function lesson(moves, ours, theirs = { Bo: {} }) {
  const sim = await arena();
  await sim.must('POST', '/packs/import', packOf({ 'house-moves': moves }));
  const [attackers, defenders] = [await sim.cast(ours), await sim.cast(theirs)];
  await sim.start(Object.values(attackers), Object.values(defenders));
  await sim.turnOf(attackers.ann);
  return {
    sim,
    ...attackers,
    ...defenders,
    hp: async (player) => (await player.sheet()).hp,
    lasting: async (player) => (await player.sheet()).lasting.map(({ name }) => name),
    async use(player, move, target, faces = HIT) {
      await sim.turnOf(player);
      await sim.roll(player, faces, 'house-move', { move, target: target.id });
    },
    /** A 10+ that deals damage with these dice, and that nobody Defends against. */
    async hack(player, target, ...faces) {
      await sim.turnOf(player);
      await sim.roll(player, [...HIT, ...faces], 'hack-and-slash', { target: target.id });
      await player.choose('damage', 'guard');
      for (const { character, options } of await sim.prompts())
        if (options.includes('defend')) await sim.devices.find(({ id }) => id === character).choose('decline');
    },
    async replays() {
      const { id } = await sim.fight();
      await sim.command('end');
      expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
    },
  };
}
