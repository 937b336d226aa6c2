/** What a whole hit costs: Hack and Slash and its choice, each on a new connection as a simulator sends them. */
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { type BenchSim, Duel, newPlayer } from './players.ts';
import { CONNECTIONS, type Contender } from './throughput.ts';
import { newConnections, Wire } from './wire.ts';

/** So strong that every roll is a strong hit. */
const SURE_TO_HIT = { str: 9 };
/** What a sim forgets within a month. */
const PRUNED = ['replies', 'lines'];

export interface Weight {
  /** Bytes for one hit, by table, each with its indexes. */
  tables: Record<string, number>;
  stored: number;
  kept: number;
  written: number;
}

export async function hits(sim: BenchSim): Promise<Contender> {
  const { server } = sim;
  const setUp = new Wire(server.port);
  const steps: Contender['steps'] = [];
  while (steps.length < CONNECTIONS) {
    const duel = new Duel(await newPlayer(sim, setUp, SURE_TO_HIT), await newPlayer(sim, setUp, SURE_TO_HIT));
    await duel.open(setUp);
    steps.push((line) => duel.hit(line));
  }
  setUp.close();
  return { server, steps, keptAlive: false };
}

function bytesByTable(file: string): Map<string, number> {
  const database = openDatabase(file, { readonly: true });
  const sizes = 'SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY tbl_name';
  const rows = database.prepare(sizes).raw().all() as [string, number][];
  database.close();
  return new Map(rows);
}

/** Plays `each` hits in every fight. What is stored is counted in whole pages, so it includes their unused space. */
export async function weigh({ server }: BenchSim, file: string, { steps }: Contender, each: number): Promise<Weight> {
  const play = (count: number): Promise<unknown> =>
    Promise.all(
      steps.map(async (step) => {
        for (let hit = 0; hit < count; hit++) await step(newConnections(server.port));
      }),
    );
  await play(2);
  const before = { tables: bytesByTable(file), written: server.bytesWritten() };
  await play(each);
  const count = each * steps.length;
  const grown = [...bytesByTable(file)]
    .map(([table, bytes]) => [table, (bytes - (before.tables.get(table) ?? 0)) / count] as const)
    .filter(([, bytes]) => bytes >= 1);
  const total = (tables: typeof grown): number => tables.reduce((sum, [, bytes]) => sum + bytes, 0);
  return {
    tables: Object.fromEntries(grown),
    stored: total(grown),
    kept: total(grown.filter(([table]) => !PRUNED.includes(table))),
    written: (server.bytesWritten() - before.written) / count,
  };
}
