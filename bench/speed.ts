/** `npm run bench [moves] [polls] [old] [crowd]`: real signed play over HTTP, with every commit durable. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/hosts/node/sqlite-library.ts';
import { CHARACTERS, copyFights, ENTRIES, populate } from './speed/ageing.ts';
import { crowdedServer, HUDS, SIMS } from './speed/crowd.ts';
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

type Start = (data?: string) => Promise<Server>;

const PARTS: Record<string, (data: string, start: Start) => Promise<void>> = {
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
    await part(data, async (folder) => {
      const server = await startChild(folder);
      started.push(server);
      return server;
    });
  } finally {
    for (const server of started) await server.stop();
    rmSync(data, { recursive: true });
  }
}
