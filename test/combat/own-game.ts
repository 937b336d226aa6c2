/** Sims that have games of their own beside the three that are built in. */
import { onTestFinished } from 'vitest';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { rulesetFrom } from '../../src/games/own-games.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { Games } from '../../src/sim/games.ts';
import { practiceSim } from '../support/sim.ts';

/** Every server that the test starts from now on has the game, under the id `own`. */
export function install(definition) {
  const ruleset = rulesetFrom('own', definition);
  if (ruleset.error) throw new Error(ruleset.message);
  const { games } = BUILT_IN;
  BUILT_IN.games = new Games([...games.all, ruleset]);
  onTestFinished(() => void Object.assign(BUILT_IN, { games }));
  return ruleset;
}

/** `cast` holds sheets by name; the players come back under their names in lower case. */
export async function playing(definition, cast) {
  const ruleset = install(definition);
  const sim = await practiceSim({ gatherSeconds: 0 });
  const players = {};
  for (const [name, fields] of Object.entries(cast))
    players[name.toLowerCase()] = await sim.player(name, { ruleset: 'own', ...fields });
  return {
    sim,
    ...players,
    said: (words) => sim.chat.findLast((line) => line.includes(words)),
    async roll(player, faces, command, fields = {}) {
      await sim.dice(...faces);
      await player.do(command, fields);
    },
    verify: async () => verifyRecord(await sim.get(`/fights/${(await sim.fight()).id}/record`), [ruleset], hashes),
  };
}
