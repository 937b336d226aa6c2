/** Steps a second from 32 clients. Each contender runs in short turns with the others, so that all meet the same machine. */
import type { Server } from './server.ts';
import { type Line, newConnections } from './wire.ts';

export const CLIENTS = 32;
const TURN_MS = 1000;
const TURNS = Number(process.env.TURNS ?? 7);
/** A move passes through much code, which V8 takes this long to optimize. */
const WARM_UP_MS = 1000 * Number(process.env.WARM_UP_SECONDS ?? 15);

export interface Contender {
  server: Server;
  /** One for each client: makes one request, or plays one whole hit. */
  steps: ((line: Line) => Promise<unknown>)[];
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

async function turn({ server, steps }: Contender, milliseconds = TURN_MS): Promise<Pace> {
  const used = await processorTime(server);
  const start = performance.now();
  let count = 0;
  await Promise.all(
    steps.map(async (step) => {
      for (; performance.now() - start < milliseconds; count++) await step(newConnections(server.port));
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
