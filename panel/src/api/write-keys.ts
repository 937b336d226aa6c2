/** Each write carries an `Idempotency-Key`. One that got no answer keeps its key, so pressing again cannot do it twice. */

import { randomId } from './hashes.ts';

/** After this long, the same press is taken to be meant anew. */
const KEPT_MS = 10 * 60_000;

export interface Write {
  method: string;
  url: string;
  /** Who sends it, and what it says. */
  content: string;
}

let unanswered: (Write & { key: string; at: number })[] = [];

const isSame = (a: Write, b: Write): boolean => a.method === b.method && a.url === b.url && a.content === b.content;

export function keyFor(write: Write): string {
  const at = Date.now();
  const key = unanswered.find((one) => isSame(one, write) && at - one.at < KEPT_MS)?.key ?? randomId();
  unanswered = [...unanswered.filter((one) => !isSame(one, write)), { ...write, key, at }];
  return key;
}

/** A POST adds something. Any other write replaces what is at its address, and so outdates every earlier one there. */
export function answered(write: Write): void {
  unanswered = unanswered.filter((one) => !(write.method === 'POST' ? isSame(one, write) : one.url === write.url));
}

export const hasUnanswered = (): boolean => unanswered.some(({ at }) => Date.now() - at < KEPT_MS);
