/** A sim in the middle of an evening, with something on every page. */
import { simOn } from '../support/sim.ts';

const stats = (str, dex, con) => ({ str, dex, con, int: 0, wis: 1, cha: 1 });

/** Gives each open prompt its plainest answer. */
export async function settle(sim, players) {
  for (let [prompt] = await sim.prompts(); prompt; [prompt] = await sim.prompts()) {
    const picks = prompt.options.includes('decline') ? ['decline'] : prompt.options.slice(0, prompt.pick);
    await players.find(({ id }) => id === prompt.character).do('choose', { prompt: prompt.id, picks });
  }
}

/** The first attacks the second, the others join in turn, and the first round begins. */
export async function startFight(sim, players) {
  const [attacker, defender, ...others] = players;
  await attacker.do('attack', { target: defender.id });
  await settle(sim, players);
  for (const [at, other] of others.entries()) await other.do('join', { side: at % 2 ? 'defenders' : 'attackers' });
  await defender.do('ready');
  await attacker.do('shuffle');
  await attacker.do('lock');
  return sim.fight();
}

/** Whoever has the turn strikes an enemy. */
export async function strike(sim, players) {
  const { turn, fighters } = await sim.fight();
  const { side } = fighters.find(({ character }) => character === turn);
  const target = fighters.findLast((one) => one.side !== side && !one.out).character;
  await players.find(({ id }) => id === turn).do('hack-and-slash', { target });
  await settle(sim, players);
}

export async function fighter(sim, name, sheet = {}, username = undefined) {
  const player = await sim.avatar(undefined, username);
  const body = { avatar: player.avatar, name, weapon: 'sword', maxHp: 40, ...sheet };
  Object.assign(player, { name, id: (await sim.must('POST', '/characters', body)).id });
  await player.post();
  return player;
}

export async function openTable(sim, ruleset, [gmName, playerName]) {
  const gm = await sim.player(gmName, { ruleset });
  const player = await sim.player(playerName, { ruleset });
  await gm.do('open-table');
  const table = await sim.table();
  await player.do('join-table', { table: table.id });
  return { gm, player, table };
}

export async function evening(server, id = 'mhirdrun') {
  const sim = await simOn(server, { id, practice: false });
  await sim.must('PATCH', '', { name: 'Mhirdrun' });
  await sim.must('PUT', '/factions/watch', { name: 'The Harbor Watch' });
  await sim.must('PUT', '/zones/market', {
    name: 'Market Square',
    region: 'Mhirdrun',
    min: [90, 90, 0],
    max: [190, 170, 60],
  });
  await sim.must('PUT', '/zones/docks', {
    name: 'The Docks',
    region: 'Mhirdrun',
    min: [10, 10, 0],
    max: [120, 70, 60],
  });
  await sim.must('PUT', '/places/inn', {
    name: 'The Eel',
    region: 'Mhirdrun',
    min: [150, 100, 0],
    max: [182, 125, 60],
  });
  const players = [
    await fighter(
      sim,
      'Brenna Ashdown',
      { class: 'fighter', maxHp: 26, armor: 1, stats: stats(3, 2, 2) },
      'brenna Resident',
    ),
    await fighter(
      sim,
      'Corvin Hale',
      { class: 'thief', weapon: 'dagger', maxHp: 22, stats: stats(2, 3, 1) },
      'corvin Resident',
    ),
    await fighter(
      sim,
      'Tormod the Grey',
      { class: 'paladin', weapon: 'mace', maxHp: 26, stats: stats(3, 0, 3) },
      'tormod Resident',
    ),
    await fighter(
      sim,
      'Isolde Marsh',
      { class: 'ranger', weapon: 'spear', maxHp: 24, stats: stats(2, 3, 2) },
      'isolde Resident',
    ),
  ];
  const earlier = [await fighter(sim, 'Edda'), await fighter(sim, 'Fenn')];
  const ended = await startFight(sim, earlier);
  await strike(sim, earlier);
  await sim.must('POST', `/fights/${ended.id}/commands`, { command: 'end', reason: 'Both had to leave' });
  await players[0].do('gain-xp');
  const fight = await startFight(sim, players);
  await strike(sim, players);
  await strike(sim, players);
  await players[1].type('call staff Is the inn door locked tonight?');
  await players[0].pair();
  await players[0].do('mark-corner');
  await sim.must('POST', '/staff', { name: 'Rowan', role: 'dm' });
  await players[0].set({ faction: 'watch', coins: 40, reason: 'Sworn in' });
  await sim.must('POST', '/awards', { everyone: true, xp: 1, reason: 'A fine evening' });
  await sim.must('POST', '/events', { name: 'The feast', startsAt: Date.now(), endsAt: Date.now() + 7200_000, xp: 2 });
  const { gm, player, table } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
  await player.do('action-roll', { trait: 'agility' });
  const links = {
    proof: (await sim.must('POST', `/fights/${ended.id}/proof`)).url,
    player: (await earlier[0].type('my page')).url,
    gm: (await gm.type("gm's page")).url,
  };
  return { sim, players, fight, ended, table, links };
}

/** Every page of a sim's panel. */
export function pagesOf({ sim, players, fight, ended, table }) {
  const paths = [
    ...['', 'fights', `fights/${fight.id}`, `fights/${ended.id}`, 'tables', `tables/${table.id}`, 'practice'],
    ...['characters', `characters/${players[0].id}`, 'players', `players/${players[0].avatar}`, 'roster'],
    ...['dungeon', 'here', 'events', 'announcements', 'discord', 'coins'],
    ...['map', 'factions', 'games', 'rules', 'rules/house-moves', 'rules/house-moves/new/binding-word', 'settings'],
    ...['scripts', 'pairing', 'staff', 'keys', 'audit', 'backup'],
  ];
  return paths.map((path) => `#/sims/${sim.id}/${path}`);
}
