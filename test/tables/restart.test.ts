import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { simOn, testServer } from '../support/sim.ts';

test('a table survives a restart, with the question that was waiting', async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-table-'));
  const sim = await simOn(await testServer({ data }));
  onTestFinished(async () => {
    await sim.server.host.close();
    rmSync(data, { recursive: true });
  });
  const gm = await sim.player('Gil', { ruleset: 'hope-and-fear' });
  const ann = await sim.player('Ann', { ruleset: 'hope-and-fear' });
  await gm.do('open-table');
  await ann.do('join-table', { table: (await sim.table()).id });
  await gm.do('tracker', { out: true });
  await sim.dice(2, 9);
  await ann.do('action-roll', { trait: 'agility' });

  await sim.server.host.close();
  sim.server = await testServer({ data, clock: sim.server.clock });
  await gm.choose('take-fear');
  expect(await sim.table()).toMatchObject({ fear: 1, tokens: 1, seated: [gm.id, ann.id] });
});
