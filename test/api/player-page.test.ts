import { expect, test } from 'vitest';
import { fighter, openTable, startFight } from '../panel/evening.ts';
import { practiceSim } from '../support/sim.ts';

async function pageOf(sim, player) {
  const code = (await player.type('my page')).url.split('/').at(-1);
  return () => sim.staff('GET', '/player-page/now', undefined, code);
}

test("a player's page has their fight and their odds, house moves included, and nothing meant for staff", async () => {
  const sim = await practiceSim();
  const { examples } = (await sim.get('/schemas')).catalog.find(({ kind }) => kind === 'house-moves');
  await sim.must('PUT', '/catalog/house-moves/mend-wounds', examples['mend-wounds']);
  const ann = await fighter(sim, 'Ann', { moves: ['mend-wounds'], stats: { str: 2 } });
  const bo = await fighter(sim, 'Bo');
  const onlooker = await sim.player('Onlooker');
  await sim.dice(1, 1);
  await startFight(sim, [ann, bo]);

  const { body } = await (await pageOf(sim, ann))();
  expect(body.fight).toMatchObject({ phase: 'running', turn: bo.id, order: [bo.id, ann.id] });
  expect(body.moves.find(({ label }) => label === 'Hack and Slash').odds).toContain('42% for 10+');
  expect(body.moves.find(({ label }) => label === 'Mend Wounds').odds).toContain('%');
  for (const secret of [`"${onlooker.id}"`, 'Onlooker', bo.avatar]) expect(JSON.stringify(body)).not.toContain(secret);
  expect((await (await pageOf(sim, onlooker))()).body.fight).toBeNull();
});

test("at a table it shows no part of the GM's page", async () => {
  const sim = await practiceSim();
  const { player } = await openTable(sim, 'hope-and-fear', ['Maren', 'Wren']);
  const { body } = await (await pageOf(sim, player))();
  expect(body).toMatchObject({ character: { name: 'Wren' }, fight: null, prompts: [] });
  expect(Object.keys(body).sort()).toEqual(['character', 'fight', 'heldBack', 'moves', 'now', 'prompts']);
});

test('its link outlasts half an hour only while a fight is followed on it', async () => {
  const sim = await practiceSim({ turnSeconds: 0 });
  const players = [await fighter(sim, 'Ann'), await fighter(sim, 'Bo')];
  const idle = await sim.player('Cy');
  await sim.dice(1, 1);
  await startFight(sim, players);
  const pages = [await pageOf(sim, players[0]), await pageOf(sim, idle)];
  const statuses = [];
  for (let times = 0; times < 2; times++) {
    await sim.wait(20 * 60);
    for (const page of pages) statuses.push((await page()).status);
  }
  expect(statuses).toEqual([200, 200, 200, 401]);
});

test('the staff list tells an unused invitation, and an expired one, from a member', async () => {
  const sim = await practiceSim();
  const { code } = await sim.must('POST', '/staff', { name: 'Came', role: 'dm' });
  await sim.must('POST', '/staff', { name: 'Never came', role: 'dm' });
  await sim.staff('POST', '/sign-in', undefined, code);
  const states = async () =>
    Object.fromEntries(
      (await sim.get('/staff')).items.map(({ name, joined, invitedUntil }) => [name, [joined, invitedUntil !== null]]),
    );
  expect(await states()).toEqual({ Came: [true, false], 'Never came': [false, true] });
  sim.skip(8 * 86_400);
  expect(await states()).toEqual({ Came: [true, false], 'Never came': [false, false] });
});
