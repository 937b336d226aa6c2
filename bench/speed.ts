/** `npm run bench [hits] [bytes] [moves] [polls] [growth] [old] [crowd]`: real signed play over HTTP, with every commit durable. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/hosts/node/sqlite-library.ts';
import { copyFights, populate, type Size } from './speed/ageing.ts';
import { crowdedServer, HUDS, SIMS } from './speed/crowd.ts';
import { firstRelease } from './speed/first-release.ts';
import { growth } from './speed/growth.ts';
import { hits, type Weight, weigh } from './speed/hits.ts';
import { type BenchSim, foundSim, foundStockedSim } from './speed/players.ts';
import { type Server, startChild } from './speed/server.ts';
import { duels, echoes, type Pace, polls, race } from './speed/throughput.ts';

const shown = ({ perSecond, milliseconds }: Pace): string =>
  `${Math.round(perSecond)}/s at ${milliseconds.toFixed(2)} ms of processor time`;
const ratio = (one: Pace, other: Pace): number => one.perSecond / other.perSecond;
const against = (one: Pace, other: Pace): string =>
  `${ratio(one, other).toFixed(2)} (${shown(one)}, to ${shown(other)})`;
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

const SMALL: Size = { characters: 500, entries: 10_000, rules: 45 };
const TENFOLD: Size = { characters: 5000, entries: 100_000, rules: 450 };
const OLD: Size = { characters: 20_000, entries: 1_000_000, rules: 0 };
const MOST_GROWTH = 1.2;
/** For a program, and for copying the rules to the practice sim. The reply is ten times as long. */
const WHOLE_CATALOGS = /^GET \/(rules|catalog\/(house-moves|items))$/;
const HITS_A_FIGHT = Number(process.env.HITS_A_FIGHT ?? 200);
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2)} KB`;

async function weighHits(data: string, start: Start, checkout?: string): Promise<Weight> {
  const sim = await (checkout ? foundSim : foundStockedSim)(await start(data, checkout), 'bytes');
  const weight = await weigh(sim, fileOf(data, sim.id), await hits(sim), HITS_A_FIGHT);
  const tables = Object.entries(weight.tables).map(([table, bytes]) => `${table} ${kilobytes(bytes)}`);
  console.log(
    `A hit in ${checkout ? 'the first release' : 'this build'}: ${tables.join(', ')}; ${kilobytes(weight.written)} written.`,
  );
  return weight;
}

/** Leaves the sim in `data`, for the next server that starts there. */
async function age(data: string, id: string, size: Size, found = foundSim): Promise<Omit<BenchSim, 'server'>> {
  const server = await startChild(data);
  const sim = await found(server, id);
  await populate(sim, size).finally(() => server.stop());
  copyFights(fileOf(data, id), size);
  skipBackup(data, id);
  return sim;
}

const PARTS: Record<string, (data: string, start: Start) => Promise<void>> = {
  async hits(data, start) {
    const { now, first } = await race({
      first: await hits(await foundSim(await start(join(data, 'first'), firstRelease()), 'hits')),
      now: await hits(await foundStockedSim(await start(data), 'hits')),
    });
    report(
      'Whole hits at 32 new connections, against the first release',
      against(now, first),
      '2 or more',
      ratio(now, first) >= 2,
    );
  },

  async bytes(data, start) {
    const first = await weighHits(join(data, 'first'), start, firstRelease());
    const { stored, kept, written } = await weighHits(data, start);
    const third = first.stored / 3;
    report('A hit leaves', kilobytes(stored), `${kilobytes(third)}, a third of the first release's`, stored <= third);
    report('Once replies and lines are pruned', kilobytes(kept), '1.5 KB', kept <= 1500);
    report('Written to disk for a hit', kilobytes(written), '45 KB', written <= 45_000);
  },

  async moves(data, start) {
    const { echo, first, moves } = await race({
      echo: await echoes(await start()),
      first: await duels(await foundSim(await start(join(data, 'first'), firstRelease()), 'moves')),
      moves: await duels(await foundStockedSim(await start(data), 'moves')),
    });
    report('Moves against a bare Hono echo', against(moves, echo), '0.16 or more', ratio(moves, echo) >= 0.16);
    console.log(`The first release's moves against that echo: ${against(first, echo)}.`);
  },

  async polls(data, start) {
    const contenders = {
      echo: await echoes(await start()),
      first: await polls(await foundSim(await start(join(data, 'first'), firstRelease()), 'polls')),
      quiet: await polls(await foundStockedSim(await start(data), 'polls')),
    };
    const watcher = openDatabase(fileOf(data, 'polls'), { readonly: true });
    const before = watcher.pragma('data_version', { simple: true });
    const { echo, first, quiet } = await race(contenders);
    const wrote = watcher.pragma('data_version', { simple: true }) !== before;
    watcher.close();
    const figure = `${against(quiet, echo)}, ${wrote ? 'with writes' : 'no write'}`;
    report(
      'Polls with no news against that echo',
      figure,
      '0.5 or more, and no write',
      ratio(quiet, echo) >= 0.5 && !wrote,
    );
    console.log(`The first release's polls against that echo: ${against(first, echo)}.`);
  },

  async growth(data, start) {
    const sims = { small: await age(data, 'small', SMALL), large: await age(data, 'large', TENFOLD) };
    const server = await start(data);
    for await (const { name, small, large } of growth({ ...sims.small, server }, { ...sims.large, server })) {
      const figure = `${(large / small).toFixed(2)} (${large.toFixed(2)} ms to ${small.toFixed(2)})`;
      const measure = `In a sim ten times the size, ${name}`;
      if (WHOLE_CATALOGS.test(name)) console.log(`${measure}: ${figure}. No target: no page loads it.`);
      else report(measure, figure, `${MOST_GROWTH} or less`, large / small <= MOST_GROWTH);
    }
  },

  async old(data, start) {
    const aged = await age(data, 'old', OLD, foundStockedSim);
    const server = await start(data);
    const { young, old } = await race({
      young: await duels(await foundStockedSim(server, 'young')),
      old: await duels({ ...aged, server }),
    });
    const measure = `Moves in a new sim, against one with ${OLD.entries.toLocaleString('en')} entries and ${OLD.characters.toLocaleString('en')} characters`;
    report(measure, against(young, old), `${MOST_GROWTH} or less`, ratio(young, old) <= MOST_GROWTH);
  },

  async crowd(data, start) {
    const { requests, p50, p99, megabytes } = await crowdedServer(await start(data));
    const figure = `p99 ${p99.toFixed(1)} ms (median ${p50.toFixed(1)} ms, ${requests} requests), at most ${Math.round(megabytes)} MB`;
    report(`${SIMS} sims of ${HUDS} HUDs`, figure, 'under 50 ms and 300 MB', p99 < 50 && megabytes < 300);
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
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
