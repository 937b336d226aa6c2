import { expect } from 'vitest';
import { practiceSim } from '../support/sim.ts';

/** A sim that has made a game of this definition. The players come back under their names in lower case. */
export async function tableFor(definition, cast) {
  const sim = await practiceSim({ gatherSeconds: 0 });
  await sim.must('POST', '/games', { id: 'own', ...definition });
  const players = {};
  for (const [name, fields] of Object.entries(cast))
    players[name.toLowerCase()] = await sim.player(name, { ruleset: 'own', ...fields });
  async function roll(player, faces, command, fields = {}) {
    await sim.dice(...faces);
    await player.do(command, fields);
  }
  return {
    sim,
    ...players,
    roll,
    attack: (player, target, ...faces) => roll(player, faces, 'attack', { target: target.id }),
    use: (player, move, target, ...faces) => roll(player, faces, 'house-move', { move, target: target.id }),
    refusal: (player, move, target) => player.refused('house-move', { move, target: target.id }),
    hp: () => Promise.all(Object.values(players).map(async (one) => (await one.sheet()).hp)),
    chat: () => sim.chat.join('\n'),
    async replays() {
      const { id, phase } = await sim.fight();
      if (phase !== 'ended')
        await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'The test is over' });
      expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
    },
  };
}
