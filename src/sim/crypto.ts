/** `node:crypto` is synchronous, as a transaction needs, and both hosts have it. */
import { createHmac, hash, randomBytes } from 'node:crypto';
import type { Hashes } from '../dice/stream.ts';

export const hashes: Hashes = {
  sha256: (text) => hash('sha256', text, 'hex'),
  hmacSha256: (key, message) => createHmac('sha256', key).update(message).digest(),
};

export const hmacSha256 = (secret: string, message: Uint8Array, encoding: 'hex' | 'base64'): string =>
  createHmac('sha256', secret).update(message).digest(encoding);

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}
