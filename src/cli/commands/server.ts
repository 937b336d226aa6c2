/** The server that a command works on. Each is a client of the staff routes, so none goes behind a server's back. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockFolder, rootSecret, runningServer } from '../../hosts/node/data-folder.ts';
import { Failure, Misuse } from '../../hosts/node/failure.ts';
import { whyUnreached } from '../../http/round-trip.ts';
import type { List } from '../../http/route.ts';
import type { Health } from '../../http/server/health.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { About } from '../../sim/sim.ts';
import { parseLine } from '../../store/parse-line.ts';
import { DEFAULT_DATA, type Option, type Options, webAddress } from './command.ts';
import { ownerToken } from './token.ts';

export const WHERE: Option[] = ['data', 'url', 'token'];

/** Where `obelisk serve` would listen. */
const USUAL_URL = 'http://127.0.0.1:8787';
const LOCK_TRIES = 50;

export const simPath = (sim: string, rest = ''): string => `/api/sims/${encodeURIComponent(sim)}${rest}`;

/** What the server said no to. */
export class Refused extends Failure {
  readonly error: string;

  constructor(error: string, message: string) {
    super(message);
    this.error = error;
  }
}

export const refusedAs = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Refused && codes.includes(error.error);

export class Server {
  readonly url: string;
  readonly #token: string;
  readonly #fetch: (request: Request) => Promise<Response>;

  constructor(url: string, token: string, send: (request: Request) => Promise<Response> = fetch) {
    this.url = url;
    this.#token = token;
    this.#fetch = send;
  }

  async send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
    const request = new Request(this.url + path, {
      method,
      headers: { authorization: `Bearer ${this.#token}` },
      body: body instanceof ReadableStream ? body : JSON.stringify(body),
      duplex: 'half',
      // Anything else makes fetch keep a copy of the whole upload.
      redirect: 'error',
      signal,
    });
    const response = await this.#fetch(request).catch((error) => {
      signal?.throwIfAborted();
      throw error.cause instanceof Failure
        ? error.cause
        : new Failure(`Cannot reach ${this.url}: ${whyUnreached(error)}.`);
    });
    if (response.ok) return response;
    const refusal = parseLine(await response.text());
    if (!isRefusal(refusal)) throw this.#stranger(response);
    // A move has two servers, and a token for each.
    const badToken = `${this.url} does not take that token: it is another server's, or has expired or been revoked.`;
    throw new Refused(refusal.error, refusal.error === 'bad-token' ? badToken : refusal.message);
  }

  async ask<Reply>(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Reply> {
    const response = await this.send(method, path, body, signal);
    const reply = parseLine(await response.text());
    if (reply === undefined) throw this.#stranger(response);
    return reply as Reply;
  }

  /** Newest first. */
  async sims(): Promise<About[]> {
    return (await this.ask<List<About>>('GET', '/api/sims')).items;
  }

  moveOf(
    sim: string,
  ): Promise<{ movedTo: string | null; moveHeld: boolean; changedAt?: number | null; heldAt?: number | null }> {
    return this.ask('GET', simPath(sim));
  }

  /** With `check`, it reads its files through first. A sim's staff are told nothing. */
  async health(check?: 'check'): Promise<Health> {
    const asked = check ? this.ask<Health>('POST', '/api/server/check') : this.ask<Health>('GET', '/api/server');
    return asked.catch((error) => {
      if (refusedAs(error, 'not-allowed')) return { damaged: [], unsaved: [], freeRowsADay: null };
      throw error;
    });
  }

  async delete(sim: string, { keepPractice = false } = {}): Promise<void> {
    await this.ask('DELETE', simPath(sim, `?confirm=${encodeURIComponent(sim)}&keepPractice=${keepPractice}`));
  }

  #stranger({ status }: Response): Failure {
    return new Failure(`Something other than Obelisk answered at ${this.url} (status ${status}).`);
  }
}

export function remote(url: string, token: string | undefined, wanted: string): Server {
  if (!token?.trim()) throw new Misuse(`${url} needs a token: ${wanted}. "obelisk token" prints one.`);
  if (!/^[\w.-]+$/.test(token.trim())) throw new Misuse(`That is not a token. "obelisk token" prints one.`);
  return new Server(url, token.trim());
}

/** The one at `--url`; or the one running on the data folder; or else the folder itself, locked meanwhile. */
export async function withServer<Result>(
  { url, token = process.env.OBELISK_TOKEN, data, mayBeNew }: Options & { mayBeNew?: boolean },
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  if (url && data) throw new Misuse('Give --url or --data, not both.');
  if (url) return work(remote(webAddress('--url', url), token, 'set OBELISK_TOKEN, or give --token'));
  const folder = data ?? DEFAULT_DATA;
  if (!existsSync(join(folder, 'sims'))) {
    const none = `There is no Obelisk data in ${resolve(folder)}`;
    if (!mayBeNew) throw new Failure(`${none}. Name the folder with --data, or use --url.`);
    if (!data) console.error(`${none}, so it is begun there. If your server has another folder, name it with --data.`);
  }

  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const lock = lockFolder(folder);
    if (lock) {
      try {
        return await inFolder(folder, work);
      } finally {
        lock.release();
      }
    }
    const running = runningServer(folder);
    if (running) return work(new Server(running.url, await ownerToken(folder)));
    await sleep(100);
  }
  throw new Failure(`Another Obelisk command is using ${resolve(folder)}. Try again when it is done.`);
}

async function inFolder<Result>(data: string, work: (server: Server) => Promise<Result>): Promise<Result> {
  const { nodeHost } = await import('../../hosts/node/host.ts');
  const report = (error: unknown): void => console.error(error instanceof Failure ? error.message : error);
  const host = nodeHost({ data, secret: rootSecret(data), report, callsOut: true });
  try {
    return await work(new Server(USUAL_URL, await ownerToken(data), host.fetch));
  } finally {
    host.close();
  }
}
