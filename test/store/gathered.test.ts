/** What polls change is stored for everyone in one row, and a host may lose its memory at any moment. */
import { expect, onTestFinished, test } from 'vitest';
import { xpOf } from '../growth/growing.ts';
import { scratch } from '../hosts/hosts.ts';
import { simOn, testServer } from '../support/sim.ts';

async function company(count, settings = {}) {
  const data = scratch();
  const sim = await simOn(await testServer({ data }), { settings: { xpMinutes: 30, ...settings } });
  onTestFinished(() => sim.server.host.close());
  const huds = [];
  while (huds.length < count) huds.push(await sim.player(`Player ${'ABCDEFGHIJ'[huds.length]}`));
  const all = (query) => sim.server.host.sim(sim.id).sql.all(query);
  async function restart() {
    sim.server.host.close();
    sim.server = await testServer({ data, clock: sim.server.clock });
  }
  /** Each polls at that pace, and no two together. */
  async function poll(minutes, seconds, pollers, before = () => {}) {
    for (let left = minutes * 60; left > 0; left -= seconds)
      for (const hud of pollers) {
        sim.skip(seconds / pollers.length);
        await before();
        await hud.send('sync', { posted: true });
      }
  }
  return { sim, huds, all, restart, poll, written: () => all('SELECT total_changes() AS n')[0].n };
}

const whoIsHere = async (sim) => (await sim.get('/here')).items.map(({ avatar }) => avatar).sort();
const avatars = (huds) => huds.map(({ avatar }) => avatar).sort();

test('ten who poll and post write fewer rows than two would alone, and a restart loses none of them', async () => {
  const { sim, huds, restart, poll, written } = await company(10);
  await poll(5, 150, huds);
  const before = written();
  await poll(20, 150, huds);
  expect(written() - before).toBeLessThan(2 * 8);
  await restart();
  expect(await whoIsHere(sim)).toEqual(avatars(huds));
  expect(await xpOf(...huds)).toEqual(Array(10).fill(0));
  await poll(10, 150, huds);
  expect(await xpOf(...huds)).toEqual(Array(10).fill(1));
});

test('a host that wakes for each request pays for time in play, and notices who has gone', async () => {
  const { sim, huds, restart, poll } = await company(3);
  const [ann, bo] = huds;
  await poll(20, 150, huds, restart);
  await poll(7.5, 150, [ann, bo], restart);
  expect(await whoIsHere(sim)).toEqual(avatars([ann, bo]));
  await poll(10, 150, [ann, bo], restart);
  expect(await xpOf(...huds)).toEqual([1, 1, 0]);
});

test('a post that a restart forgot still counts for its whole hour, and for ten minutes more at most', async () => {
  const { sim, huds, restart } = await company(4);
  const [ann, bo, cy, di] = huds;
  await sim.wait(5 * 60);
  sim.skip(60);
  await ann.post();
  await restart();
  await sim.wait(59 * 60);
  await ann.do('attack', { target: bo.id });
  await sim.wait(6 * 60);
  expect(await cy.refused('attack', { target: di.id })).toBe('post-first');
});

test('HUDs that are worn elsewhere share a write each half hour', async () => {
  const { huds, poll, written } = await company(10, { regions: ['Another'] });
  await poll(10, 600, huds);
  const before = written();
  await poll(40, 600, huds);
  expect(written() - before).toBeLessThanOrEqual(2);
});

test('the shared row keeps nothing of someone who is erased, or who left two hours ago', async () => {
  const { sim, huds, all, poll } = await company(3);
  const [ann, bo, cy] = huds;
  const gathered = () => JSON.stringify(all('SELECT data FROM gathered'));
  await poll(10, 150, huds);
  for (const { avatar } of huds) expect(gathered()).toContain(avatar);
  const { seenAt } = await sim.get(`/people/${bo.avatar}`);
  await poll(130, 150, [ann, cy]);
  await ann.do('ooc');
  expect(gathered()).not.toContain(bo.avatar);
  expect(await sim.get(`/people/${bo.avatar}`)).toMatchObject({ seenAt });
  expect(gathered()).toContain(cy.avatar);
  await sim.must('DELETE', `/people/${cy.avatar}`);
  expect(gathered()).not.toContain(cy.avatar);
});
