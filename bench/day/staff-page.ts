/** A page of the panel, as far as Cloudflare counts it: what it loads, and the socket on which it watches. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { HEARTBEAT, LIVE_PROTOCOL, LOOK_AGAIN_MS } from '../../src/http/live/protocol.ts';
import type { Staff } from './evening.ts';

/** Cloudflare counts this many messages into a Durable Object as one request. */
const MESSAGES_A_REQUEST = 20;

export class StaffPage {
  readonly #socket: WebSocket;
  readonly #sim: string;
  readonly #staff: Staff;
  #pushes = 0;

  private constructor(socket: WebSocket, sim: string, staff: Staff) {
    this.#socket = socket.on('message', () => this.#pushes++);
    this.#sim = sim;
    this.#staff = staff;
  }

  static async open(origin: string, sim: string, token: string, staff: Staff, now: number): Promise<StaffPage> {
    const address = `${origin.replace('http', 'ws')}/api/sims/${sim}/live`;
    const socket = new WebSocket(address, [LIVE_PROTOCOL, token], { headers: { 'x-region-time': `${now}` } });
    await once(socket, 'open');
    return new StaffPage(socket, sim, staff);
  }

  async show(live: string[], others: string[]): Promise<void> {
    for (const path of [...live, ...others]) await this.#staff('GET', path);
    this.#socket.send(JSON.stringify(live.map((path) => `/api/sims/${this.#sim}${path}`)));
  }

  /** Returns what its socket cost in requests. The messages that a browser sends by the clock are worked out, not sent. */
  close(hours: number, fewestPushes: number): number {
    if (this.#pushes < fewestPushes) throw new Error(`A staff page was sent only ${this.#pushes} changes`);
    this.#socket.terminate();
    const messages = hours * 3600_000 * (1 / HEARTBEAT.everyMs + 1 / LOOK_AGAIN_MS);
    return 1 + Math.ceil(messages / MESSAGES_A_REQUEST);
  }
}
