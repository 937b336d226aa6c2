/** The rules, run in the browser. They are large, so they are loaded only when staff press Spar. */
import '../links/no-eval.ts';
import { rulesetFrom } from '../../../src/games/own-games.ts';
import { type Standing, tournament } from '../../../src/rules/combat/npcs/tournament.ts';
import { isRefusal } from '../../../src/shared/refusal.ts';

const SLICE_MS = 25;

/** Plays in short slices, between which the page draws and takes clicks. */
export async function runSparring(
  definition: unknown,
  signal: AbortSignal,
  report: (standings: Standing[], done: boolean) => void,
): Promise<void> {
  const ruleset = rulesetFrom('sparring', definition);
  if (isRefusal(ruleset)) throw new Error(ruleset.message);
  let [until, latest] = [0, [] as Standing[]];
  for (latest of tournament(ruleset)) {
    if (performance.now() < until) continue;
    report(latest, false);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    until = performance.now() + SLICE_MS;
  }
  report(latest, true);
}
