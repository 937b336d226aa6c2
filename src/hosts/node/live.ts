/** Live pages on Node. */
import { IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import type { SimEnv } from '../../http/host.ts';
import { type LiveHost, LivePages, type Watch } from '../../http/live/pages.ts';
import { HEARTBEAT, LIVE_PATH, LIVE_PROTOCOL, WATCH_LIMITS } from '../../http/live/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { statusOf } from '../../shared/refusal-codes.ts';

/** A page sends a heartbeat every half minute, or every minute from a hidden tab. */
const SILENCE_MS = 180_000;

const handshakes = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: WATCH_LIMITS.characters,
  handleProtocols: () => LIVE_PROTOCOL,
});

/** The sim whose live pages a request asks to join. */
export function simToWatch({ url = '', headers }: IncomingMessage): string | undefined {
  return headers.upgrade?.toLowerCase() === 'websocket' ? LIVE_PATH.exec(url)?.[1] : undefined;
}

/**
 * A server that listens for upgrades is handed every request that offers one, and some HTTP clients offer HTTP/2 with
 * each. With this as its class of requests, those are served as usual.
 */
export class LiveOrPlainRequest extends IncomingMessage {
  declare offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return Boolean(this.offersUpgrade) && (this.method === 'CONNECT' || simToWatch(this) !== undefined);
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

export function turnAway(connection: Duplex, status: number): void {
  connection.on('error', () => {});
  connection.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => connection.destroy());
}

export class SocketPages extends LivePages<WebSocket> {
  readonly #watches: Map<WebSocket, Watch>;

  constructor(host: Pick<LiveHost<WebSocket>, 'read' | 'report'>) {
    const watches = new Map<WebSocket, Watch>();
    super({
      ...host,
      sockets: () => [...watches.keys()].filter(({ readyState }) => readyState === WebSocket.OPEN),
      watchOf: (socket) => watches.get(socket) as Watch,
      keep: (socket, watch) => watches.set(socket, watch),
    });
    this.#watches = watches;
  }

  async open(env: SimEnv, request: IncomingMessage, connection: Duplex, head: Buffer): Promise<void> {
    // A connection that breaks is closed, and that is all there is to do about it.
    connection.on('error', () => {});
    const { host, 'sec-websocket-protocol': protocols = '' } = request.headers;
    if (!URL.canParse(`http://${host}`)) return turnAway(connection, 400);
    const scheme = `${request.headers['x-forwarded-proto']}`.startsWith('https') ? 'https' : 'http';
    const watch = await this.admit(env, new URL(`${scheme}://${host}`).origin + request.url, protocols);
    if (isRefusal(watch)) return turnAway(connection, statusOf(watch));
    handshakes.handleUpgrade(request, connection, head, (socket) => this.#listen(socket, watch));
  }

  #listen(socket: WebSocket, watch: Watch): void {
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    this.#watches.set(socket, watch);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearTimeout(silence);
      this.#watches.delete(socket);
    });
    socket.on('message', (data) => {
      silence.refresh();
      if (String(data) === HEARTBEAT.ping) socket.send(HEARTBEAT.pong);
      else this.heard(socket, String(data));
    });
  }

  /** Each page then polls, and tries to connect again. */
  hangUp(): void {
    for (const socket of this.#watches.keys()) socket.terminate();
  }
}
