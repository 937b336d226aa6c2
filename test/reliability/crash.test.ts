/** `KILLS=100 FILLS=20 npm run test:crash` runs these at length. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { audit } from './crash/audit.ts';
import { startLoad } from './crash/load.ts';
import { PatientLink } from './crash/patient-link.ts';
import { smallDisk } from './crash/small-disk.ts';
import { ServerProcess } from './server-process.ts';
import { Whim } from './whim.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const FILLS = Number(process.env.FILLS ?? 2);

let server;
let link;
let disk;

beforeEach(() => {
  server = new ServerProcess(mkdtempSync(join(tmpdir(), 'obelisk-crash-')));
  link = new PatientLink(server);
});

afterEach(async () => {
  await Promise.all([link.hold(), server.kill()]);
  disk?.remove();
  rmSync(server.data, { recursive: true });
});

const answered = () => link.moves.filter(({ reply }) => reply);

async function until(load, holds) {
  while (!holds()) {
    load.check();
    expect(server.child.exitCode, server.log).toBe(null);
    await sleep(2);
  }
}

async function playOn(load, moves) {
  const goal = answered().length + moves;
  await until(load, () => answered().length >= goal);
}

/** An audit can take so long that the server closes the idle connections, which shows only as each is next used. */
async function reach(request) {
  for (;;) {
    expect(server.child.exitCode, server.log).toBe(null);
    const response = await server.fetch(request.clone()).catch(() => sleep(15));
    if (response) return response;
  }
}

/** As when it was the reply that was lost. */
async function resendAnswered() {
  for (const { request, reply } of answered().slice(-8)) expect(await (await reach(request)).text()).toBe(reply.text);
}

/** Ends every fight, so that the last audit replays each from its record. */
async function finish(load) {
  await load.stop();
  for (const { id } of (await load.sim.get('/fights')).items)
    await load.sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
  await server.kill();
  expect(audit(server.data, link.moves).unanswered).toBe(0);
}

test('a server that is killed loses no answered move, and doubles none', {
  timeout: 180_000 * (1 + KILLS),
}, async () => {
  await server.start();
  const load = await startLoad(link);
  const whim = new Whim(Number(process.env.SEED ?? 1));
  const caught = { unanswered: 0, keptUnanswered: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    await playOn(load, whim.between(1, 60));
    await sleep(whim.between(0, 20));
    await Promise.all([server.kill(), link.hold()]);
    for (const [name, count] of Object.entries(audit(server.data, link.moves))) caught[name] += count;
    await server.start();
    await resendAnswered();
    link.resume();
  }
  await finish(load);
  expect(link.failures, server.log).toBe(0);
  if (process.env.KILLS) console.log({ kills: KILLS, moves: link.moves.length, ...caught });
});

test('a full disk loses no answered move, and play goes on once there is room', {
  timeout: 180_000 * (1 + FILLS),
}, async ({ skip }) => {
  disk = smallDisk(server);
  if (!disk) skip('This system can neither mount a tmpfs nor limit the size of files');
  await server.start();
  const load = await startLoad(link);
  for (let fill = 1; fill <= FILLS; fill++) {
    await playOn(load, 20);
    disk.fill();
    const failures = link.failures;
    await until(load, () => link.failures >= failures + 40);
    expect((await reach(new Request(`${server.url}/healthz`))).status).toBe(200);
    // Every other time, the host's answer to a full disk is to kill the server.
    const killed = fill % 2 === 0;
    await Promise.all([link.hold(), killed && server.kill()]);
    audit(server.data, link.moves);
    disk.empty();
    if (killed) await server.start();
    await resendAnswered();
    link.resume();
  }
  await playOn(load, 20);
  await finish(load);
  if (process.env.FILLS)
    console.log({ disk: disk.kind, fills: FILLS, moves: link.moves.length, failedRequests: link.failures });
});
