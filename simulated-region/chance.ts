import { createHash } from 'node:crypto';

/** The region's randomness. The same seed gives the same keys and channels, so that a failure can be run again. */
export class Chance {
  #seed: string;
  #count = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  fraction(): number {
    return Number.parseInt(this.#hex().slice(0, 6), 16) / 2 ** 24;
  }

  uuid(): string {
    return this.#hex().replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
  }

  #hex(): string {
    return createHash('sha256')
      .update(`${this.#seed} ${this.#count++}`)
      .digest('hex');
  }
}
