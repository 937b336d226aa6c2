/** Fights for the tests. Everyone has +0 stats, 20 HP, a grit of 1d8 and a sword, unless a test says otherwise. */
import { expect } from 'vitest';
import { practiceSim } from '../support/sim.ts';

export const HIT = [5, 5];
export const PARTIAL = [3, 4];
export const MISS = [1, 1];

export const INN = { name: 'The Inn', region: 'Mhirdrun', min: [120, 120, 0], max: [135, 135, 40] };

export async function arena(settings = {}) {
  const sim = await practiceSim(settings);
  return Object.assign(sim, {
    fighter: (name, fields = {}, at = undefined) => sim.player(name, { maxHp: 20, grit: '1d8', ...fields }, at),

    /** `cast` holds sheets by name; the players come back under their names in lower case. */
    async cast(cast) {
      const players = {};
      for (const [name, fields] of Object.entries(cast)) players[name.toLowerCase()] = await sim.fighter(name, fields);
      return players;
    },

    /** An opening blow that changes no sheet, for an attacker with a melee weapon and STR +0 to +2. */
    async open(attacker, target) {
      await sim.dice(...PARTIAL);
      await attacker.do('attack', { target: target.id });
      await attacker.choose('guard');
    },

    async start(attackers, defenders) {
      await sim.open(attackers[0], defenders[0]);
      for (const ally of attackers.slice(1)) await ally.do('join', { side: 'attackers' });
      for (const ally of defenders.slice(1)) await ally.do('join', { side: 'defenders' });
      await sim.begin(attackers[0], defenders[0]);
    },

    async begin(controller, defender) {
      await defender.do('ready');
      await controller.do('shuffle');
      await controller.do('lock');
    },

    async whoseTurn() {
      const { turn } = await sim.fight();
      return sim.devices.find(({ id }) => id === turn);
    },

    /** Everyone passes until it is this player's turn. */
    async turnOf(player) {
      for (let passes = 0; (await sim.whoseTurn()) !== player; passes++) {
        expect(passes, `${player.name}'s turn never came`).toBeLessThan(20);
        await (await sim.whoseTurn()).do('pass');
      }
    },

    async roll(player, faces, command, fields = {}) {
      await sim.dice(...faces);
      await player.do(command, fields);
    },

    /** On their next turn: a 10+ that deals `damage` and keeps the attacker's guard up. */
    async hack(player, target, damage) {
      await sim.turnOf(player);
      await sim.roll(player, [...HIT, damage], 'hack-and-slash', { target: target.id });
      await player.choose('damage', 'guard');
    },

    async command(command, fields = {}) {
      return sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command, reason: 'A test', ...fields });
    },

    async standing(player) {
      return (await sim.fight()).fighters.find(({ character }) => character === player.id);
    },

    /** The newest line that has these words. */
    said: (words) => sim.chat.findLast((line) => line.includes(words)),
  });
}

/** Ann has attacked Bo, and it is Bo's turn. */
export async function duel({ ann = {}, bo = {}, settings = {} } = {}) {
  const sim = await arena(settings);
  const players = await sim.cast({ Ann: ann, Bo: bo });
  await sim.start([players.ann], [players.bo]);
  return { sim, ...players };
}

/** Ann against Bo, Cy and Di, on her turn. */
export async function outnumbered(sheets = {}, settings = {}) {
  const sim = await arena(settings);
  const players = await sim.cast({ Ann: {}, Bo: {}, Cy: {}, Di: {}, ...sheets });
  await sim.start([players.ann], [players.bo, players.cy, players.di]);
  await sim.turnOf(players.ann);
  return { sim, ...players };
}

export const crowd = async (sim, prefix, count, fields = {}) => {
  const players = [];
  for (let n = 1; n <= count; n++) players.push(await sim.fighter(`${prefix}${n}`, fields));
  return players;
};
