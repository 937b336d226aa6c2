/** One WebSocket for all the live reads that are made with one token. What the sim pushes goes into the query cache. */
import { HEARTBEAT, LIVE_PROTOCOL, LOOK_AGAIN_MS, type Push, WATCH_LIMITS } from '../../../src/http/live/protocol.ts';
import type { Client } from './client.ts';
import { queries } from './queries.ts';

const RETRY_MS = { first: 1000, most: 300_000 };
/** Long enough that going from one page to the next keeps the socket. */
const LINGER_MS = 5000;

interface Watcher {
  url: string;
  /** Told whether this read is being pushed, and so needs no polling. */
  onPushed(pushed: boolean): void;
}

const connections = new Map<string, LiveConnection>();

class LiveConnection {
  readonly #name: string;
  readonly #api: Client;
  readonly #watchers = new Set<Watcher>();
  #socket: WebSocket | undefined;
  #timers: number[] = [];
  #announcing: number | undefined;
  #retryMs = RETRY_MS.first;
  #heard = true;

  constructor(name: string, api: Client) {
    this.#name = name;
    this.#api = api;
    this.#connect();
  }

  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    this.announce();
    return () => {
      this.#watchers.delete(watcher);
      this.announce();
      setTimeout(() => this.#endIfIdle(), LINGER_MS);
    };
  }

  /** Names every read, and so has each made anew. Any that do not fit in the message go on polling. */
  announce(): void {
    clearTimeout(this.#announcing);
    this.#announcing = window.setTimeout(() => {
      const urls = [...new Set([...this.#watchers].map(({ url }) => url))].slice(0, WATCH_LIMITS.reads);
      while (JSON.stringify(urls).length > WATCH_LIMITS.characters) urls.pop();
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(urls));
    });
  }

  /** For when the page or the network has come back, and a long wait should be cut short. */
  revive(): void {
    if (this.#socket) this.announce();
    else this.#connect();
  }

  #connect(): void {
    this.#drop();
    const { sim, token } = this.#api;
    const address = `${location.origin.replace('http', 'ws')}/api/sims/${encodeURIComponent(sim)}/live`;
    const socket = new WebSocket(address, [LIVE_PROTOCOL, token]);
    socket.onopen = () => this.announce();
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#heard = true;
    this.#timers = [
      window.setInterval(() => this.#beat(socket), HEARTBEAT.everyMs),
      window.setInterval(() => this.announce(), LOOK_AGAIN_MS),
    ];
  }

  /** A socket can die without closing, as when a laptop sleeps. */
  #beat(socket: WebSocket): void {
    if (this.#heard && socket.readyState === WebSocket.OPEN) socket.send(HEARTBEAT.ping);
    else this.#retry();
    this.#heard = false;
  }

  async #hear(message: string): Promise<void> {
    this.#heard = true;
    if (message === HEARTBEAT.pong) {
      this.#retryMs = RETRY_MS.first;
      return;
    }
    const { url, body }: Push = JSON.parse(message);
    for (const watcher of this.#watchers) if (watcher.url === url) watcher.onPushed(true);
    const filter = { queryKey: [this.#api.token, url], exact: true };
    // A refusal is fetched, for its words and for what follows from it, such as being signed out.
    if (body === undefined) return queries.invalidateQueries(filter);
    // An answer that is still on its way may be older than this one.
    await queries.cancelQueries(filter);
    queries.setQueryData(filter.queryKey, body);
  }

  #retry(): void {
    this.#drop();
    this.#timers = [window.setTimeout(() => this.#connect(), this.#retryMs)];
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.most);
  }

  #drop(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const { onPushed } of this.#watchers) onPushed(false);
  }

  #endIfIdle(): void {
    if (this.#watchers.size > 0 || connections.get(this.#name) !== this) return;
    this.#drop();
    connections.delete(this.#name);
  }
}

/** Returns the way to stop. */
export function watch(api: Client, watcher: Watcher): () => void {
  const name = `${api.sim} ${api.token}`;
  const connection = connections.get(name) ?? new LiveConnection(name, api);
  connections.set(name, connection);
  return connection.watch(watcher);
}

/** Has the sim make every live read again, which also settles the deadlines that are due. */
export function lookAgain(): void {
  for (const connection of connections.values()) connection.revive();
}

addEventListener('online', lookAgain);
document.addEventListener('visibilitychange', () => document.hidden || lookAgain());
