import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

/** Asks at the terminal. Ctrl+C and Ctrl+D are no. */
export async function confirm(
  question: string,
  signal?: AbortSignal,
  input: Readable = process.stdin,
): Promise<boolean> {
  process.stderr.write(`${question} (yes/no) `);
  const lines = createInterface({ input, terminal: false, signal });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^\s*y/i.test(value);
}
