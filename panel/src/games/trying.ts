/** The rules, run in the browser on a game that need not be saved. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rulesetFrom } from '../../../src/games/own-games.ts';
import type { CombatRuleset } from '../../../src/rules/combat/state/game.ts';
import { isRefusal, type Refusal } from '../../../src/shared/refusal.ts';

const SLICE_MS = 25;
const TYPING_MS = 400;

interface Tried {
  /** Of the last version that could be played. */
  ruleset?: CombatRuleset | undefined;
  refusal?: Refusal | undefined;
}

/** Waits for a pause in the typing. */
export function useTried(definition: object): Tried {
  const [tried, setTried] = useState<Tried>({});
  const text = JSON.stringify(definition);
  useEffect(() => {
    function read(): void {
      const made = rulesetFrom('trial', JSON.parse(text));
      setTried(({ ruleset }) => (isRefusal(made) ? { ruleset, refusal: made } : { ruleset: made }));
    }
    const timer = setTimeout(read, tried.ruleset ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return tried;
}

/** Plays in short slices, between which the page draws and takes clicks. It starts again when `inputs` change. */
export function usePlayed<Step>(begin: () => Iterable<Step>, inputs: unknown[]): { latest?: Step; done: boolean } {
  const run = useMemo(() => ({ steps: begin()[Symbol.iterator](), latest: undefined as Step | undefined }), inputs);
  const [played, setPlayed] = useState({ run, done: false });
  useEffect(() => {
    function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = run.steps.next();
      for (; !step.done; step = run.steps.next()) {
        run.latest = step.value;
        if (performance.now() > until) break;
      }
      setPlayed({ run, done: step.done === true });
      if (!step.done) timer = setTimeout(slice);
    }
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [run]);
  return { latest: run.latest, done: played.run === run && played.done };
}
