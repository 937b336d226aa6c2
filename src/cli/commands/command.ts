/** What a command of the `obelisk` program is, and the options that they take. */

import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Failure, Misuse } from '../../hosts/node/failure.ts';

export const OPTIONS = {
  port: { value: 'PORT', about: 'The port to listen on (8787)' },
  host: { value: 'HOST', about: 'The address to listen on (127.0.0.1)' },
  data: { value: 'DIR', about: 'The data folder (./data)' },
  'public-url': { value: 'URL', about: 'Where the grid reaches the server' },
  url: { value: 'URL', about: 'Work on the server at this address, in place of a data folder' },
  token: { value: 'TOKEN', about: "That server's token; better, set OBELISK_TOKEN" },
  out: { value: 'PATH', about: 'Where to write' },
  name: { value: 'NAME', about: "The sim's name, if not its id" },
  practice: { about: 'Make it a practice sim' },
  sim: { value: 'SIM', about: 'The sim to sign for, if not the first' },
  replace: { about: 'Put it in place of a sim of the same id, which comes back if that fails' },
  'new-token': { value: 'TOKEN', about: "The new server's token; better, set OBELISK_NEW_TOKEN" },
  hold: { about: 'Keep the scripts waiting here, until this is run again without it' },
  undo: { about: 'Take changes here again' },
  yes: { about: 'Say that you mean it, and go on in spite of any warning' },
} as const;

export type Option = keyof typeof OPTIONS;

export type Options = { [Name in Option]?: (typeof OPTIONS)[Name] extends { value: string } ? string : boolean };

export interface Command {
  /** As in `SIM [ADDRESS]`, where brackets mark what may be left out. */
  takes?: string;
  options?: Option[];
  about: string;
  /** Fails by throwing a `Failure`, or by setting `process.exitCode`. */
  run(args: string[], options: Options): Promise<void>;
}

export const DEFAULT_DATA = './data';

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** With no slash at its end. */
export function webAddress(what: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    throw new Misuse(`${what} must be an address like https://obelisk.example.org, not "${text}".`);
  return url.href.replace(/\/+$/, '');
}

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

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** For work that has something to undo or clear up: Ctrl+C aborts its signal, in place of ending the process. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const stop = new AbortController();
  // It may come twice, from the terminal and from npm, and the second must not cut the clearing up short.
  const interrupt = (): void => stop.abort(new Failure('Interrupted.'));
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(stop.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
