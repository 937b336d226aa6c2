import { type Excerpt, publicRecord, type SceneRecord } from '../../rules/core/record.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { StoredScene } from '../performed.ts';
import type { Work } from '../work.ts';
import { recordedEntries } from './entries.ts';

/** Names are no part of the hashes, since a character may be renamed or erased. */
function named<Shown extends { entries: object[] }>(work: Work, record: Shown): Shown & Pick<SceneRecord, 'names'> {
  const mentioned = [...new Set(JSON.stringify(record.entries).match(/\bchar-\d+\b/g))];
  return { ...record, names: Object.fromEntries(mentioned.map((id) => [id, work.character(id)?.name ?? 'someone'])) };
}

function wholeOf({ sim }: Work, { row }: StoredScene): SceneRecord {
  const entries = recordedEntries(sim, row);
  return {
    format: entries.at(-1)?.form ?? 1,
    scene: row.id,
    kind: row.kind,
    ruleset: row.ruleset,
    practice: sim.about.practice,
    names: {},
    seeds: JSON.parse(row.seeds) as string[],
    entries,
    head: row.head,
  };
}

const notEnded = ({ row }: StoredScene): Refusal =>
  refuse('not-ended', `The record holds the dice's seed, so it can be read only once the ${row.kind} is over.`);

/** A scene's whole journal with its seeds, which is why it must be over. */
export function recordOf(work: Work, stored: StoredScene): SceneRecord | Refusal {
  return stored.row.over ? named(work, wholeOf(work, stored)) : notEnded(stored);
}

/** What a fight's public link shows. */
export function publicRecordOf(work: Work, stored: StoredScene): SceneRecord | Excerpt | Refusal {
  return stored.row.over ? named(work, publicRecord(wholeOf(work, stored))) : notEnded(stored);
}
