/** 100 sims of 40 HUDs, with a giver, a fight and a Stone in each. Every object calls when it is poked, and as its last reply said. */
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { opposedSheet, Strikes } from './hits.ts';
import { type BenchSim, Device, Duel, enroll, foundStockedSim, newPlayer } from './players.ts';
import type { Server } from './server.ts';
import { type Line, newConnections, Wire } from './wire.ts';

export const SIMS = 100;
export const HUDS = 40;
/** Every HUD polls within three. Half an hour makes a soak. */
const MINUTES = Number(process.env.MINUTES ?? 3);
/** A move comes at sixty times the pace of people who write posts. */
const SECONDS = { move: 10, roll: 30 };
const MOVES_A_FIGHT = 30;
const OWN_GAME_IN = 5;

/** Something that is done over and over, and the seconds between. */
type Habit = [seconds: () => number, act: () => Promise<unknown>];

async function endFight({ id, server }: BenchSim, fighters: Device[]): Promise<void> {
  const { items } = await server.api<{ items: { id: string }[] }>('GET', `/sims/${id}/fights?limit=1`);
  await server.api('POST', `/sims/${id}/fights/${items[0]?.id}/commands`, { command: 'end', reason: 'Time is up' });
  for (const { character } of fighters)
    await server.api('PATCH', `/sims/${id}/characters/${character}`, { hp: 999, reason: 'To fight again' });
}

/** Passes each reply's pokes on, as the object that got it would. */
function poking(line: Line, devices: Device[]): Line {
  const poked: Line = {
    async send(request) {
      const answer = await line.send(request);
      const pokes = (JSON.parse(answer.body) as { poke?: string }).poke ?? '';
      for (const device of devices) if (pokes.includes(device.pokedAs)) await device.send(poked, { command: 'sync' });
      return answer;
    },
  };
  return poked;
}

async function gather(server: Server, n: number, timed: Line): Promise<Habit[]> {
  const sim = await foundStockedSim(server, `sim-${n}`);
  const sheet = n % OWN_GAME_IN === 0 ? await opposedSheet(sim) : undefined;
  const wire = new Wire(server.port);
  const players: Device[] = [];
  while (players.length < HUDS) players.push(await newPlayer(sim, wire, sheet));
  const [ann, bo, ...others] = players as [Device, Device, ...Device[]];
  // The fighters poll on copies of themselves, so that a poll cannot take the prompt that a move is waiting for.
  const pollers = [await enroll(sim, wire, 'hud', ann.owner), await enroll(sim, wire, 'hud', bo.owner), ...others];
  const stone = await enroll(sim, wire, 'stone', ann.owner);
  const giver = new Device(sim.id, sim.enrollKey);
  const seen = players.map(({ owner }, at) => `${owner} ${1280 + at * 5} 645 222`).join('\n');
  const report = (line: Line): Promise<unknown> => giver.send(line, { seen }, 'report');
  const begin = async (line: Line): Promise<Duel | Strikes> => {
    const opened = await (sheet ? new Strikes(ann, bo) : new Duel(ann, bo)).open(line);
    await stone.send(line, { command: 'place-stone' });
    return opened;
  };
  await report(wire);
  let fight = await begin(wire);
  for (const device of [stone, ...pollers, ann, bo]) await device.showFace(wire);
  wire.close();

  const line = poking(timed, [stone, ...pollers]);
  let [moves, rolls] = [n, 0];
  const move = async (): Promise<unknown> => {
    if (++moves % MOVES_A_FIGHT > 0) return fight.move(line);
    await endFight(sim, [ann, bo]);
    fight = await begin(line);
    return fight;
  };
  const roll = async (): Promise<unknown> =>
    others[rolls++ % others.length]?.send(line, { command: 'roll-dice', notation: '2d6+1' });
  return [
    [() => SECONDS.move, move],
    [() => SECONDS.roll, roll],
    [() => giver.poll, () => report(line)],
    [() => stone.poll, () => stone.send(line, { command: 'sync' })],
    ...pollers.map((hud): Habit => [() => hud.poll, () => hud.send(line, { command: 'sync', posted: true })]),
  ];
}

export async function crowdedServer(
  server: Server,
): Promise<{ requests: number; p50: number; p99: number; megabytes: number }> {
  const times: number[] = [];
  const connections = newConnections(server.port);
  const timed: Line = {
    async send(request) {
      const start = performance.now();
      const answer = await connections.send(request);
      times.push(performance.now() - start);
      return answer;
    },
  };
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const rest = (seconds: number): Promise<boolean> => sleep(seconds * 1000, true, over).catch(() => false);
  const keepUp = async ([seconds, act]: Habit): Promise<void> => {
    for (let wait = Math.random() * seconds(); await rest(wait); wait = seconds()) await act();
  };
  // A sim plays from when it is set up, since its giver would otherwise be missed.
  const habits: Promise<void>[] = [];
  for (let n = 0; n < SIMS; n += 4) {
    const four = await Promise.all([0, 1, 2, 3].map((more) => gather(server, n + more, timed)));
    habits.push(...four.flat().map(keepUp));
  }
  times.length = 0;
  for (let minute = 1; minute <= MINUTES; minute++) {
    await sleep(60_000);
    const { rss, live } = await server.usage();
    console.log(
      `Minute ${minute}: ${Math.round(rss / 2 ** 20)} MB, and a live heap of ${Math.round(live / 2 ** 20)} MB.`,
    );
  }
  over.abort();
  await Promise.all(habits);
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(times.length * share)] ?? Number.NaN;
  return { requests: times.length, p50: at(0.5), p99: at(0.99), megabytes: (await server.usage()).maxRSS / 1024 };
}
