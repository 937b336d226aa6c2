/** A GM and two players, seated at a table of one game. */
import { practiceSim } from '../support/sim.ts';

export const GAMES = ['stonetop', 'hope-and-fear'];

export async function evening(ruleset, { ann: annFields = {}, bo: boFields = {}, settings = {} } = {}) {
  const sim = await practiceSim(settings);
  const gm = await sim.player('Gil', { ruleset });
  const ann = await sim.player('Ann', { ruleset, ...annFields });
  const bo = await sim.player('Bo', { ruleset, ...boFields });
  await gm.do('open-table');
  const { id } = await sim.table();
  for (const player of [ann, bo]) await player.do('join-table', { table: id });
  return {
    sim,
    gm,
    ann,
    bo,
    id,
    table: () => sim.get(`/tables/${id}`),
    /** Everyone stands up, and the record is checked. */
    async verdict() {
      await sim.wait(7201);
      return sim.verify('tables', id);
    },
  };
}

/** Touches the HUD and goes through its dialogs: a string or pattern is a button, and `{ text }` fills a text box. */
export async function through(player, ...steps) {
  await player.menu();
  return onward(player, ...steps);
}

export async function onward(player, ...steps) {
  let reply;
  for (const step of steps) {
    reply = await (step.text === undefined ? player.click(step) : player.answer(step.text));
    if (!reply.ok) throw new Error(`${JSON.stringify(step)}: ${reply.message}`);
  }
  return reply;
}
