/** A copy of a scene must not roll the dice that the original went on to roll, whose seed may have been said in chat. */
import { select } from '../../store/query.ts';
import { updateScene } from '../../store/scenes.ts';
import { hashes, randomHex } from '../crypto.ts';
import type { Work } from '../work.ts';

export function reseedScenes(work: Work): void {
  const { sim } = work;
  for (const { id, n, seeds } of select(sim.sql, 'scenes', { over: 0 })) {
    const seed = randomHex(16);
    updateScene(sim.sql, id, { seeds: JSON.stringify([...(JSON.parse(seeds) as string[]), seed]) });
    const line = `This sim was restored or moved, so the dice are sealed anew: ${hashes.sha256(seed).slice(0, 16)}`;
    const players = select(sim.sql, 'members', { scene: n, engaged: 1 }).flatMap(
      ({ character }) => work.playerOf(character)?.avatar ?? [],
    );
    for (const avatar of new Set(players)) work.outgoing.chat({ recipient: avatar, poke: null }, 'tell', [line]);
  }
}
