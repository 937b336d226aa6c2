import { Crash } from './syntax.ts';
import type { Item, Value } from './values.ts';

export const MEMORY_LIMIT = 64 * 1024;

// Rules of thumb for Second Life's Mono, not measurements: only a live grid knows the true figure. They
// are set to agree with an estimate from its assembled CIL, which put the code of 0.1.0's obelisk-link at 38 KiB.
const EMPTY_SCRIPT = 4096;
const PER_ROUTINE = 160;
const PER_NODE = 15;
const PER_OBJECT = 16;
const PER_CHARACTER = 2;

const MOST_TURNS = 1_000_000;

export function estimateCode(tree: object): number {
  let bytes = EMPTY_SCRIPT;
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    const { kind, value } = node as { kind?: string; value?: Value };
    if (kind) bytes += kind === 'routine' ? PER_ROUTINE : PER_NODE;
    if (kind === 'string') bytes += sizeOf(value ?? '');
    Object.values(node).forEach(visit);
  };
  visit(tree);
  return bytes;
}

function sizeOf(value: Value): number {
  if (typeof value === 'number') return 4;
  if (typeof value === 'string') return PER_OBJECT + value.length * PER_CHARACTER;
  let bytes = PER_OBJECT;
  for (const part of value as readonly (number | Item)[]) {
    bytes += typeof part === 'number' ? 4 : PER_OBJECT + sizeOf(part.value);
  }
  return bytes;
}

/**
 * Watches one script. Its memory is an estimate: the code, the globals, the event's arguments, and for the locals
 * twice the largest value that a library call returned during the event.
 */
export class Meter {
  estimatedPeakBytes: number;
  #code: number;
  #largest = 0;
  #turns = 0;

  constructor(codeBytes: number) {
    this.#code = codeBytes;
    this.estimatedPeakBytes = codeBytes;
  }

  weigh<T extends Value>(value: T): T {
    this.#largest = Math.max(this.#largest, sizeOf(value));
    return value;
  }

  /** A loop that never ends would stop the region's clock. */
  turn(): void {
    if (++this.#turns > MOST_TURNS) throw new Crash('a loop ran a million times in one event');
  }

  endEvent(globals: readonly Value[], args: readonly Value[]): void {
    let bytes = this.#code + 2 * this.#largest;
    for (const value of globals) bytes += sizeOf(value);
    for (const value of args) bytes += sizeOf(value);
    this.#largest = 0;
    this.#turns = 0;
    this.estimatedPeakBytes = Math.max(this.estimatedPeakBytes, bytes);
    if (bytes > MEMORY_LIMIT) throw new Crash(`Stack-Heap Collision, at an estimated ${bytes} bytes`);
  }
}
