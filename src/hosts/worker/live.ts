/** Live pages on Cloudflare. The runtime holds the sockets, so that the sim can sleep while they stay open. */
import type { SimEnv } from '../../http/host.ts';
import { json } from '../../http/json.ts';
import { type LiveHost, LivePages, type Watch } from '../../http/live/pages.ts';
import { HEARTBEAT, LIVE_PATH, LIVE_PROTOCOL } from '../../http/live/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { report } from './env.ts';

export const asksForSocket = (request: Request): boolean =>
  request.headers.get('upgrade')?.toLowerCase() === 'websocket' && LIVE_PATH.test(new URL(request.url).pathname);

export class HibernatingPages extends LivePages<WebSocket> {
  readonly #state: DurableObjectState;

  constructor(state: DurableObjectState, read: LiveHost<WebSocket>['read']) {
    super({
      sockets: () => state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN),
      watchOf: (socket) => socket.deserializeAttachment() as Watch,
      keep: (socket, watch) => socket.serializeAttachment(watch),
      read,
      report,
    });
    this.#state = state;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ping, HEARTBEAT.pong));
  }

  async open(env: SimEnv, request: Request): Promise<Response> {
    const watch = await this.admit(env, request.url, request.headers.get('sec-websocket-protocol') ?? '');
    if (isRefusal(watch)) return json(watch);
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.#state.acceptWebSocket(ours);
    ours.serializeAttachment(watch);
    return new Response(null, { status: 101, webSocket: theirs, headers: { 'sec-websocket-protocol': LIVE_PROTOCOL } });
  }
}
