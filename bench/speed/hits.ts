/** What is raced and weighed: whole hits, plain rolls and quiet polls, each request on a new connection as a simulator sends it. */
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { type BenchSim, type Device, Duel, newPlayer, SURE_TO_HIT } from './players.ts';
import { CLIENTS, type Contender } from './throughput.ts';
import { type Line, newConnections, Wire } from './wire.ts';

/** What a sim forgets within a month. */
const PRUNED = ['replies', 'lines'];

type Step = Contender['steps'][number];

export interface Weight {
  /** Bytes for one hit, by table, each with its indexes. */
  tables: Record<string, number>;
  stored: number;
  kept: number;
  written: number;
}

async function eachClient({ server }: BenchSim, make: (setUp: Wire) => Promise<Step>): Promise<Contender> {
  const setUp = new Wire(server.port);
  const steps: Contender['steps'] = [];
  while (steps.length < CLIENTS) steps.push(await make(setUp));
  setUp.close();
  return { server, steps };
}

/** Fewer than would fell a fighter. */
const HITS_BETWEEN_HEALINGS = 900;

/** Staff heal the fighters now and then, so that a fight lasts however fast the server is. */
function endless({ id, server }: BenchSim, fighters: Device[], hit: Step): Step {
  let count = 0;
  return async (line) => {
    await hit(line);
    if (++count % HITS_BETWEEN_HEALINGS > 0) return;
    for (const { character } of fighters)
      await server.api('PATCH', `/sims/${id}/characters/${character}`, { hp: 999, reason: 'To fight on' });
  };
}

/** Hack and Slash with its choice: in one request, or in two where the server has no `picks`. */
export const hits = (sim: BenchSim): Promise<Contender> =>
  eachClient(sim, async (setUp) => {
    const [ann, bo] = [await newPlayer(sim, setUp, SURE_TO_HIT), await newPlayer(sim, setUp, SURE_TO_HIT)];
    const duel = await new Duel(ann, bo).open(setUp);
    return endless(sim, [ann, bo], (line) => duel.hit(line, !sim.server.released));
  });

/** Gives the sim a game from the `opposed` template, and returns a sheet whose strikes land three times in four. */
export async function opposedSheet(sim: BenchSim): Promise<object> {
  const game = { id: 'opposed', name: 'Opposed', template: 'opposed', bars: { hp: { max: '999' } } };
  await sim.server.api('POST', `/sims/${sim.id}/games`, game);
  return { ruleset: game.id, stats: { attack: 5, defense: 0 } };
}

/** Two players of that game who strike in turn. */
export class Strikes {
  readonly #players: [mover: Device, other: Device];

  constructor(attacker: Device, defender: Device) {
    this.#players = [attacker, defender];
  }

  async open(line: Line): Promise<this> {
    const [attacker, defender] = this.#players;
    await attacker.send(line, { command: 'attack', target: defender.character });
    await defender.send(line, { command: 'ready' });
    await attacker.send(line, { command: 'start' });
    return this;
  }

  async move(line: Line): Promise<void> {
    this.#players.reverse();
    const [mover, other] = this.#players;
    await mover.send(line, { command: 'house-move', move: 'strike', target: other.character });
  }
}

/** The last release has no such game, and makes its hits. */
export async function strikes(sim: BenchSim): Promise<Contender> {
  if (sim.server.released) return hits(sim);
  const sheet = await opposedSheet(sim);
  return eachClient(sim, async (setUp) => {
    const [ann, bo] = [await newPlayer(sim, setUp, sheet), await newPlayer(sim, setUp, sheet)];
    const duel = await new Strikes(ann, bo).open(setUp);
    return endless(sim, [ann, bo], (line) => duel.move(line));
  });
}

/** Typed by someone who is in no fight. */
export const rolls = (sim: BenchSim): Promise<Contender> =>
  eachClient(sim, async (setUp) => {
    const hud = await newPlayer(sim, setUp);
    return async (line) => {
      const { say } = await hud.send(line, { command: 'roll-dice', notation: '2d6+1' });
      if (!say?.includes('2d6')) throw new Error(`Nothing was rolled: ${say}`);
    };
  });

/** Every one of these HUDs is in a fight, which is the dearer kind of poll. */
export const polls = (sim: BenchSim): Promise<Contender> =>
  eachClient(sim, async (setUp) => {
    const hud = await newPlayer(sim, setUp);
    await new Duel(hud, await newPlayer(sim, setUp)).open(setUp);
    return (line) => hud.send(line, { command: 'sync' });
  });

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
