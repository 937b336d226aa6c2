/** Fights and tables that play on side by side in one sim, each as fast as it is answered. */
import { simOn } from '../../support/sim.ts';

const FIGHTER = { maxHp: 10_000, grit: '1d4', stats: { str: 1 } };

/** Returns what makes the fight's next move. Each fight has a region to itself. */
async function duel(sim, n) {
  const pair = [await sim.player(`Ann ${n}`, FIGHTER), await sim.player(`Bo ${n}`, FIGHTER)];
  for (const player of pair) await player.moveTo(player.at, `Region ${n}`).then(() => player.post());
  const [ann, bo] = pair;
  await ann.do('attack', { target: bo.id });
  const { id } = await sim.fight();
  await bo.do('ready');
  await ann.do('shuffle');
  await ann.do('lock');
  return async () => {
    const { turn, prompts } = await sim.get(`/fights/${id}`);
    const [prompt] = prompts;
    const mover = pair.find((player) => player.id === (prompt?.character ?? turn));
    if (!prompt) return mover.do('hack-and-slash', { target: (mover === ann ? bo : ann).id });
    return mover.do('choose', { prompt: prompt.id, picks: prompt.options.slice(0, prompt.pick) });
  };
}

async function table(sim, ruleset, fields, roll) {
  const [gm, player] = [await sim.player('The GM', { ruleset }), await sim.player('A player', { ruleset, ...fields })];
  await gm.do('open-table');
  await player.do('join-table', { table: (await sim.table()).id });
  return () => player.do(...roll);
}

export async function startLoad(link) {
  const sim = await simOn(link, { practice: false });
  const scenes = [
    // Too high a level to be asked to Burn Brightly, and most rolls mark XP.
    await table(sim, 'stonetop', { level: 100, stats: { str: 1 } }, ['roll', { stat: 'str' }]),
    await table(sim, 'hope-and-fear', {}, ['reaction-roll', { trait: 'agility' }]),
  ];
  for (let n = 0; n < 6; n++) scenes.push(await duel(sim, n));

  let playing = true;
  let failure;
  const played = scenes.map(async (move) => {
    while (playing) await move();
  });
  const done = Promise.all(played).catch((error) => {
    failure = error;
  });
  return {
    sim,
    /** Throws if a move that should have been accepted was not. */
    check() {
      if (failure) throw failure;
    },
    async stop() {
      playing = false;
      await done;
      this.check();
    },
  };
}
