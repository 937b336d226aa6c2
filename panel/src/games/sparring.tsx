import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Standing } from '../../../src/rules/combat/npcs/tournament.ts';
import { useSim } from '../shell/sim-context.ts';
import { Do } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';

export function Sparring({ id }: { id: string }) {
  const { api } = useSim();
  const [result, setResult] = useState<{ standings: Standing[]; done: boolean }>();
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  async function spar(): Promise<void> {
    const [{ runSparring }, game] = await Promise.all([
      import('./run-sparring.ts'),
      api.call('GET ~/games/:id', { id }),
    ]);
    const { id: _, version: __, ...definition } = game;
    await runSparring(definition, leaving.signal, (standings, done) => setResult({ standings, done }));
  }
  return (
    <Card title="Sparring" actions={<Do work={spar}>Spar</Do>}>
      <p>Your browser makes characters as a player could, and has each duel the others. Nothing is saved.</p>
      {result && (
        <ul class="rows" role={result.done ? 'status' : undefined}>
          {result.standings.map(({ build, duels, wins }) => (
            <li key={build}>
              <div>{build}</div>
              <span>
                Wins <strong>{Math.round((100 * wins) / Math.max(1, duels))}%</strong> of {duels}
              </span>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
