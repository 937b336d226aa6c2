import type { SceneRecord } from '../../rules/core/verify.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Work } from '../work.ts';
import type { StoredScene } from './performed.ts';

/** A scene's whole journal with its seeds, which is why it must be over. */
export function recordOf(work: Work, { row }: StoredScene): SceneRecord | Refusal {
  if (!row.over)
    return refuse(
      'not-ended',
      `The record holds the dice's seed, so it can be read only once the ${row.kind} is over.`,
    );
  const entries = [...work.history(row)].reverse();
  const mentioned = new Set(JSON.stringify(entries).match(/\bchar-\d+\b/g));
  return {
    format: 1,
    scene: row.id,
    kind: row.kind,
    ruleset: row.ruleset,
    practice: work.sim.about.practice,
    names: Object.fromEntries([...mentioned].map((id) => [id, work.character(id)?.name ?? 'someone'])),
    seeds: JSON.parse(row.seeds) as string[],
    entries,
    head: row.head,
  };
}
