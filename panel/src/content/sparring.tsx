/** What a move does to a class's chances in a duel. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { HouseMove } from '../../../src/games/mhirdrun/character/house-moves.ts';
import type { Tally } from '../../../src/games/mhirdrun/sparring/spar.ts';
import { useRead } from '../api/queries.ts';
import { failureOf } from '../api/request.ts';
import { Fields } from '../form/field.tsx';
import { fields } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { inSlices } from '../ui/slices.ts';
import { toast } from '../ui/toast.tsx';

const DUELS = 1000;
/** Smaller changes than this, in points, are within the luck of a thousand duels. */
const LUCK = 4;
const LARGE = 15;

const percent = (share: number): number => Math.round(share * 100);

function verdict(tally: Tally): string {
  const change = percent(tally.with) - percent(tally.without);
  if (Math.abs(change) < LUCK) return 'It makes no clear difference in a duel. It may still help in a group.';
  const size = `That is ${Math.abs(change)} points ${change > 0 ? 'better' : 'worse'}.`;
  return change >= LARGE ? `${size} It is very strong for one move: consider a higher cost or level.` : size;
}

interface Chosen {
  sparAs?: string;
  atLevel?: number;
}

interface Subject {
  id: string;
  move: HouseMove;
  /** The form has changed since, so duels begun now would be dropped in a moment. */
  outdated: boolean;
}

/** One version of the move, for one class and level. */
function Duels({ id, move, outdated, build }: Subject & { build: { class: string; level: number } }) {
  const { api } = useSim();
  const [tally, setTally] = useState<Tally>();
  const running = useRef<AbortController | undefined>(undefined);
  const stop = (): void => {
    running.current?.abort();
    setTally(undefined);
  };
  useEffect(() => () => running.current?.abort(), []);

  async function spar(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setTally({ played: 0, with: 0, without: 0 });
    const [{ trial }, { catalog }] = await Promise.all([import('./run-sparring.ts'), api.call('GET ~/packs/export')]);
    if (!signal.aborted) await inSlices(trial({ catalog, id, move, build, duels: DUELS }), signal, setTally);
  }
  const fail = (error: unknown): void => {
    stop();
    toast(failureOf(error).message, 'bad');
  };
  const busy = tally !== undefined && tally.played < DUELS;
  return (
    <>
      <div class="buttons">
        <button type="button" disabled={outdated || !build.class} onClick={() => (busy ? stop() : spar().catch(fail))}>
          {busy ? 'Stop' : 'Spar'}
        </button>
        {busy && <progress aria-label="Duels played" value={tally.played} max={DUELS} />}
      </div>
      {tally && tally.played > 0 && (
        <p role={busy ? undefined : 'status'}>
          Wins <strong>{percent(tally.without)}%</strong> without it, and <strong>{percent(tally.with)}%</strong> with
          it, after {tally.played} duels. {!busy && verdict(tally)}
        </p>
      )}
    </>
  );
}

export function Sparring({ id, move, outdated }: Subject) {
  const { api } = useSim();
  const classes = useRead(api, 'GET ~/references/:kind', { kind: 'classes' }).data?.items ?? [];
  const options = classes.filter(({ retired }) => !retired).map(({ id, name }) => ({ value: id, label: name }));
  const [chosen, setChosen] = useState<Chosen>({});
  const { sparAs = move.classes[0] ?? options[0]?.value ?? '', atLevel = move.level } = chosen;
  const build = { class: sparAs, level: Math.max(1, Math.min(Math.round(atLevel) || 1, 100)) };
  const schema = fields({ sparAs: { type: 'string', options }, atLevel: { type: 'integer', minimum: 1 } }, ['atLevel']);
  return (
    <fieldset class="boxed sparring">
      <legend>Sparring</legend>
      <small>
        Your browser plays {DUELS} duels with this move, against each class in turn, and the same without it. Nothing is
        saved.
      </small>
      <Fields
        schema={schema}
        path={['sparring']}
        value={{ sparAs, atLevel }}
        onChange={(value) => setChosen(value as Chosen)}
      />
      <Duels key={JSON.stringify([move, build])} id={id} move={move} outdated={outdated} build={build} />
    </fieldset>
  );
}
