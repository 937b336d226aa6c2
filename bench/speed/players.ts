/** Signed play, as the scripts send it. */
import { createHmac, randomUUID } from 'node:crypto';
import { readToken } from '../../src/hud/token.ts';
import type { Credentials } from '../../src/sim/devices/keys.ts';
import type { Server } from './server.ts';
import type { Line } from './wire.ts';

export interface BenchSim {
  id: string;
  enrollKey: Credentials;
  server: Server;
}

type Text = 'key' | 'secret' | 'cursor' | 'token' | 'say' | 'shown';
type Reply = Partial<Record<Text, string>> & { poll?: number; more?: number };

export class Device {
  readonly sim: string;
  readonly owner: string;
  readonly #object = randomUUID();
  key: Credentials;
  character = '';
  cursor = '0';
  poll = 60;
  #face: { face: true; shown: string } | undefined;

  constructor(sim: string, key: Credentials, owner: string = randomUUID()) {
    this.sim = sim;
    this.key = key;
    this.owner = owner;
  }

  get pokedAs(): string {
    return this.key.key.startsWith('stone') ? this.#object : this.owner;
  }

  /** From now on it is sent a face to paint. */
  showFace(line: Line): Promise<Reply> {
    this.#face = { face: true, shown: '' };
    return this.send(line, { command: 'sync' });
  }

  request(fields: object, route = 'command'): string {
    const [path, time, id] = [`/v1/${this.sim}/${route}`, Math.floor(Date.now() / 1000), randomUUID()];
    const body = JSON.stringify({ ...fields, ...this.#face, cursor: this.cursor });
    const signature = createHmac('sha256', this.key.secret)
      .update([path, this.key.key, time, id, this.owner, body].join('\n'))
      .digest('base64');
    return [
      `POST ${path} HTTP/1.1`,
      'Host: localhost',
      'Content-Type: application/json',
      `Content-Length: ${body.length}`,
      `X-Obelisk-Key: ${this.key.key}`,
      `X-Obelisk-Time: ${time}`,
      `X-Obelisk-Request: ${id}`,
      `X-Obelisk-Signature: ${signature}`,
      `X-SecondLife-Owner-Key: ${this.owner}`,
      `X-SecondLife-Owner-Name: p${this.owner.slice(0, 8)} Resident`,
      `X-SecondLife-Object-Key: ${this.#object}`,
      'X-SecondLife-Region: Mhirdrun (256000, 256512)',
      'X-SecondLife-Local-Position: (128.000000, 64.500000, 22.250000)',
      '',
      body,
    ].join('\r\n');
  }

  /** It must be accepted: a refusal is cheap, and would flatter the figures. */
  async send(line: Line, fields: object, route?: string): Promise<Reply> {
    const { status, body } = await line.send(this.request(fields, route));
    if (status !== 200) throw new Error(`${JSON.stringify(fields)} was answered ${status}: ${body}`);
    const reply = JSON.parse(body) as Reply;
    this.cursor = reply.cursor ?? this.cursor;
    this.poll = reply.poll ?? this.poll;
    if (this.#face && reply.shown) this.#face.shown = reply.shown;
    return reply;
  }
}

export async function foundSim(server: Server, id: string): Promise<BenchSim> {
  const { enrollKey } = await server.api<{ enrollKey: Credentials }>('POST', '/sims', { id, name: id });
  await server.api('PATCH', `/sims/${id}/settings`, { requestsPerMinute: 0, gatherSeconds: 0 });
  return { id, enrollKey, server };
}

/** With the starter pack. */
export async function foundStockedSim(server: Server, id: string): Promise<BenchSim> {
  const sim = await foundSim(server, id);
  await server.api('POST', `/sims/${id}/packs/starter`);
  return sim;
}

export async function enroll(sim: BenchSim, line: Line, kind: 'hud' | 'stone', owner?: string): Promise<Device> {
  const device = new Device(sim.id, sim.enrollKey, owner);
  const { key = '', secret = '' } = await device.send(line, { kind }, 'enroll');
  device.key = { key, secret };
  return device;
}

/** Blows do next to no damage, so that a fight lasts. */
const FIGHTER = { stats: { str: 2 }, weapon: 'sword', maxHp: 999, grit: '1d2' };

/** So strong that every roll is a strong hit. */
export const SURE_TO_HIT = { ...FIGHTER, stats: { str: 9 } };

export async function newPlayer(sim: BenchSim, line: Line, fields: object = FIGHTER): Promise<Device> {
  const hud = await enroll(sim, line, 'hud');
  const sheet = { avatar: hud.owner, name: `Fighter ${hud.owner.slice(0, 8)}`, ...fields };
  hud.character = (await sim.server.api<{ id: string }>('POST', `/sims/${sim.id}/characters`, sheet)).id;
  await hud.send(line, { command: 'sync', posted: true });
  return hud;
}

/** Two players who Hack and Slash in turn. Every request is one command, and makes one journal entry. */
export class Duel {
  #mover: Device;
  #other: Device;
  /** The answer that the mover owes. */
  #choice: object | undefined;

  constructor(attacker: Device, defender: Device) {
    this.#mover = attacker;
    this.#other = defender;
  }

  async open(line: Line): Promise<this> {
    const [attacker, defender] = [this.#mover, this.#other];
    await this.move(line, 'attack');
    if (this.#choice) await this.move(line);
    await defender.send(line, { command: 'ready' });
    await attacker.send(line, { command: 'shuffle' });
    await attacker.send(line, { command: 'lock' });
    return this;
  }

  /** A roll and its choice. With `picks`, they are one request. */
  async hit(line: Line, picks: boolean): Promise<void> {
    const said = await this.move(line, 'hack-and-slash', picks ? ['damage', 'guard'] : undefined);
    if (picks ? this.#choice || !said.includes('damage') : !this.#choice) throw new Error(`That was no hit: ${said}`);
    if (!picks) await this.move(line);
  }

  /** Returns what was said. */
  async move(line: Line, command = 'hack-and-slash', picks?: string[]): Promise<string> {
    const rolled = this.#choice === undefined;
    let reply = await this.#mover.send(line, this.#choice ?? { command, target: this.#other.character, picks });
    let said = reply.say ?? '';
    while (reply.more) {
      reply = { ...reply, more: 0, ...(await this.#mover.send(line, { command: 'sync' })) };
      said += reply.say ?? '';
    }
    const prompt = rolled && reply.token ? readToken(reply.token)?.prompt : undefined;
    const full = Number([...said.matchAll(/= (\d+)/g)].at(-1)?.[1]) >= 10;
    this.#choice = prompt ? { command: 'choose', prompt, picks: full ? ['damage', 'guard'] : ['damage'] } : undefined;
    if (!prompt) [this.#mover, this.#other] = [this.#other, this.#mover];
    return said;
  }
}
