/**
 * Stands between players and a server that may fail. Like the scripts, it sends a request again until it is answered.
 */
import { setTimeout as sleep } from 'node:timers/promises';

const RESEND_MS = 15;

export class PatientLink {
  /** Every move that was sent, in order. It has a `reply` once it has been answered. */
  moves = [];
  /** How many times the server answered 5xx. */
  failures = 0;
  #held;
  #underWay = new Set();

  constructor(server) {
    this.server = server;
  }

  get token() {
    return this.server.token;
  }

  /** Sends nothing more until `resume`. Resolves once what was under way has been answered or has failed. */
  async hold() {
    this.#held ??= new Promise((resolve) => {
      this.resume = () => {
        this.#held = undefined;
        resolve();
      };
    });
    await Promise.all(this.#underWay);
  }

  async #attempt(request, move) {
    try {
      const response = await this.server.fetch(request.clone());
      const text = await response.text();
      if (response.status >= 500) return void this.failures++;
      if (move) move.reply = { status: response.status, text };
      return new Response(text, response);
    } catch {
      return undefined;
    }
  }

  async fetch(request) {
    const body = request.url.endsWith('/command') ? await request.clone().json() : undefined;
    const [id, owner] = ['X-Obelisk-Request', 'X-SecondLife-Owner-Key'].map((name) => request.headers.get(name));
    const move = body && body.command !== 'sync' ? { id, owner, command: body.command, request } : undefined;
    if (move) this.moves.push(move);
    for (;;) {
      while (this.#held) await this.#held;
      const attempt = this.#attempt(request, move);
      this.#underWay.add(attempt);
      const response = await attempt;
      this.#underWay.delete(attempt);
      if (response) return response;
      await sleep(RESEND_MS);
    }
  }
}
