/** Owns `scenes`; `entries`, their journals; and `shared`, the rules' state that outlasts scenes and belongs to no sheet. */
import { sql } from 'kysely';
import type { SceneId } from '../shared/ids.ts';
import { settleGathered } from './gathered.ts';
import { query, rows } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const scenes = ownTable('scenes');
const entries = ownTable('entries');

/** A journal is closed when it reaches either. A brisk evening makes some 300 entries, of 0.6 KB each. */
export const JOURNAL_LIMITS = { entries: 25_000, bytes: 32_000_000 };

type Size = Pick<Row<'scenes'>, 'seq' | 'bytes'>;

export const isFull = ({ seq, bytes }: Size): boolean => seq >= JOURNAL_LIMITS.entries || bytes >= JOURNAL_LIMITS.bytes;

/** Reading it all at once would take more than some 30 ms. */
export const isLong = ({ seq, bytes }: Size): boolean => seq > 1000 || bytes > 2_000_000;

export const findScene = scenes.rowsBy('id');

export const insertScene = (store: Store, row: Row<'scenes'>): void => scenes.insert(store, row);

export const updateScene = (store: Store, id: SceneId, changes: Partial<Row<'scenes'>>): void =>
  scenes.update(store, { id }, changes);

export const insertEntry = (store: Store, row: Row<'entries'>): void => entries.insert(store, row);

/** For erasing alone. */
export const rewriteEntry = (store: Store, { scene, seq, json }: Row<'entries'>): void =>
  entries.update(store, { scene, seq }, { json });

/** Those of one game that read a sheet, or that change its texts. The first search rules out nearly all. */
export const entriesWithSheet = query((db, p: { ruleset: string; key: string }) =>
  db
    .selectFrom('entries')
    .select(['scene', 'seq', 'json'])
    .where('scene', 'in', db.selectFrom('scenes').select('n').where('ruleset', '=', p.ruleset))
    .where(sql<boolean>`instr(json, ${p.key})`)
    .where(sql<boolean>`(instr(json, ${p.key} || '"') OR instr(json, ${p.key} || '/texts'))`),
);

// A literal, since SQLite uses a partial index only where it can see that the condition holds.
const NO = sql.lit(0 as const);

/** Without reading the scene, or crowding those in play out of the cache. */
export const kindOfScene = query((db, p: { id: SceneId }) =>
  db.selectFrom('scenes').select('kind').where('id', '=', p.id),
);

export const lastScene = query((db) => db.selectFrom('scenes').select('n').orderBy('n', 'desc').limit(rows(1)));

const earliest = query((db) =>
  db.selectFrom('scenes').select('dueAt').where('dueAt', 'is not', null).orderBy('dueAt').limit(rows(1)),
);

const nextDeadline = cached((store) => earliest.one(store, {})?.dueAt ?? Number.POSITIVE_INFINITY);

export const isAnyDue = (store: Store, now: number): boolean => nextDeadline(store) <= now;

export const scenesDue = query((db, p: { now: number }) =>
  db.selectFrom('scenes').select('id').where('dueAt', '<=', p.now).orderBy('dueAt'),
);

export const scenesInZone = query((db, p: { zone: string; ruleset: string }) =>
  db
    .selectFrom('scenes')
    .select(['id', 'ruleset', 'opener'])
    .where('over', '=', NO)
    .where('zone', '=', p.zone)
    .where('ruleset', '=', p.ruleset)
    .where('kind', '!=', 'aside')
    .orderBy('n', 'desc'),
);

export const scenesInPlay = query((db) =>
  db.selectFrom('scenes').selectAll().where('over', '=', NO).where('kind', '!=', 'aside').orderBy('zone'),
);

export const scenesWithPrompts = query((db) =>
  db.selectFrom('scenes').selectAll().where('n', 'in', db.selectFrom('asked').select('scene')).orderBy('n', 'desc'),
);

export const scenesOfKind = query((db, p: { kind: 'fight' | 'table'; before: number; limit: number }) =>
  db
    .selectFrom('scenes')
    .selectAll()
    .where('kind', '=', p.kind)
    .where('n', '<', p.before)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

export const entriesBefore = query((db, p: { scene: number; before: number; limit: number }) =>
  db
    .selectFrom('entries')
    .select(['seq', 'json'])
    .where('scene', '=', p.scene)
    .where('seq', '<', p.before)
    .orderBy('seq', 'desc')
    .limit(p.limit),
);

export const sizesBefore = query((db, p: { scene: number; before: number; limit: number }) =>
  db
    .selectFrom('entries')
    .select(sql<number>`length(json)`.as('size'))
    .where('scene', '=', p.scene)
    .where('seq', '<', p.before)
    .orderBy('seq', 'desc')
    .limit(p.limit),
);

export const entriesAfter = query((db, p: { scene: number; after: number; last: number }) =>
  db
    .selectFrom('entries')
    .select(['seq', 'json'])
    .where('scene', '=', p.scene)
    .where('seq', '>', p.after)
    .where('seq', '<=', p.last)
    .orderBy('seq'),
);

export const scenesOpenedSince = query((db, p: { since: number }) =>
  db
    .selectFrom('scenes')
    .selectAll()
    .where('kind', '!=', sql.lit('aside' as const))
    .where('openedAt', '>=', p.since),
);

const atPlay = query((db, p: { zone: string }) =>
  db
    .selectFrom('scenes')
    .select(['n', 'seq'])
    .where('over', '=', NO)
    .where('zone', '=', p.zone)
    .where('kind', '!=', 'aside'),
);

/** Changes whenever anything happens at a zone's fights and tables. */
export const scenesAtPlayIn = cached((store, zone: string) => atPlay.all(store, { zone }));

const shared = ownTable('shared');
const byKey = shared.rowsBy('key');

export const readShared = (store: Store, key: string): unknown => JSON.parse(byKey(store, key)?.data ?? '{}');

/** Replacing a row would write its index too, which Cloudflare counts as another row. */
export function writeShared(store: Store, key: string, value: unknown): void {
  const data = JSON.stringify(value);
  if (byKey(store, key)) shared.update(store, { key }, { data });
  else shared.insert(store, { key, data });
}

const sharedBetween = query((db, p: { from: string; to: string }) =>
  db.selectFrom('shared').selectAll().where('key', '>', p.from).where('key', '<', p.to),
);

/** Of two lists, all that is in either. Of two times or counts, the greater. */
function combined(one: unknown, other: unknown): unknown {
  if (Array.isArray(one) && Array.isArray(other))
    return [...one, ...other.filter((item) => !one.some((had) => JSON.stringify(had) === JSON.stringify(item)))];
  return typeof one === 'number' && typeof other === 'number' ? Math.max(one, other) : (one ?? other);
}

/** Adds one person's own documents to another's, so that linking or unlinking alts lifts no cap and no bar. */
export function sharePersonal(store: Store, from: string, to: string): void {
  settleGathered(store);
  for (const { key, data } of sharedBetween.all(store, { from: `shared:of:${from}:`, to: `shared:of:${from};` })) {
    const theirs = key.replace(from, to);
    const had = readShared(store, theirs) as Record<string, unknown>;
    const added = Object.entries(JSON.parse(data)).map(([name, value]) => [name, combined(had[name], value)]);
    writeShared(store, theirs, { ...had, ...Object.fromEntries(added) });
  }
}
