/** A finished scene's record, as JSON in parts, so that a long one is never in memory whole. */
import type { RecordedEntry } from '../../rules/core/entry.ts';
import { hiddenWords, withoutHidden } from '../../rules/core/hidden.ts';
import { asHeard, type Excerpt, type SceneRecord, withoutPrivate } from '../../rules/core/record.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { findCharacter } from '../../store/characters.ts';
import type { Row } from '../../store/tables.ts';
import type { Sim } from '../sim.ts';
import { entriesOf, recordedPages } from './entries.ts';

type Scene = Row<'scenes'>;
type Format = (SceneRecord | Excerpt)['format'];

function* partsOf(sim: Sim, row: Scene, format: Format, show: (entry: RecordedEntry) => object): Generator<string> {
  const textOf = (page: RecordedEntry[]): string => JSON.stringify(page.map(show)).slice(1, -1);
  // The names come before the entries that mention them, so those are read twice. An empty part lets other requests in.
  const names: Record<string, string> = {};
  const definition = sim.games.of(row).own?.definition;
  const [hidden, played] = [hiddenWords(definition), new Set<string>()];
  for (const page of recordedPages(sim, row)) {
    const text = textOf(page);
    for (const id of text.match(/\bchar-\d+\b/g) ?? []) names[id] ??= findCharacter(sim.sql, id)?.name ?? 'someone';
    for (const word of hidden) if (text.includes(JSON.stringify(word))) played.add(word);
    yield '';
  }
  const { id: scene, kind, ruleset, seeds, head } = row;
  const game = show === withoutPrivate && definition ? withoutHidden(definition, played) : definition;
  const heading = { format, scene, kind, ruleset, game, practice: sim.about.practice, names, seeds: JSON.parse(seeds) };
  yield `${JSON.stringify(heading).slice(0, -1)},"entries":[`;
  let comma = '';
  for (const page of recordedPages(sim, row)) {
    if (page.length === 0) continue;
    yield comma + textOf(page);
    comma = ',';
  }
  yield format === 'excerpt' ? ']}' : `],"head":${JSON.stringify(head)}}`;
}

const formAt = (sim: Sim, row: Scene, seq: number): 1 | 2 =>
  entriesOf(sim, row, { before: seq + 1, limit: 1 })[0]?.form ?? 1;

const notEnded = ({ kind }: Scene): Refusal =>
  refuse('not-ended', `The record holds the dice's seed, so it can be read only once the ${kind} is over.`);

/** A `SceneRecord`: the whole journal with its seeds, which is why the scene must be over. */
export function recordOf(sim: Sim, row: Scene): Iterable<string> | Refusal {
  if (!row.over) return notEnded(row);
  return partsOf(sim, row, formAt(sim, row, row.seq), (entry) => entry);
}

/** What a fight's public link shows: the record without its private parts, or an `Excerpt` if the first release began it. */
export function publicRecordOf(sim: Sim, row: Scene): Iterable<string> | Refusal {
  if (!row.over) return notEnded(row);
  const format = formAt(sim, row, 1);
  return format === 1 ? partsOf(sim, row, 'excerpt', asHeard) : partsOf(sim, row, format, withoutPrivate);
}
