/** A staff write that carries an `Idempotency-Key` is done once, and its resends get the first reply. */
import { createHash } from 'node:crypto';
import type { Refusal } from '../shared/refusal.ts';
import { invalid } from '../shared/refusal.ts';
import type { RequestId } from '../sim/unit/unit-of-work.ts';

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
