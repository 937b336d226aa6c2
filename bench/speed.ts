/** `npm run bench [hits] [strikes] [rolls] [polls] [bytes] [journals] [growth] [features] [sparring] [old] [crowd]`: real signed play over HTTP, with every commit durable. */
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/hosts/node/sqlite-library.ts';
import { copyFights, populate, type Size } from './speed/ageing.ts';
import { crowdedServer, HUDS, SIMS } from './speed/crowd.ts';
import { features } from './speed/features.ts';
import { growth } from './speed/growth.ts';
import { hits, polls, rolls, strikes, type Weight, weigh } from './speed/hits.ts';
import { longJournals } from './speed/journals.ts';
import { lastRelease } from './speed/last-release.ts';
import { type BenchSim, foundSim, foundStockedSim } from './speed/players.ts';
import { type Server, startChild } from './speed/server.ts';
import { secondsFor } from './speed/sparring.ts';
import { type Contender, type Pace, race } from './speed/throughput.ts';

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

type Start = (data: string, checkout?: string, flags?: string[]) => Promise<Server>;

const SMALL: Size = { characters: 500, entries: 10_000, rules: 45 };
const TENFOLD: Size = { characters: 5000, entries: 100_000, rules: 450 };
const OLD: Size = { characters: 20_000, entries: 1_000_000, rules: 2 };
const HEAP_MEGABYTES = 256;
const MOST_GROWTH = 1.2;
/** For a program, and for copying the rules to the practice sim. The reply is ten times as long. */
const WHOLE_CATALOGS = /^GET \/(rules|catalog\/(house-moves|items))$/;
const HITS_A_FIGHT = Number(process.env.HITS_A_FIGHT ?? 200);
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2)} KB`;

async function weighHits(data: string, start: Start, checkout?: string): Promise<Weight> {
  const sim = await foundStockedSim(await start(data, checkout), 'bytes');
  const weight = await weigh(sim, fileOf(data, sim.id), await hits(sim), HITS_A_FIGHT);
  const tables = Object.entries(weight.tables).map(([table, bytes]) => `${table} ${kilobytes(bytes)}`);
  console.log(
    `A hit in ${checkout ? '0.2.0' : 'this build'}: ${tables.join(', ')}; ${kilobytes(weight.written)} written.`,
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

type Part = (data: string, start: Start) => Promise<void>;

/** This build, and the last release on the same libraries. */
async function rivals(
  data: string,
  start: Start,
  clients: (sim: BenchSim) => Promise<Contender>,
): Promise<Record<'now' | 'released', Contender>> {
  return {
    released: await clients(await foundStockedSim(await start(join(data, 'released'), lastRelease()), 'raced')),
    now: await clients(await foundStockedSim(await start(data), 'raced')),
  };
}

const timesTheRelease =
  (measure: string, clients: (sim: BenchSim) => Promise<Contender>, target: number): Part =>
  async (data, start) => {
    const { now, released } = await race(await rivals(data, start, clients));
    report(`${measure}, against 0.2.0`, against(now, released), `${target} or more`, ratio(now, released) >= target);
  };

const PARTS: Record<string, Part> = {
  hits: timesTheRelease('Whole hits', hits, 3),
  strikes: timesTheRelease('Strikes in the opposed template', strikes, 3),
  rolls: timesTheRelease('Plain rolls', rolls, 2.5),

  async polls(data, start) {
    const contenders = await rivals(data, start, polls);
    const watcher = openDatabase(fileOf(data, 'raced'), { readonly: true });
    const before = watcher.pragma('data_version', { simple: true });
    const { now, released } = await race(contenders);
    const wrote = watcher.pragma('data_version', { simple: true }) !== before;
    watcher.close();
    report('Polls with no news, against 0.2.0', against(now, released), 'no write', !wrote);
  },

  async bytes(data, start) {
    await weighHits(join(data, 'released'), start, lastRelease());
    const { stored, kept, written } = await weighHits(data, start);
    report('Stored for a hit', `${kilobytes(stored)}, and ${kilobytes(kept)} once pruned`, '1.5 KB', stored <= 1500);
    report('Written to disk for a hit', kilobytes(written), '15 KB', written <= 15_000);
  },

  async journals(data, start) {
    const limited = (): Promise<Server> => start(data, undefined, [`--max-old-space-size=${HEAP_MEGABYTES}`]);
    for await (const { name, took, held, worked } of longJournals(data, limited))
      report(
        `${name} took ${Math.round(took)} ms, and held another sim for`,
        `${Math.round(held)} ms (${Math.round(worked)} ms of processor time)`,
        '100 ms',
        held <= 100,
      );
    const file = fileOf(data, 'long');
    const megabytes = (statSync(file).size + statSync(`${file}-wal`).size) / 1e6;
    console.log(
      `The server lived, with a heap of ${HEAP_MEGABYTES} MB. The sim's files are ${Math.round(megabytes)} MB.`,
    );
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

  async features(data, start) {
    for await (const { name, small, large } of features(await foundStockedSim(await start(data), 'features')))
      console.log(`${name}: ${small.toFixed(2)} ms in a small game, and ${large.toFixed(2)} ms in one at its limits.`);
  },

  async sparring() {
    const seconds = secondsFor(1000);
    report('A thousand sparring duels', `${seconds.toFixed(1)} s`, '3 s', seconds <= 3);
  },

  async old(data, start) {
    const aged = await age(data, 'old', OLD, foundStockedSim);
    const server = await start(data);
    const { young, old } = await race({
      young: await hits(await foundStockedSim(server, 'young')),
      old: await hits({ ...aged, server }),
    });
    const measure = `Hits in a new sim, against one with ${OLD.entries.toLocaleString('en')} entries and ${OLD.characters.toLocaleString('en')} characters`;
    report(measure, against(young, old), `${MOST_GROWTH} or less`, ratio(young, old) <= MOST_GROWTH);
  },

  async crowd(data, start) {
    const { requests, p50, p99, megabytes } = await crowdedServer(await start(data));
    const figure = `p99 ${p99.toFixed(1)} ms (median ${p50.toFixed(1)} ms, ${requests} requests), at most ${Math.round(megabytes)} MB`;
    report(`${SIMS} sims of ${HUDS} HUDs`, figure, 'under 20 ms and 300 MB', p99 < 20 && megabytes < 300);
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
    await part(data, async (folder, checkout, flags) => {
      const server = await startChild(folder, checkout, flags);
      started.push(server);
      return server;
    });
  } finally {
    for (const server of started) await server.stop();
    rmSync(data, { recursive: true });
  }
}
