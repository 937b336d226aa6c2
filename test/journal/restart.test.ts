import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packOf } from '../mhirdrun/school.ts';
import { simOn, testServer } from '../support/sim.ts';

test("a record holds after a restart and an Undo, though a fighter's keys are then in another order", async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-restart-'));
  const sim = await simOn(await testServer({ data }));
  onTestFinished(async () => {
    await sim.server.host.close();
    rmSync(data, { recursive: true });
  });
  const move = { stat: null, cooldown: { turns: 2 }, gained: 'staff' };
  const brace = { ...move, name: 'Brace', kind: 'free', target: 'self', hit: { text: 'Braced.' } };
  const jab = { ...move, name: 'Jab', hit: { effects: [{ type: 'damage', dice: '1' }] } };
  await sim.must('POST', '/packs/import', packOf({ 'house-moves': { brace, jab } }));
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo', { moves: ['brace', 'jab'] })];
  await sim.dice(3, 4);
  await ann.do('attack', { target: bo.id });
  await ann.choose('guard');
  await bo.do('ready');
  await ann.do('start');
  // Bo gets a cooldown and then a last attack. Their schema has the two the other way round.
  await bo.do('house-move', { move: 'brace', target: bo.id });
  await bo.do('house-move', { move: 'jab', target: ann.id });

  await sim.server.host.close();
  sim.server = await testServer({ data, clock: sim.server.clock });
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/undo`, { reason: 'A slip' });
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Done' });
  const { problem, entries, replayed } = await sim.verify('fights', id);
  expect([problem, replayed]).toEqual([undefined, entries]);
});
