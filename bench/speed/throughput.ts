/**
 * Requests a second at 32 connections. Each contender runs in short turns with the others, so that all meet the same
 * machine.
 */
import { type BenchSim, Device, Duel, newPlayer } from './players.ts';
import type { Server } from './server.ts';
import { type Line, newConnections, Wire } from './wire.ts';

export const CONNECTIONS = 32;
const TURN_MS = 1500;
const TURNS = 7;
/** A move passes through much code, which V8 takes this long to optimize. */
const WARM_UP_MS = 1000 * Number(process.env.WARM_UP_SECONDS ?? 25);

export interface Contender {
  server: Server;
  /** One for each connection: makes one request, or plays one whole hit. */
  steps: ((line: Line) => Promise<unknown>)[];
  keptAlive: boolean;
}

async function eachConnection(
  server: Server,
  make: (wire: Wire) => Promise<Contender['steps'][number]>,
): Promise<Contender> {
  const wire = new Wire(server.port);
  const steps: Contender['steps'] = [];
  while (steps.length < CONNECTIONS) steps.push(await make(wire));
  wire.close();
  return { server, steps, keptAlive: true };
}

/** The echo is sent the same signed requests, so the client's own cost is the same. */
export function echoes(server: Server): Promise<Contender> {
  const device = new Device('echo', { key: 'hud-0000000000000000', secret: 'none' });
  return eachConnection(
    server,
    async () => (wire) => device.send(wire, { command: 'hack-and-slash', target: 'char-1' }),
  );
}

export function duels(sim: BenchSim): Promise<Contender> {
  return eachConnection(sim.server, async (setUp) => {
    const duel = await new Duel(await newPlayer(sim, setUp), await newPlayer(sim, setUp)).open(setUp);
    return (wire) => duel.move(wire);
  });
}

/** Every one of these HUDs is in a fight, which is the dearer kind of poll. */
export function polls(sim: BenchSim): Promise<Contender> {
  return eachConnection(sim.server, async (setUp) => {
    const hud = await newPlayer(sim, setUp);
    await new Duel(hud, await newPlayer(sim, setUp)).open(setUp);
    return (wire) => hud.send(wire, { command: 'sync' });
  });
}

export interface Pace {
  perSecond: number;
  /** The server's processor time for one step, in all its threads. */
  milliseconds: number;
}

async function processorTime(server: Server): Promise<number> {
  const { userCPUTime, systemCPUTime } = await server.usage();
  return (userCPUTime + systemCPUTime) / 1000;
}

async function turn({ server, steps, keptAlive }: Contender, milliseconds = TURN_MS): Promise<Pace> {
  const used = await processorTime(server);
  const start = performance.now();
  let count = 0;
  await Promise.all(
    steps.map(async (step) => {
      const wire = keptAlive ? new Wire(server.port) : undefined;
      for (; performance.now() - start < milliseconds; count++) await step(wire ?? newConnections(server.port));
      wire?.close();
    }),
  );
  const perSecond = (count * 1000) / (performance.now() - start);
  return { perSecond, milliseconds: ((await processorTime(server)) - used) / count };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Each contender's medians, once all are warm. */
export async function race<Name extends string>(contenders: Record<Name, Contender>): Promise<Record<Name, Pace>> {
  const entries = (Object.entries(contenders) as [Name, Contender][]).map(([name, contender]) => ({
    name,
    contender,
    turns: [] as Pace[],
  }));
  for (const { contender } of entries) await turn(contender, WARM_UP_MS);
  for (let round = 0; round < TURNS; round++) {
    for (const { contender, turns } of entries) turns.push(await turn(contender));
  }
  const medians = (turns: Pace[]): Pace => ({
    perSecond: median(turns.map(({ perSecond }) => perSecond)),
    milliseconds: median(turns.map(({ milliseconds }) => milliseconds)),
  });
  return Object.fromEntries(entries.map(({ name, turns }) => [name, medians(turns)])) as Record<Name, Pace>;
}
