import { Failure } from '../../hosts/node/failure.ts';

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
