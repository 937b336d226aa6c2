/** The fight that the first release's fixtures stop in, with a Defend on offer to someone who never comes back. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { Player, TestSim, testServer } from '../support/sim.ts';
import { count, poll } from './time.ts';

const read = (name) => readFileSync(new URL(`../fixtures/0.1.0/${name}`, import.meta.url), 'utf8');

test('a fight from before the upgrade goes on without a fighter who is gone, and its record holds', async () => {
  const { now, fight, players } = JSON.parse(read('release.json'));
  const server = await testServer({ clock: { now } });
  await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', read('sim.ndjson')));
  const sim = new TestSim(server, 'test');
  const [ann, bo] = fight.avatars.map((avatar) =>
    Object.assign(
      new Player(sim),
      players.find((one) => one.avatar === avatar),
    ),
  );
  sim.devices.push(ann, bo);

  const shown = () => sim.get(`/fights/${fight.id}`);
  const { round } = await shown();
  let lost = 0;
  for (let state = await shown(); state.round < round + 3; state = await shown()) {
    const player = state.prompts.length === 0 && sim.devices.find(({ id }) => id === state.turn);
    if (player) await player.do('pass');
    else {
      await poll(sim, 30);
      lost += 30;
      expect(lost).toBeLessThanOrEqual(600);
    }
  }
  expect(count(sim.chat, 'is absent, and passes')).toBeGreaterThanOrEqual(2);
  await ann.do('yield');
  await bo.choose('accept');
  expect(await sim.verify('fights', fight.id)).toMatchObject({ holds: true });
});
