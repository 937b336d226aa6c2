/** A write to the server itself is done once for its `Idempotency-Key`. No sim outlives all of them, so notes hold the replies. */
import { hashes } from '../../sim/crypto.ts';
import type { Reply } from '../../sim/replies.ts';
import { REMEMBER_MS } from '../../sim/unit/prune.ts';
import { REUSED, type RequestId } from '../../sim/unit/unit-of-work.ts';
import type { Host } from '../host.ts';
import { json, jsonText } from '../json.ts';

const LOOK_AGAIN_MS = 100;
const LONGEST_WAIT_MS = 120_000;

const underWay = new Set<string>();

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
