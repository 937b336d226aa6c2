import { expect, test } from 'vitest';
import { hashes } from '../../src/sim/crypto.ts';

test('the dice get the bytes of the second case in RFC 4231', () => {
  expect(Buffer.from(hashes.hmacSha256('Jefe', 'what do ya want for nothing?')).toString('hex')).toBe(
    '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
  );
});
