/** Journals at their limits, and how long the work on them keeps another sim's HUD waiting. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { JOURNAL_LIMITS } from '../../src/store/scenes.ts';
import { type BenchSim, type Device, Duel, enroll, foundSim, newPlayer } from './players.ts';
import { type Server, startChild } from './server.ts';
import { type Line, newConnections } from './wire.ts';

/** Entries short of the limit, which real play then reaches. */
const ROOM_LEFT = 20;
/** Each is a scene, and those are most of what an export reads at one moment. */
const PLAIN_ROLLS = 100_000;

export interface Held {
  name: string;
  took: number;
  /** The longest that a poll to the other sim waited meanwhile, in milliseconds. */
  held: number;
  /** The most that the server's thread ran during one poll. Unlike `held`, it hardly depends on what else the machine does. */
  worked: number;
}

/** A GM rewrites an adversary that has all the features it may. Returns the GM. */
async function rewriteAdversary(sim: BenchSim, line: Line): Promise<Device> {
  const gm = await enroll(sim, line, 'hud');
  await sim.server.api('POST', `/sims/${sim.id}/characters`, {
    avatar: gm.owner,
    name: 'Gem',
    ruleset: 'hope-and-fear',
  });
  const feature = (n: number, time: number): object => ({
    name: `Feature ${n}`,
    text: `${time} `.padEnd(500, 'x'),
    fear: 0,
  });
  await gm.send(line, { command: 'open-table' });
  const features = Array.from({ length: 9 }, (_, n) => feature(n, 0));
  await gm.send(line, { command: 'write-adversary', name: 'Ogre', features });
  for (let time = 1; time <= 4; time++)
    await gm.send(line, { command: 'add-feature', threat: 'Ogre', ...feature(0, time) });
  return gm;
}

/** With the server stopped. Copies would not verify, but they take as long to read as real entries. */
function lengthen(file: string): void {
  const database = openDatabase(file);
  const copies = 'WITH RECURSIVE copies(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM copies WHERE k < ?)';
  const last = 'SELECT n, seq, bytes, length(json) AS each FROM scenes JOIN entries USING (seq) WHERE scene = n';
  for (const { n, seq, bytes, each } of database.prepare(last).all() as Record<
    'n' | 'seq' | 'bytes' | 'each',
    number
  >[]) {
    const count = Math.min(JOURNAL_LIMITS.entries - seq, Math.floor((JOURNAL_LIMITS.bytes - bytes) / each)) - ROOM_LEFT;
    const copy = `${copies} INSERT INTO entries SELECT scene, seq + k, json FROM copies, entries WHERE scene = ? AND seq = ?`;
    database.prepare(copy).run(count, n, seq);
    database.prepare('UPDATE scenes SET seq = seq + ?, bytes = bytes + ? WHERE n = ?').run(count, count * each, n);
  }
  const asides = `${copies} INSERT INTO scenes (n, id, ruleset, kind, over, openedAt, movedAt, seq, head, seeds, counter, data)
    SELECT k + 2, 'scene-' || (k + 2), ruleset, 'aside', 1, 0, 0, 0, head, seeds, 0, '{}' FROM copies, scenes WHERE n = 1`;
  database.prepare(asides).run(PLAIN_ROLLS);
  database.close();
}

/** The sim `long` has a fight in which two friends only pass, and a table where an adversary is rewritten. */
export async function* longJournals(data: string, start: () => Promise<Server>): AsyncGenerator<Held> {
  const first = await startChild(data);
  const [sim, other] = [await foundSim(first, 'long'), await foundSim(first, 'other')];
  await first.api('PATCH', '/sims/long/settings', { games: ['mhirdrun', 'hope-and-fear'] });
  const setUp = newConnections(first.port);
  const [bystander, ann, bo] = [
    await newPlayer(other, setUp),
    await newPlayer(sim, setUp),
    await newPlayer(sim, setUp),
  ];
  await new Duel(ann, bo).open(setUp);
  for (const friend of [bo, ann]) await friend.send(setUp, { command: 'pass' });
  const gm = await rewriteAdversary(sim, setUp);
  await first.stop();
  lengthen(join(data, 'sims', 'long.sqlite'));
  rmSync(join(data, 'backups'), { recursive: true, force: true });

  const server = await start();
  const line = newConnections(server.port);
  // So that loading the server's own code is not counted.
  await bystander.send(line, { command: 'sync' });
  const staff = (method: string, path: string, body?: object): Promise<unknown> =>
    server.api(method, `/sims/long${path}`, body);
  const download = async (path: string, authorization = server.authorization): Promise<void> => {
    const response = await fetch(`http://127.0.0.1:${server.port}/api/sims/long${path}`, {
      headers: { authorization },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    await response.body?.pipeTo(new WritableStream());
  };
  const proof = async (): Promise<void> => {
    const { url } = (await staff('POST', '/fights/scene-1/proof')) as { url: string };
    await download('/proof', `Bearer ${url.split('/').at(-1)}`);
  };
  const reason = 'It went on too long';
  const acts: Record<string, () => Promise<unknown>> = {
    async 'The daily backup'() {
      const backup = join(data, 'backups', new Date().toISOString().slice(0, 10), 'long.ndjson.gz');
      while (!existsSync(backup)) await sleep(50);
    },
    async 'Passing until the fight is full'() {
      for (let turn = 0, said = ''; !said.includes('journal is full'); turn++)
        said = (await (turn % 2 ? ann : bo).send(line, { command: 'pass' })).say ?? '';
    },
    async '40 Undos at the table'() {
      for (let undo = 0; undo < 40; undo++) await line.send(gm.request({ command: 'undo' }));
    },
    "The table's commands": () => download('/tables/scene-2/commands'),
    "500 entries of the table's log": () => download('/tables/scene-2/log?limit=500'),
    'Voiding the table': () => staff('POST', '/tables/scene-2/commands', { command: 'void', reason }),
    "The table's record": () => download('/tables/scene-2/record'),
    "The fight's record": () => download('/fights/scene-1/record'),
    "The fight's proof, for three readers": () => Promise.all([proof(), proof(), proof()]),
    'Voiding the fight': () => staff('POST', '/fights/scene-1/commands', { command: 'void', reason }),
    "The sim's export": () => download('/export'),
  };
  for (const [name, act] of Object.entries(acts)) {
    const start = performance.now();
    let [took, held, worked] = [0, 0, 0];
    const acting = act().finally(() => {
      took = performance.now() - start;
    });
    const polling = async (): Promise<void> => {
      for (; took === 0; await sleep(2)) {
        const [sent, ran] = [performance.now(), server.threadTime()];
        await bystander.send(line, { command: 'sync' });
        held = Math.max(held, performance.now() - sent);
        worked = Math.max(worked, server.threadTime() - ran);
      }
    };
    await Promise.all([acting, polling()]);
    yield { name, took, held, worked };
  }
}
