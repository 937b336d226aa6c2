import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashes, hmacSha256 } from '../../src/sim/crypto.ts';

const text = fc.string({ unit: 'binary', maxLength: 40, size: 'max' });
const aroundABlock = fc.integer({ min: 60, max: 68 }).map((length) => 'k'.repeat(length));

test("HMAC is OpenSSL's, for keys shorter and longer than a block and for any bytes", () => {
  const holds = (key, message, encoding) => {
    expect(hmacSha256(key, message, encoding)).toBe(createHmac('sha256', key).update(message).digest(encoding));
  };
  const messages = fc.uint8Array({ maxLength: 300, size: 'max' });
  fc.assert(fc.property(fc.oneof(text, aroundABlock), messages, fc.constantFrom('hex', 'base64'), holds), {
    seed: 1,
    numRuns: 500,
  });
});

test('the dice get the bytes of the second case in RFC 4231', () => {
  expect(Buffer.from(hashes.hmacSha256('Jefe', 'what do ya want for nothing?')).toString('hex')).toBe(
    '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
  );
});
