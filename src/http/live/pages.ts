/**
 * The live pages of one sim. After any write, each read that a page watches is made again with that page's own token,
 * and pushed if its answer differs. So no change can be missed, and nobody is sent what they could not ask for now.
 */
import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { hashes } from '../../sim/crypto.ts';
import { admit } from '../admit.ts';
import type { SimEnv } from '../host.ts';
import { BAD_TOKEN } from '../tokens.ts';
import { LIVE_PROTOCOL, type Push, WATCH_LIMITS } from './protocol.ts';

/** Writes that come within this time of each other lead to one round of reads. */
const GATHER_MS = 200;
export const MOST_SOCKETS = { sim: 300, token: 20 };

const POLICY_VIOLATION = 1008;
const TOO_MANY = refuse('too-fast', 'Too many live pages are open. This one will poll instead.');
const watchList = z.array(z.string().regex(/^\/api\/sims\/[!-~]+$/)).max(WATCH_LIMITS.reads);

/** All that must outlive the sim's memory. */
export interface Watch {
  token: string;
  origin: string;
  urls: string[];
}

export interface LiveSocket {
  send(text: string): void;
  close(code: number, reason: string): void;
}

export interface LiveHost<Socket> {
  /** Those that are open. */
  sockets(): Socket[];
  watchOf(socket: Socket): Watch;
  keep(socket: Socket, watch: Watch): void;
  /** Answers as it would any request, once what it read is durable. */
  read(request: Request): Response | Promise<Response>;
  report(error: unknown): void;
}

function urlsIn(message: string): string[] | undefined {
  try {
    return message.length > WATCH_LIMITS.characters ? undefined : watchList.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}

export class LivePages<Socket extends LiveSocket> {
  readonly #host: LiveHost<Socket>;
  /** A digest of what each socket was last sent, by address. Losing these only causes a push too many. */
  readonly #sent = new WeakMap<Socket, Map<string, string>>();
  readonly #due = new Set<Socket>();
  #working = false;

  constructor(host: LiveHost<Socket>) {
    this.#host = host;
  }

  /** Judges a request to open a socket. Staff may, and so may a player's page and a GM's. */
  async admit(env: SimEnv, url: string, protocols: string): Promise<Watch | Refusal> {
    const [protocol, token = ''] = protocols.split(/\s*,\s*/);
    if (protocol !== LIVE_PROTOCOL || token.length > WATCH_LIMITS.token) return BAD_TOKEN;
    const tries = await Promise.all(
      (['dm', 'player-page', 'gm-page'] as const).map((as) => admit(env, token, { access: as })),
    );
    if (tries.every(isRefusal)) return BAD_TOKEN;
    // Only a request that comes through the front can ask the real sim whether a guest is still on its staff.
    if (!isRefusal(tries[0]) && tries[0]?.staff.id === null) return refuse('not-allowed', "A guest's pages poll.");
    const open = this.#host.sockets();
    const own = open.filter((socket) => this.#host.watchOf(socket).token === token);
    if (open.length >= MOST_SOCKETS.sim || own.length >= MOST_SOCKETS.token) return TOO_MANY;
    return { token, origin: new URL(url).origin, urls: [] };
  }

  receive(socket: Socket, message: string): void {
    const urls = urlsIn(message);
    if (!urls) {
      socket.close(POLICY_VIOLATION, 'Send a short JSON list of addresses.');
      return;
    }
    this.#host.keep(socket, { ...this.#host.watchOf(socket), urls });
    this.#sent.delete(socket);
    this.#schedule([socket]);
  }

  changed(): void {
    this.#schedule(this.#host.sockets());
  }

  #schedule(sockets: Socket[]): void {
    for (const socket of sockets) this.#due.add(socket);
    if (this.#working || this.#due.size === 0) return;
    this.#working = true;
    setTimeout(() => this.#round(), GATHER_MS);
  }

  async #round(): Promise<void> {
    const due = this.#host.sockets().filter((socket) => this.#due.has(socket));
    this.#due.clear();
    await Promise.all(due.map((socket) => this.#update(socket).catch(this.#host.report)));
    this.#working = false;
    this.#schedule([]);
  }

  async #update(socket: Socket): Promise<void> {
    const { token, origin, urls } = this.#host.watchOf(socket);
    const sent = this.#sent.get(socket) ?? new Map<string, string>();
    this.#sent.set(socket, sent);
    const headers = { authorization: `Bearer ${token}` };
    for (const url of urls) {
      const response = await this.#host.read(new Request(origin + url, { headers }));
      if (!this.#host.sockets().includes(socket)) return;
      if (!response.headers.get('content-type')?.startsWith('application/json'))
        return socket.close(POLICY_VIOLATION, 'A file cannot be watched.');
      const { status, ok } = response;
      const body = ok ? ((await response.json()) as object) : undefined;
      // A reply's `now` differs every time, and is no news.
      const digest = hashes.sha256(JSON.stringify([status, { ...body, now: undefined }]));
      if (sent.get(url) !== digest) socket.send(JSON.stringify({ url, status, body } satisfies Push));
      sent.set(url, digest);
      if (status === 401) return socket.close(POLICY_VIOLATION, BAD_TOKEN.message);
    }
  }
}
