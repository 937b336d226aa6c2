/**
 * `npm run bench [hits] [bytes] [moves] [polls] [old] [crowd]`: real signed play over HTTP, with every commit durable.
 * `FIRST_RELEASE` names a built checkout of 0.1.0, which `hits` and `bytes` then measure in the same run.
 */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/hosts/node/sqlite-library.ts';
import { CHARACTERS, copyFights, ENTRIES, populate } from './speed/ageing.ts';
import { crowdedServer, HUDS, SIMS } from './speed/crowd.ts';
import { hits, type Weight, weigh } from './speed/hits.ts';
import { foundSim } from './speed/players.ts';
import { type Server, startChild } from './speed/server.ts';
import { duels, echoes, polls, race } from './speed/throughput.ts';

const perSecond = (rate: number): string => `${Math.round(rate)}/s`;
const fileOf = (data: string, sim: string): string => join(data, 'sims', `${sim}.sqlite`);

function report(measure: string, figure: string, target: string, met: boolean): void {
  console.log(`${measure}: ${figure}. Target: ${target}, ${met ? 'met' : 'NOT MET'}.`);
}

/**
 * A server backs up when it starts, unless today's is there. With gigabytes to compress, that would be measured too.
 */
function skipBackup(data: string, sim: string): void {
  const folder = join(data, 'backups', new Date().toISOString().slice(0, 10));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${sim}.ndjson.gz`), '');
}

type Start = (data?: string, checkout?: string) => Promise<Server>;

const { FIRST_RELEASE } = process.env;
const HITS_A_FIGHT = Number(process.env.HITS_A_FIGHT ?? 200);
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2)} KB`;

async function weighHits(data: string, start: Start, checkout?: string): Promise<Weight> {
  const sim = await foundSim(await start(data, checkout), 'bytes');
  const weight = await weigh(sim, fileOf(data, sim.id), await hits(sim), HITS_A_FIGHT);
  const tables = Object.entries(weight.tables).map(([table, bytes]) => `${table} ${kilobytes(bytes)}`);
  console.log(
    `A hit in ${checkout ? 'the first release' : 'this build'}: ${tables.join(', ')}; ${kilobytes(weight.written)} written.`,
  );
  return weight;
}

const PARTS: Record<string, (data: string, start: Start) => Promise<void>> = {
  async hits(data, start) {
    const ours = await hits(await foundSim(await start(data), 'hits'));
    const measure = 'Whole hits at 32 new connections';
    if (!FIRST_RELEASE) return console.log(`${measure}: ${perSecond((await race({ ours })).ours)}.`);
    const theirs = await hits(await foundSim(await start(join(data, 'first'), FIRST_RELEASE), 'hits'));
    const { now, first } = await race({ now: ours, first: theirs });
    const figure = `${(now / first).toFixed(2)} (${perSecond(now)} to ${perSecond(first)})`;
    report(`${measure}, against the first release`, figure, '2 or more', now / first >= 2);
  },

  async bytes(data, start) {
    const first = FIRST_RELEASE ? await weighHits(join(data, 'first'), start, FIRST_RELEASE) : { stored: 11_400 };
    const { stored, kept, written } = await weighHits(data, start);
    const third = first.stored / 3;
    report('A hit leaves', kilobytes(stored), `${kilobytes(third)}, a third of the first release's`, stored <= third);
    report('Once replies and lines are pruned', kilobytes(kept), '1.5 KB', kept <= 1500);
    report('Written to disk for a hit', kilobytes(written), '45 KB', written <= 45_000);
  },

  async moves(data, start) {
    const { echo, moves } = await race({
      echo: await echoes(await start()),
      moves: await duels(await foundSim(await start(data), 'moves')),
    });
    report(
      'Moves against a bare Hono echo',
      `${(moves / echo).toFixed(2)} (${perSecond(moves)} to ${perSecond(echo)})`,
      '0.25 or more',
      moves / echo >= 0.25,
    );
  },

  async polls(data, start) {
    const contenders = {
      echo: await echoes(await start()),
      quiet: await polls(await foundSim(await start(data), 'polls')),
    };
    const watcher = openDatabase(fileOf(data, 'polls'), { readonly: true });
    const before = watcher.pragma('data_version', { simple: true });
    const { echo, quiet } = await race(contenders);
    const wrote = watcher.pragma('data_version', { simple: true }) !== before;
    watcher.close();
    const figure = `${(quiet / echo).toFixed(2)} (${perSecond(quiet)} to ${perSecond(echo)}), ${wrote ? 'with writes' : 'no write'}`;
    report('Polls with no news against that echo', figure, '0.5 or more, and no write', quiet / echo >= 0.5 && !wrote);
  },

  async old(data, start) {
    const first = await startChild(data);
    const aged = await foundSim(first, 'old');
    await populate(aged);
    await first.stop();
    copyFights(fileOf(data, 'old'));
    skipBackup(data, 'old');
    const server = await start(data);
    const { young, old } = await race({
      young: await duels(await foundSim(server, 'young')),
      old: await duels({ ...aged, server }),
    });
    const measure = `A move's cost with ${ENTRIES.toLocaleString('en')} entries and ${CHARACTERS.toLocaleString('en')} characters, against a new sim`;
    report(
      measure,
      `${(young / old).toFixed(2)} (${perSecond(old)} to ${perSecond(young)})`,
      '1.2 or less',
      young / old <= 1.2,
    );
  },

  async crowd(data, start) {
    const { requests, p50, p99, megabytes } = await crowdedServer(await start(data));
    const figure = `p99 ${p99.toFixed(1)} ms (median ${p50.toFixed(1)} ms, ${requests} requests), at most ${Math.round(megabytes)} MB`;
    report(`${SIMS} sims of ${HUDS} HUDs`, figure, 'under 50 ms and 300 MB', p99 < 50 && megabytes < 300);
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of asked) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". There are: ${Object.keys(PARTS).join(', ')}`);
  const data = mkdtempSync(join(tmpdir(), 'obelisk-bench-'));
  const started: Server[] = [];
  try {
    await part(data, async (folder, checkout) => {
      const server = await startChild(folder, checkout);
      started.push(server);
      return server;
    });
  } finally {
    for (const server of started) await server.stop();
    rmSync(data, { recursive: true });
  }
}
