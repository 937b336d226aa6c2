/** Four duels that 0.2.0 exported in the middle of a move. Everyone has 20 HP, a grit of 1d8 and a sword. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { Player, TestSim, testServer } from '../support/sim.ts';

const read = (name) => readFileSync(new URL(`../fixtures/0.2.0-mid-move/${name}`, import.meta.url), 'utf8');
const { now, fights, players, sheets } = JSON.parse(read('players.json'));

async function reopened() {
  const server = await testServer({ clock: { now } });
  const response = await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', read('sim.ndjson')));
  expect(response.status).toBe(201);
  const sim = new TestSim(server, 'test');
  const cast = Object.entries(players).map(([name, player]) => [name, Object.assign(new Player(sim), player)]);
  sim.devices.push(...cast.map(([, player]) => player));
  const command = (opener, id) =>
    sim.must('POST', `/fights/${fights[opener]}/commands`, { command: id, reason: 'A test' });
  return { sim, command, ...Object.fromEntries(cast) };
}

test('a bonus, a debility and a lasting effect are still there, and still work', async () => {
  const { sim, ann, bo, command } = await reopened();
  expect({ ann: await ann.sheet(), bo: await bo.sheet() }).toMatchObject(sheets);
  expect((await ann.prompt()).choices[0]).toMatchObject({ id: 'damage', label: 'Deal damage' });
  await sim.dice(4);
  await ann.choose('damage', 'guard');
  // 3 from burning before, 4 and the bonus of 2, and 3 more as his turn starts, which leaves him open again.
  expect(await bo.sheet()).toMatchObject({ hp: 8, vulnerable: true, lasting: [{ name: 'burning', rounds: 1 }] });
  await command('Ann', 'end');
  expect([(await ann.sheet()).bonuses, (await bo.sheet()).lasting]).toEqual([[], []]);
  expect(await sim.verify('fights', fights.Ann)).toMatchObject({ holds: true, replayed: 2 });
});

test('Undo and Void take back what the older rules did to statuses', async () => {
  const { ann, bo, command } = await reopened();
  await command('Ann', 'undo');
  expect((await bo.sheet()).vulnerable).toBe(true);
  await command('Ann', 'void');
  const unharmed = { hp: 20, vulnerable: false, debilities: [], bonuses: [], lasting: [] };
  expect([await ann.sheet(), await bo.sheet()]).toMatchObject([unharmed, unharmed]);
});

test('a house move that waited on an Interrupt goes on', async () => {
  const { cy, di } = await reopened();
  await di.choose('parry');
  await di.choose('debility:sick');
  expect([await cy.sheet(), await di.sheet()]).toMatchObject([
    { debilities: ['weak'] },
    { debilities: ['sick'], vulnerable: true },
  ]);
});

test('a Hack and Slash that waited on an Interrupt is rolled', async () => {
  const { sim, ed, fay } = await reopened();
  await sim.dice(5, 5, 7);
  await fay.choose('decline');
  await ed.choose('damage', 'expose');
  expect([await ed.sheet(), await fay.sheet()]).toMatchObject([{ vulnerable: true }, { hp: 13, vulnerable: true }]);
});

test("a house move's choice is answered", async () => {
  const { gil, hal } = await reopened();
  await gil.choose('sicken');
  expect(await hal.sheet()).toMatchObject({ debilities: ['sick'], vulnerable: false });
});
