import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { diceStream, faceOf } from '../../src/dice/stream.ts';
import { hashes } from '../../src/sim/crypto.ts';

/** Stands in for HMAC, with the 32-bit words given for each round. */
function giving(...rounds) {
  return {
    hmacSha256(_, message) {
      const words = rounds[Number(message.split(':')[1])];
      const bytes = Buffer.alloc(words.length * 4);
      for (const [at, word] of words.entries()) bytes.writeUInt32BE(word, at * 4);
      return bytes;
    },
  };
}

test('anyone with the seed can work a die out', () => {
  const word = createHmac('sha256', 'seed').update('7:0').digest().readUInt32BE(0);
  expect(faceOf(hashes, 'seed', 7, 20)).toBe((word % 20) + 1);
});

test('the words that would favour low faces are passed over', () => {
  // 2^32 leaves 4 over when divided by 6.
  const lastFair = 2 ** 32 - 5;
  expect(faceOf(giving([lastFair, 2]), '', 0, 6)).toBe(6);
  for (const spare of [1, 2, 3, 4]) expect(faceOf(giving([lastFair + spare, 4]), '', 0, 6)).toBe(5);
  expect(faceOf(giving([2 ** 32 - 1], [2 ** 32 - 2, 1]), '', 0, 6)).toBe(2);
});

test.each([
  [6, 20.52],
  [12, 31.26],
])('a d%i falls evenly, by chi-squared at p = 0.001', (sides, limit) => {
  const each = 1000;
  const counts = Array(sides).fill(0);
  const dice = diceStream(hashes, 'a fixed seed', 0, []);
  for (let count = 0; count < sides * each; count++) counts[dice.roll(sides) - 1] += 1;
  expect(counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0)).toBeLessThan(limit);
});

test('a stream goes on from its counter, and differs by seed', () => {
  const faces = (seed, from, length) => {
    const dice = diceStream(hashes, seed, from, []);
    return Array.from({ length }, () => dice.roll(1000));
  };
  expect(faces('one', 3, 3)).toEqual(faces('one', 0, 6).slice(3));
  expect(faces('two', 0, 6)).not.toEqual(faces('one', 0, 6));
});

test('loaded faces come first and are marked; one that the die lacks is dropped; a lot takes none', () => {
  const loaded = [4, 9, 2];
  const dice = diceStream(hashes, 'seed', 10, loaded);
  dice.draw(6);
  for (let count = 0; count < 3; count++) dice.roll(6);
  expect(dice.thrown).toEqual([
    { sides: 6, face: faceOf(hashes, 'seed', 10, 6), n: 10 },
    { sides: 6, face: 4, loaded: true },
    { sides: 6, face: 2, loaded: true },
    { sides: 6, face: faceOf(hashes, 'seed', 11, 6), n: 11 },
  ]);
  expect([loaded, dice.next]).toEqual([[], 12]);
});
