import { type Excerpt, publicRecord, type SceneRecord } from '../../rules/core/record.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import type { Work } from '../work.ts';
import { recordedEntries } from './entries.ts';
import type { StoredScene } from './performed.ts';

function namesIn(work: Work, entries: object[]): Record<string, string> {
  const mentioned = new Set(JSON.stringify(entries).match(/\bchar-\d+\b/g));
  return Object.fromEntries([...mentioned].map((id) => [id, work.character(id)?.name ?? 'someone']));
}

/** A scene's whole journal with its seeds, which is why it must be over. */
export function recordOf(work: Work, { row }: StoredScene): SceneRecord | Refusal {
  if (!row.over)
    return refuse(
      'not-ended',
      `The record holds the dice's seed, so it can be read only once the ${row.kind} is over.`,
    );
  const entries = recordedEntries(work.sim, row);
  return {
    format: entries.at(-1)?.form ?? 1,
    scene: row.id,
    kind: row.kind,
    ruleset: row.ruleset,
    practice: work.sim.about.practice,
    names: namesIn(work, entries),
    seeds: JSON.parse(row.seeds) as string[],
    entries,
    head: row.head,
  };
}

/** What a fight's public link shows. */
export function publicRecordOf(work: Work, stored: StoredScene): SceneRecord | Excerpt | Refusal {
  const whole = recordOf(work, stored);
  if (isRefusal(whole)) return whole;
  const record = publicRecord(whole);
  return { ...record, names: namesIn(work, record.entries) };
}
