/** The rules, run in the browser on a game that need not be saved. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rulesetFrom } from '../../../src/games/own-games.ts';
import type { CombatRuleset } from '../../../src/rules/combat/state/game.ts';
import { isRefusal, type Refusal } from '../../../src/shared/refusal.ts';
import { inSlices } from '../ui/slices.ts';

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

/** Plays in short slices. It starts again when `inputs` change. */
export function usePlayed<Step>(begin: () => Iterable<Step>, inputs: unknown[]): { latest?: Step; done: boolean } {
  const steps = useMemo(begin, inputs);
  const [played, setPlayed] = useState<{ steps: Iterable<Step>; latest?: Step; done: boolean }>();
  useEffect(() => {
    const running = new AbortController();
    void inSlices(steps, running.signal, (latest, done) => setPlayed({ steps, latest, done }));
    return () => running.abort();
  }, [steps]);
  return played?.steps === steps ? played : { done: false };
}
