/** XP is marked only at someone else's table, while that GM is seated and present. */
import { expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

async function table() {
  const sim = await practiceSim();
  const [gm, wren] = [
    await sim.player('Maren', { ruleset: 'stonetop' }),
    await sim.player('Wren', { ruleset: 'stonetop' }),
  ];
  await gm.do('open-table');
  await wren.do('join-table', { table: (await sim.table()).id });
  async function miss() {
    await sim.dice(1, 1);
    await wren.do('roll', { stat: 'str' });
    return (await wren.sheet()).xp;
  }
  return { sim, gm, wren, miss };
}

const GOINGS = {
  'has left the table': ({ gm }) => gm.do('leave-table'),
  'has gone to another region': ({ gm }) => gm.moveTo([1, 1, 1], 'Elsewhere'),
  'has logged off': ({ sim, gm }) => Object.assign(gm, { away: true }) && sim.wait(600),
};

test.each(Object.keys(GOINGS))('a miss marks no XP once the GM %s', async (going) => {
  const scene = await table();
  expect(await scene.miss()).toBe(1);
  await GOINGS[going](scene);
  expect(await scene.miss()).toBe(1);
  expect(scene.sim.chat.at(-1)).toContain('No XP is marked while the GM is away');
});

test('a claim at the End of Session waits for the GM to come back', async () => {
  const { sim, gm, wren } = await table();
  await gm.do('end-session');
  await gm.do('leave-table');
  expect(await wren.refused('claim-instinct', { text: 'I kept faith' })).toBe('gm-away');
  await gm.do('join-table', { table: (await sim.table()).id });
  await wren.do('claim-instinct', { text: 'I kept faith' });
  expect((await wren.sheet()).xp).toBe(1);
});
