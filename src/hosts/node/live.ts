/** Live pages on Node. */

import { IncomingMessage } from 'node:http';
import { upgradeWebSocket } from '@hono/node-server';
import type { Context } from 'hono';
import { WebSocket, WebSocketServer } from 'ws';
import type { SimEnv } from '../../http/host.ts';
import { originOf } from '../../http/host.ts';
import { json } from '../../http/json.ts';
import { type LiveHost, LivePages, type Watch } from '../../http/live/pages.ts';
import { HEARTBEAT, LIVE_PROTOCOL, WATCH_LIMITS } from '../../http/live/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';

/** A page sends a heartbeat every half minute, or every minute from a hidden tab. */
const SILENCE_MS = 180_000;

export const handshakes = (): WebSocketServer =>
  new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: WATCH_LIMITS.characters,
    handleProtocols: () => LIVE_PROTOCOL,
  });

/**
 * A server that listens for upgrades is handed every request that offers one, and some HTTP clients offer HTTP/2 with
 * each. With this as its class of requests, those are served as usual.
 */
export class LiveOrPlainRequest extends IncomingMessage {
  declare offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      Boolean(this.offersUpgrade) && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket')
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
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

  async open(env: SimEnv, c: Context): Promise<Response> {
    const watch = await this.admit(env, originOf(c.req.raw), c.req.header('sec-websocket-protocol') ?? '');
    if (isRefusal(watch)) return json(watch);
    return upgradeWebSocket(c, { onOpen: (_, { raw }) => this.#listen(raw as WebSocket, watch) });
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
      else this.receive(socket, String(data));
    });
  }

  /** Each page then polls, and tries to connect again. */
  hangUp(): void {
    for (const socket of this.#watches.keys()) socket.terminate();
  }
}
