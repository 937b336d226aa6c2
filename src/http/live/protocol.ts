/** What a live page and its sim say to each other over a WebSocket. */

/** The socket's first subprotocol. Its second is the token, since a browser can set no other header. */
export const LIVE_PROTOCOL = 'obelisk-live';

export const LIVE_PATH = /^\/api\/sims\/([a-z0-9-]{1,64})\/live$/;

/** Cloudflare answers the one with the other without waking the sim. */
export const HEARTBEAT = { ping: 'ping', pong: 'pong', everyMs: 30_000 } as const;

/** A page names its reads again this often. Some changes come of time alone, as when a fight stalls, and follow no write. */
export const LOOK_AGAIN_MS = 180_000;

/**
 * A page sends the addresses of all the reads that it shows, as a JSON list, in at most so many characters. On
 * Cloudflare they must fit, with the token, in the 2 KB that a socket keeps while its sim sleeps.
 */
export const WATCH_LIMITS = { reads: 12, characters: 1100, token: 600 } as const;

/** The sim answers each read at once, and again whenever its answer changes. A refused read has no body. */
export interface Push {
  url: string;
  status: number;
  body?: unknown;
}
