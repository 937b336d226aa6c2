/** Searching the audit log by what staff see. No row holds names, so rows are worded first, a stretch at a time. */
import { TextIndex } from '../../shared/text-index.ts';
import { auditPage, everyCharacter, everyPlayer, type Page } from '../../store/lists.ts';
import { find } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import type { Row } from '../../store/tables.ts';
import type { Work } from '../work.ts';
import { type ShownAct, showAct } from './show-audit.ts';

const STRETCH = 500;
/** A search that has read so many rows gives what it has, and where to go on from. */
const MOST_READ = 20_000;

/** Some ten thousand ordinary rows. Stretches beyond that are worded anew for each search. */
const MOST_KEPT_BYTES = 3_000_000;

/** A new value whenever a name or the log changes. Content is renamed by staff, which adds a row to the log. */
const wordedFrom = cached((store) => [
  everyCharacter.all(store, {}),
  everyPlayer.all(store, {}),
  auditPage.all(store, { before: Number.MAX_SAFE_INTEGER, limit: 1 }),
]);

/** By what they were worded from, and then by the number that a stretch's rows start from. */
const stretches = new WeakMap<object, { from: Map<number, TextIndex<number>>; bytes: number }>();

const textsOf = (act: ShownAct): (string | null)[] => [
  act.name,
  act.action,
  act.target,
  act.targetName,
  act.targetKind && `a ${act.targetKind}`,
  act.detail,
  act.detailText,
  act.detailText.replaceAll('_', ' '),
  act.flagged ? 'Their own' : null,
];

/** Its rows' numbers, newest first. */
function stretchFrom(work: Work, first: number): TextIndex<number> {
  const { sql } = work.sim;
  const kept = stretches.get(wordedFrom(sql)) ?? { from: new Map<number, TextIndex<number>>(), bytes: 0 };
  stretches.set(wordedFrom(sql), kept);
  const known = kept.from.get(first);
  if (known) return known;
  const rows = auditPage.all(sql, { before: first + STRETCH, limit: STRETCH }).filter(({ n }) => n >= first);
  const texts = new Map(rows.map((row) => [row.n, textsOf(showAct(work, row))]));
  const index = new TextIndex([...texts.keys()], (n) => texts.get(n) ?? []);
  if (kept.bytes + index.bytes > MOST_KEPT_BYTES) return index;
  kept.from.set(first, index);
  kept.bytes += index.bytes;
  return index;
}

/** Newest first. `stoppedAt` is given where the rows before it were not looked at. */
export function searchAudit(
  work: Work,
  typed: string,
  { before, limit }: Page,
): { rows: Row<'audit'>[]; stoppedAt: number | undefined } {
  const { sql } = work.sim;
  const found: number[] = [];
  let end = (auditPage.one(sql, { before, limit: 1 })?.n ?? 0) + 1;
  for (let read = 0; end > 1 && found.length < limit && read < MOST_READ; read += STRETCH) {
    end = Math.floor((end - 1) / STRETCH) * STRETCH;
    found.push(
      ...stretchFrom(work, end)
        .find(typed)
        .filter((n) => n < before),
    );
  }
  const rows = found.slice(0, limit).flatMap((n) => find(sql, 'audit', { n }) ?? []);
  return { rows, stoppedAt: end > 1 ? end : undefined };
}
