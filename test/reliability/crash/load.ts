/** Fights and tables that play on side by side in one sim, each as fast as it is answered. */
import { simOn } from '../../support/sim.ts';

const FIGHTER = { maxHp: 10_000, grit: '1d4', stats: { str: 1 } };

const answer = (player, { id, options, pick }) => player.do('choose', { prompt: id, picks: options.slice(0, pick) });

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
    return answer(mover, prompt);
  };
}

async function table(sim, ruleset, fields, roll) {
  const [gm, player] = [await sim.player('The GM', { ruleset }), await sim.player('A player', { ruleset, ...fields })];
  await gm.do('open-table');
  const { id } = await sim.table();
  await player.do('join-table', { table: id });
  return async () => {
    const [prompt] = (await sim.get(`/tables/${id}`)).prompts;
    return prompt ? answer(player, prompt) : player.do(...roll);
  };
}

/** Two who hand the same coins back and forth. */
async function traders(sim) {
  const pair = [await sim.player('Giver', { coins: 7 }), await sim.player('Taker')];
  return async () => {
    const [giver, taker] = pair;
    await giver.do('give', { target: taker.id, coins: 7 });
    await taker.choose('accept');
    pair.reverse();
  };
}

export async function startLoad(link) {
  // However long the server is down, no clock makes a move that a player is about to.
  const sim = await simOn(link, { practice: false, settings: { choiceSeconds: 86_400, turnSeconds: 0 } });
  const scenes = [
    // A miss marks XP, and with enough of it a roll asks whether to Burn Brightly.
    await table(sim, 'stonetop', { stats: { str: -1 } }, ['roll', { stat: 'str' }]),
    await table(sim, 'hope-and-fear', {}, ['reaction-roll', { trait: 'agility' }]),
    await traders(sim),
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
