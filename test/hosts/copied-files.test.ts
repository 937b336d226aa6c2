/** A sim's file that is copied by hand, and a server that stops at a bad moment. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPlayer } from '../../src/sim/people/players.ts';
import { erasePerson } from '../../src/sim/staff/erase.ts';
import { unitOfWork } from '../../src/sim/unit/unit-of-work.ts';
import { simOn, testServer } from '../support/sim.ts';
import { duelIn, scratch } from './hosts.ts';

async function startAgain(sim, data) {
  sim.server = await testServer({ data, clock: sim.server.clock });
  await sim.sync();
}

const seedsOf = (sim) =>
  JSON.parse(sim.server.host.sim(sim.id).sql.all('SELECT seeds FROM scenes WHERE over = 0')[0].seeds);

test.each(['the whole folder is put back', 'the file is carried to a new folder'])(
  'a published seed rolls no more when %s',
  async (how) => {
    const [data, saved] = [scratch(), scratch()];
    const sim = await simOn(await testServer({ data }));
    const { ann } = await duelIn(sim);
    const seeds = seedsOf(sim);
    sim.server.host.close();
    cpSync(data, saved, { recursive: true, preserveTimestamps: true });
    await startAgain(sim, data);
    expect(seedsOf(sim)).toEqual(seeds);
    await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Time' });
    sim.server.host.close();

    const [folder, part] = how.includes('whole') ? [data, ''] : [scratch(), 'sims'];
    cpSync(join(saved, part), join(folder, part), { recursive: true, preserveTimestamps: true });
    await startAgain(sim, folder);
    expect(seeds).not.toContain(seedsOf(sim).at(-1));
    expect(ann.told.at(-1)).toContain('the dice are sealed anew');
    sim.server.host.close();
  },
);

test('an erasure that was cut short by a crash is finished at the next start', async () => {
  const data = scratch();
  const sim = await simOn(await testServer({ data }));
  const ann = await sim.player('Zephyrine');
  const { sql } = sim.server.host.sim('test');
  // Deleted rows, which only a rewriting of the file clears.
  sql.run("INSERT INTO lines (recipient, mode, text, at) VALUES (?, 'tell', ?, 0)", [
    ann.avatar,
    'Zephyrine '.repeat(9000),
  ]);
  unitOfWork(sim.server.host.sim('test'), {
    prepare: (work) => erasePerson(work, findPlayer(work, ann.avatar)),
    run: () => ({ status: 200, body: '' }),
  });
  sim.server.host.close();

  const left = () => readFileSync(join(data, 'sims', 'test.sqlite')).includes('Zephyrine');
  expect(left()).toBe(true);
  const again = await testServer({ data });
  await expect.poll(() => again.host.sim('test').meta('erasing'), { timeout: 20_000 }).toBe(0);
  expect(left()).toBe(false);
  again.host.close();
});
