export const FIGHTER = { stats: { str: 2 }, weapon: 'sword', grit: '1d8', maxHp: 30 };

/** Ann's opening blow has missed, and it is Bo's turn. */
export async function duel(sim, ann = undefined, bo = undefined) {
  ann ??= await sim.player('Ann', FIGHTER);
  bo ??= await sim.player('Bo', FIGHTER);
  await sim.dice(1, 1);
  await ann.do('attack', { target: bo.id });
  await bo.do('ready');
  await ann.do('shuffle');
  await ann.do('lock');
  const { id } = await sim.fight();
  const command = (name, fields) =>
    sim.staff('POST', `/fights/${id}/commands`, { command: name, reason: 'A test', ...fields });
  return { ann, bo, id, command };
}

export async function strike(sim, by, target, damage) {
  await sim.dice(6, 6, damage);
  await by.do('hack-and-slash', { target: target.id });
  await by.choose('damage', 'guard');
}

/** The sim behind the routes, for what no route can do or see. */
export const inside = (sim) => sim.server.host.sim(sim.id);
