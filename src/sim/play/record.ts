import { type Excerpt, publicRecord, type SceneRecord } from '../../rules/core/record.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { Cache } from '../../store/store.ts';
import type { StoredScene } from '../performed.ts';
import type { Work } from '../work.ts';
import { recordedEntries } from './entries.ts';

type Nameless<Shown> = { record: Shown; mentioned: string[] };

const MOST_KEPT = 3;

/** The latest few that were read, by scene and last hash. Each takes a hash of every entry, and a link has many readers. */
const kept = new Cache<void, Map<string, Nameless<unknown>>>(() => new Map());

/** Names are looked up each time, since a character may have been renamed or erased. */
function named<Shown extends { entries: object[] }>(
  work: Work,
  key: string,
  make: () => Shown,
): Shown & Pick<SceneRecord, 'names'> {
  const records = kept.get(work.sim.sql);
  let found = records.get(key) as Nameless<Shown> | undefined;
  if (!found) {
    const record = make();
    found = { record, mentioned: [...new Set(JSON.stringify(record.entries).match(/\bchar-\d+\b/g))] };
    for (const oldest of [...records.keys()].slice(0, 1 - MOST_KEPT)) records.delete(oldest);
    records.set(key, found);
  }
  const names = Object.fromEntries(found.mentioned.map((id) => [id, work.character(id)?.name ?? 'someone']));
  return { ...found.record, names };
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
  const { over, id, head } = stored.row;
  return over ? named(work, `whole ${id} ${head}`, () => wholeOf(work, stored)) : notEnded(stored);
}

/** What a fight's public link shows. */
export function publicRecordOf(work: Work, stored: StoredScene): SceneRecord | Excerpt | Refusal {
  const { over, id, head } = stored.row;
  return over ? named(work, `public ${id} ${head}`, () => publicRecord(wholeOf(work, stored))) : notEnded(stored);
}
