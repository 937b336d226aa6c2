/** The rules, run in the editor's browser. They are large, so they are loaded only when staff press Spar. */
import '../links/no-eval.ts';
import { type Tally, type Trial, trial } from '../../../src/games/mhirdrun/sparring/spar.ts';

const SLICE_MS = 25;

/** Plays in short slices, between which the page draws and takes clicks. */
export async function runSparring(setup: Trial, signal: AbortSignal, report: (tally: Tally) => void): Promise<void> {
  let until = performance.now() + SLICE_MS;
  for (const tally of trial(setup)) {
    if (tally.played < setup.duels && performance.now() < until) continue;
    report(tally);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    until = performance.now() + SLICE_MS;
  }
}
