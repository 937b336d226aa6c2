/** Requests a second at 32 connections. Each contender runs in short turns with the others, so that all meet the same machine. */
import { type BenchSim, Device, Duel, newPlayer } from './players.ts';
import type { Server } from './server.ts';
import { Wire } from './wire.ts';

const CONNECTIONS = 32;
const TURN_MS = 1500;
const TURNS = 5;

export interface Contender {
  port: number;
  /** One for each connection: makes one request. */
  steps: ((wire: Wire) => Promise<unknown>)[];
}

async function eachConnection(
  port: number,
  make: (wire: Wire) => Promise<Contender['steps'][number]>,
): Promise<Contender> {
  const wire = new Wire(port);
  const steps: Contender['steps'] = [];
  while (steps.length < CONNECTIONS) steps.push(await make(wire));
  wire.close();
  return { port, steps };
}

/** The echo is sent the same signed requests, so the client's own cost is the same. */
export function echoes({ port }: Server): Promise<Contender> {
  const device = new Device('echo', { key: 'hud-0000000000000000', secret: 'none' });
  return eachConnection(port, async () => (wire) => device.send(wire, { command: 'hack-and-slash', target: 'char-1' }));
}

export function duels(sim: BenchSim): Promise<Contender> {
  return eachConnection(sim.server.port, async (setUp) => {
    const duel = await new Duel(await newPlayer(sim, setUp), await newPlayer(sim, setUp)).open(setUp);
    return (wire) => duel.move(wire);
  });
}

/** Every one of these HUDs is in a fight, which is the dearer kind of poll. */
export function polls(sim: BenchSim): Promise<Contender> {
  return eachConnection(sim.server.port, async (setUp) => {
    const hud = await newPlayer(sim, setUp);
    await new Duel(hud, await newPlayer(sim, setUp)).open(setUp);
    return (wire) => hud.send(wire, { command: 'sync' });
  });
}

async function turn({ port, steps }: Contender): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    steps.map(async (step) => {
      const wire = new Wire(port);
      for (; performance.now() - start < TURN_MS; count++) await step(wire);
      wire.close();
    }),
  );
  return (count * 1000) / (performance.now() - start);
}

/** Each contender's median, after two turns to warm up. */
export async function race<Name extends string>(contenders: Record<Name, Contender>): Promise<Record<Name, number>> {
  const entries = (Object.entries(contenders) as [Name, Contender][]).map(([name, contender]) => ({
    name,
    contender,
    rates: [] as number[],
  }));
  for (let round = -2; round < TURNS; round++) {
    for (const { contender, rates } of entries) {
      const rate = await turn(contender);
      if (round >= 0) rates.push(rate);
    }
  }
  return Object.fromEntries(
    entries.map(({ name, rates }) => [name, rates.sort((a, b) => a - b)[TURNS >> 1]]),
  ) as Record<Name, number>;
}
