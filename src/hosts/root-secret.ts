import { createHash, timingSafeEqual } from 'node:crypto';

/** Any staff token lets its holder test guesses at the secret offline. */
export const SHORTEST_SECRET = 16;

const digest = (text: string): Buffer => createHash('sha256').update(text.trim()).digest();

/** In constant time, whatever their lengths. A space or line end that was pasted along with either does not count. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(digest(given), digest(expected));
}
