/** `node:crypto` is synchronous, as a transaction needs, and both hosts have it. */
import { hash, randomBytes } from 'node:crypto';
import type { Hashes } from '../dice/stream.ts';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;

/** A block made from the key, and room for what follows it. */
function keyed(key: Uint8Array, pad: number, room: number): Buffer {
  const bytes = Buffer.allocUnsafe(BLOCK_BYTES + room);
  for (let at = 0; at < BLOCK_BYTES; at++) bytes[at] = pad ^ (key[at] ?? 0);
  return bytes;
}

/** RFC 2104, as two hashes. `createHmac` gives the same, but sets up OpenSSL anew for each request and each die. */
export function hmacSha256(secret: string, message: Uint8Array, encoding: 'hex' | 'base64'): string {
  const given = Buffer.from(secret);
  const key = given.length > BLOCK_BYTES ? hash('sha256', given, 'buffer') : given;
  const [inner, outer] = [keyed(key, 0x36, message.length), keyed(key, 0x5c, DIGEST_BYTES)];
  inner.set(message, BLOCK_BYTES);
  outer.write(hash('sha256', inner, 'hex'), BLOCK_BYTES, 'hex');
  return hash('sha256', outer, encoding);
}

export const hashes: Hashes = {
  sha256: (text) => hash('sha256', text, 'hex'),
  hmacSha256: (key, message) => Buffer.from(hmacSha256(key, Buffer.from(message), 'hex'), 'hex'),
};

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}
