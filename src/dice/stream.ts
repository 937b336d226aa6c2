/** The checkable dice: each is a function of a scene's seed and a counter, and nothing else. */

/** Passed in, so that the server and a reader's browser run the same code on their own cryptography. */
export interface Hashes {
  /** Lower-case hex. */
  sha256(text: string): string;
  hmacSha256(key: string, message: string): Uint8Array;
}

/** A die as the journal keeps it: the nth of the scene's stream, or a face loaded in a practice sim. */
export type Thrown = { sides: number; face: number; n: number } | { sides: number; face: number; loaded: true };

const WORDS = 2 ** 32;

/** Takes the first 32-bit word of HMAC(seed, "n:round") under a multiple of `sides`, so that no face is favored. */
export function faceOf(hashes: Hashes, seed: string, n: number, sides: number): number {
  const fair = WORDS - (WORDS % sides);
  for (let round = 0; ; round++) {
    const bytes = hashes.hmacSha256(seed, `${n}:${round}`);
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (let at = 0; at < bytes.byteLength; at += 4) {
      const word = words.getUint32(at);
      if (word < fair) return (word % sides) + 1;
    }
  }
}

export interface Dice {
  /** A die that players see. In a practice sim it takes the next loaded face. */
  roll(sides: number): number;
  /** A lot drawn from 1 to `sides`, as for a shuffle. It is never loaded. */
  draw(sides: number): number;
}

export interface DiceStream extends Dice {
  readonly thrown: Thrown[];
  /** The counter of the next die. */
  readonly next: number;
}

/** Takes the faces it uses or drops out of `loaded`. */
export function diceStream(hashes: Hashes, seed: string, from: number, loaded: number[]): DiceStream {
  const stream = {
    thrown: [] as Thrown[],
    next: from,
    draw(sides: number): number {
      const n = stream.next++;
      const face = faceOf(hashes, seed, n, sides);
      stream.thrown.push({ sides, face, n });
      return face;
    },
    roll(sides: number): number {
      for (let face = loaded.shift(); face !== undefined; face = loaded.shift()) {
        if (face > sides) continue;
        stream.thrown.push({ sides, face, loaded: true });
        return face;
      }
      return stream.draw(sides);
    },
  };
  return stream;
}
