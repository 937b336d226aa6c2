/** 100 sims of 40 HUDs, each polling as its last reply said, with a fight and a Stone in each. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Device, Duel, enroll, foundStockedSim, newPlayer } from './players.ts';
import type { Server } from './server.ts';
import { type Line, newConnections, Wire } from './wire.ts';

export const SIMS = 100;
export const HUDS = 40;
/** Past two minutes, so that every HUD's presence is stored at least once. */
const SECONDS = 150;
/** Sixty times the pace of people who write posts. */
const MOVE_SECONDS = 10;

interface Crowd {
  duel: Duel;
  pollers: Device[];
}

async function gather(server: Server, id: string): Promise<Crowd> {
  const sim = await foundStockedSim(server, id);
  const wire = new Wire(server.port);
  const [attacker, defender] = [await newPlayer(sim, wire), await newPlayer(sim, wire)];
  const duel = await new Duel(attacker, defender).open(wire);
  const stone = await enroll(sim, wire, 'stone', attacker.owner);
  await stone.send(wire, { command: 'place-stone' });
  // The fighters poll on copies of themselves, so that a poll cannot take the prompt that a move is waiting for.
  const pollers = [
    stone,
    await enroll(sim, wire, 'hud', attacker.owner),
    await enroll(sim, wire, 'hud', defender.owner),
  ];
  while (pollers.length <= HUDS) pollers.push(await newPlayer(sim, wire));
  wire.close();
  return { duel, pollers };
}

export async function crowdedServer(
  server: Server,
): Promise<{ requests: number; p50: number; p99: number; megabytes: number }> {
  const crowds: Crowd[] = [];
  while (crowds.length < SIMS)
    crowds.push(...(await Promise.all([0, 1, 2, 3].map((n) => gather(server, `sim-${crowds.length + n}`)))));

  const times: number[] = [];
  const connections = newConnections(server.port);
  const line: Line = {
    async send(request) {
      const start = performance.now();
      const answer = await connections.send(request);
      times.push(performance.now() - start);
      return answer;
    },
  };
  const end = performance.now() + SECONDS * 1000;
  const every = async (seconds: () => number, act: () => Promise<unknown>): Promise<void> => {
    for (let wait = Math.random() * seconds() * 1000; performance.now() + wait < end; wait = seconds() * 1000) {
      await sleep(wait);
      await act();
    }
  };
  await Promise.all(
    crowds.flatMap(({ duel, pollers }) => [
      every(
        () => MOVE_SECONDS,
        () => duel.move(line),
      ),
      ...pollers.map((device) =>
        every(
          () => device.poll,
          () => device.send(line, { command: 'sync' }),
        ),
      ),
    ]),
  );
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(times.length * share)] ?? Number.NaN;
  return { requests: times.length, p50: at(0.5), p99: at(0.99), megabytes: (await server.usage()).maxRSS / 1024 };
}
