/** A staff write that carries an `Idempotency-Key` is done once, and its resends get the first reply. */

import { createHash } from 'node:crypto';
import type { Refusal } from '../shared/refusal.ts';
import { invalid } from '../shared/refusal.ts';
import { hashes } from '../sim/crypto.ts';
import type { Reply } from '../sim/replies.ts';
import { REMEMBER_MS } from '../sim/unit/prune.ts';
import type { RequestId } from '../sim/unit/unit-of-work.ts';
import { REUSED } from '../sim/unit/unit-of-work.ts';
import type { Host } from './host.ts';
import { json, jsonText } from './json.ts';

const KEY = /^[ -~]{1,200}$/;

/** Undefined for a read, and for a write that carries no key. Keys of different senders never meet. */
export function requestIdOf(request: Request, sender: string, body: Uint8Array): RequestId | Refusal | undefined {
  const key = request.headers.get('idempotency-key');
  if (key === null || request.method === 'GET') return undefined;
  if (!KEY.test(key)) return invalid('Idempotency-Key', 'must be 1 to 200 printable ASCII characters');
  const { pathname, search } = new URL(request.url);
  const digest = createHash('sha256')
    .update(`${request.method} ${pathname}${search}\n`)
    .update(body)
    .digest('hex')
    .slice(0, 32);
  return { owner: sender, id: key, digest: () => digest };
}

const LOOK_AGAIN_MS = 100;
const LONGEST_WAIT_MS = 120_000;

const underWay = new Set<string>();

/** For a route of the server itself, whose reply is kept in the server's notes. A sim's unit of work keeps its own. */
export async function once(host: Host, request: RequestId, write: () => Promise<Response>): Promise<Response> {
  const name = `reply-${hashes.sha256(request.id).slice(0, 32)}`;
  // By a timer and not by the first one's promise, which a Worker never settles if that request's sender has gone.
  for (let waited = 0; underWay.has(name) && waited < LONGEST_WAIT_MS; waited += LOOK_AGAIN_MS)
    await new Promise((done) => setTimeout(done, LOOK_AGAIN_MS));
  underWay.add(name);
  try {
    const earlier = (await host.notes.get(name)) as (Reply & { digest: string }) | undefined;
    if (earlier) return earlier.digest === request.digest() ? jsonText(earlier.body, earlier.status) : json(REUSED);
    const response = await write();
    if (!response.ok) return response;
    const reply = { status: response.status, body: await response.text(), digest: request.digest() };
    await host.notes.set(name, reply, host.now() + REMEMBER_MS);
    return jsonText(reply.body, reply.status);
  } finally {
    underWay.delete(name);
  }
}
