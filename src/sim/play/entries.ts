/** Reads a scene's journal, whichever release wrote it. */
import { damagedEntry } from '../../rules/core/damaged.ts';
import { type Entry, hashOf, type Parts, type RecordedEntry, withParts } from '../../rules/core/entry.ts';
import { isAloud } from '../../rules/core/secrets.ts';
import { entriesAfter, entriesBefore, isLong, sizesBefore } from '../../store/scenes.ts';
import { cached, notes } from '../../store/store.ts';
import type { Row } from '../../store/tables.ts';
import { hashes } from '../crypto.ts';
import type { Sim } from '../sim.ts';
import { type Packed, type StoredEntry, unpack } from './packing.ts';

const PAGE = 16;

type EntryRow = Pick<Row<'entries'>, 'seq' | 'json'>;
type Chained = Pick<RecordedEntry, 'scene' | 'prev' | 'ruleset' | 'practice' | 'seal'>;

/** The first release stored each entry just as its record shows it. */
export function readEntry(seq: number, json: string): StoredEntry | RecordedEntry | undefined {
  try {
    const stored = JSON.parse(json) as Packed | RecordedEntry;
    const entry = Array.isArray(stored) ? unpack(seq, stored) : stored;
    const { actor, args, dice, events, patches } = entry;
    return actor.kind && args && [dice, events, patches].every(Array.isArray) ? entry : undefined;
  } catch {
    return undefined;
  }
}

const entryIn = (row: Row<'scenes'>, { seq, json }: EntryRow): StoredEntry | RecordedEntry =>
  readEntry(seq, json) ?? { ...damagedEntry(seq, row.movedAt, row.version), seed: 0 };

type Page = { before: number; limit: number };

/** A live page asks for its log and its Undo after every write to the sim, and Cloudflare bills each row that is read. */
const endOf = cached((store, _: string, end: Page & { scene: number }) => entriesBefore.all(store, end));

/** The last short journal whose record was read, by its last hash. A proof's link has many readers. */
const lastRecorded = notes((): { head: string; rows: EntryRow[] } => ({ head: '', rows: [] }));

export const forgetLastRecord = ({ sql }: Sim): void => void Object.assign(lastRecorded(sql), { head: '', rows: [] });

function rowsBefore({ sql }: Sim, row: Row<'scenes'>, page: Page): EntryRow[] {
  const asked = { scene: row.n, before: Math.min(page.before, row.seq + 1), limit: page.limit };
  const { head, rows } = lastRecorded(sql);
  if (head === row.head)
    return rows
      .filter(({ seq }) => seq < asked.before)
      .slice(-page.limit)
      .reverse();
  return page.before > row.seq ? endOf(sql, JSON.stringify(asked), asked) : entriesBefore.all(sql, asked);
}

function rowsAfter({ sql }: Sim, row: Row<'scenes'>, after: number): EntryRow[] {
  const last = Math.min(after + PAGE, row.seq);
  if (isLong(row)) return entriesAfter.all(sql, { scene: row.n, after, last });
  const kept = lastRecorded(sql);
  if (kept.head !== row.head)
    Object.assign(kept, { head: row.head, rows: entriesAfter.all(sql, { scene: row.n, after: 0, last: row.seq }) });
  return kept.rows.filter(({ seq }) => seq > after && seq <= last);
}

/** Newest first. */
export function entriesOf(sim: Sim, row: Row<'scenes'>, page: Page): (StoredEntry | RecordedEntry)[] {
  return rowsBefore(sim, row, page).map((stored) => entryIn(row, stored));
}

const MOST_PAGE_BYTES = 1_000_000;

/** How many of the entries asked for may be read at once. It is fewer only where they are very large. */
export function entriesThatFit(sim: Sim, row: Row<'scenes'>, page: Page): number {
  if (!isLong(row)) return page.limit;
  let bytes = 0;
  const over = sizesBefore.all(sim.sql, { scene: row.n, ...page }).findIndex(({ size }) => {
    bytes += size;
    return bytes > MOST_PAGE_BYTES;
  });
  return over < 0 ? page.limit : over + 1;
}

/** Newest first, a page at a time. */
export function* history(sim: Sim, row: Row<'scenes'>, from = row.seq + 1): Generator<StoredEntry | RecordedEntry> {
  for (let before = from; before > 1; before -= PAGE) yield* entriesOf(sim, row, { before, limit: PAGE });
}

function privateParts({ args, reads, events, patches }: Entry, shown: Parts): Parts {
  return {
    args: shown.args && args,
    reads: shown.reads && Object.fromEntries(Object.keys(shown.reads).map((key) => [key, reads[key]])),
    events: events.every(isAloud) ? undefined : events,
    patches: shown.patches && patches,
  };
}

/** The entry as it is hashed. The order of these keys can never change. */
export function recorded(stored: StoredEntry, { scene, prev, ruleset, practice, seal }: Chained): RecordedEntry {
  const {
    form,
    seq,
    at,
    version,
    actor,
    command,
    args,
    reason,
    undo,
    undoes,
    pending,
    reads,
    dice,
    events,
    patches,
    secret,
  } = stored;
  const entry = {
    scene,
    prev,
    ruleset,
    practice,
    seal,
    form,
    seq,
    at,
    version,
    actor,
    command,
    args,
    reason,
    undo,
    undoes,
    pending,
    reads,
    dice,
    events,
    patches,
  };
  if (!secret) return entry;
  const parts = { salt: secret.salt, ...privateParts(entry, secret) };
  const shown = withParts(entry, { ...secret, events: events.filter(isAloud) });
  if (secret.hash) return { ...shown, privateHash: secret.hash };
  return { ...shown, privateHash: hashes.sha256(JSON.stringify(parts)), private: parts };
}

export function chainedTo(sim: Sim, row: Row<'scenes'>, prev: string, seed: string): Chained {
  const practice = sim.about.practice || undefined;
  return { scene: row.id, prev, ruleset: row.ruleset, practice, seal: hashes.sha256(seed) };
}

/** Oldest first, in pages. Only the last hash is stored, so the others are worked out again. */
export function* recordedPages(sim: Sim, row: Row<'scenes'>): Generator<RecordedEntry[]> {
  const seeds = JSON.parse(row.seeds) as string[];
  let prev = '';
  for (let after = 0; after < row.seq; after += PAGE) {
    yield rowsAfter(sim, row, after).map((one) => {
      const stored = entryIn(row, one);
      const entry = 'prev' in stored ? stored : recorded(stored, chainedTo(sim, row, prev, seeds[stored.seed] ?? ''));
      prev = hashOf(hashes, entry);
      return entry;
    });
  }
}
