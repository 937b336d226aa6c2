/** The practice table without a browser: its page's own logic, against the real routes, through a player's link. */
import { expect, test, vi } from 'vitest';
import { clientOf } from '../../panel/src/api/client.ts';
import { hintFor } from '../../panel/src/practice/hints.ts';
import { PracticeTable } from '../../panel/src/practice/practice-table.ts';
import { practiceSim } from '../support/sim.ts';

async function visitor(sim, game = 'mhirdrun') {
  vi.stubGlobal('fetch', (url, init) => sim.tick() && sim.fetch(new Request(new URL(url, 'http://localhost'), init)));
  vi.stubGlobal('window', { sessionStorage: { getItem: () => null, setItem() {} } });
  const code = (await sim.must('POST', '/practice/links')).url.split('/').at(-1);
  const api = clientOf(sim.id, code);
  const { games } = await api.call('GET ~/practice-link/games');
  const table = new PracticeTable(
    api,
    '/practice-link',
    games.find(({ id }) => id === game),
  );
  await table.open();
  return { table, code };
}

const press = (table, seat, label) => {
  const { token, buttons } = seat.dialog;
  const { pick } = buttons.find((one) => one.label === label) ?? buttons[0];
  return table.send(seat, { command: 'click', token, pick });
};
const chatOf = (table) => table.sitting.chat.map(({ text }) => text).join('\n');

async function followHints(table, until) {
  for (let presses = 0; !until.test(chatOf(table)); presses++) {
    const { seat, button, text } = hintFor(table.sitting.seats, table.sitting.scene);
    expect(seat && presses < 40, `${text}\n${chatOf(table)}`).toBe(true);
    await press(table, seat, button);
  }
}

test.each([
  [0, 'Corvin'],
  [0, 'Tormod'],
  [2, 'Brenna'],
])('when seat %i attacks %s, the hints lead on to a Defend', async (attacker, target) => {
  const sim = await practiceSim();
  const { table } = await visitor(sim);
  await sim.dice(1, 1, 4, 4, 1, 4, 4, 1);
  await table.send(table.sitting.seats[attacker], { command: 'type', text: `attack ${target}` });
  await followHints(table, /rolls Defend/);
  expect(
    (await sim.fight()).fighters.filter(({ side }) => side === 'defenders'),
    chatOf(table),
  ).toHaveLength(2);
});

test.each([
  ['stonetop', /Wren.*2d6/],
  ['hope-and-fear', /Wren.*2d12/],
])('the hints lead to a roll at a %s table, and starting again leaves nothing in play', async (game, roll) => {
  const sim = await practiceSim();
  const { table } = await visitor(sim, game);
  await followHints(table, roll);
  await table.startAgain();
  expect((await sim.table()).over).toBe(true);
  expect(hintFor(table.sitting.seats, table.sitting.scene).text).toContain('starts with Open table');
});

test('a link gives no staff powers, and stops when it is withdrawn', async () => {
  const sim = await practiceSim({ games: ['mhirdrun'] });
  const { code } = await visitor(sim);
  const status = async (method, path, body) => (await sim.staff(method, path, body, code)).status;
  expect((await sim.staff('GET', '/practice-link/games', undefined, code)).body.games).toHaveLength(1);
  expect(await status('GET', '/characters')).toBe(401);
  expect(await status('POST', '/practice/dice', { faces: [6] })).toBe(401);
  await sim.must('DELETE', '/practice/links');
  expect(await status('GET', '/practice-link/games')).toBe(401);
});
