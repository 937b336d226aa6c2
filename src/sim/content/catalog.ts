/** Staff's data for the rules: classes, weapons, house moves. Every version that a fight may read is kept. */

import { isTree } from '../../rules/core/patch.ts';
import type { CatalogKind } from '../../rules/core/ruleset.ts';
import { stamped, unstamped } from '../../rules/core/shape.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { query, rows } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import { readOnly } from '../documents.ts';
import type { Sim } from '../sim.ts';

export const MOST_ITEMS = 500;

const table = ownTable('catalog');

const latestVersion = cached((store) => lastCatalogChange.one(store, {})?.n ?? 0);

export const catalogVersion = (sim: Sim): number => latestVersion(sim.sql);

/** With its upgrades, and the defaults of any fields that it lacks. One that today's schema would refuse is kept as it is. */
function readItem(shape: CatalogKind | undefined, stored: unknown): unknown {
  if (!shape) return stored;
  const item = unstamped(shape, stored);
  const { retired: _, ...fields } = item;
  const read = shape.schema.safeParse(fields).data;
  return isTree(read) ? { ...item, ...read } : item;
}

const MOST_SHARED_CHARACTERS = 2_000_000;
/** Most sims have the same starter pack, and a change to one item reads all the others again. So all share one copy. */
const shared = { items: new Map<string, unknown>(), characters: 0 };

function sharedItem(sim: Sim, kind: string, data: string): unknown {
  const key = `${kind} ${data}`;
  if (shared.items.has(key)) return shared.items.get(key);
  if (shared.characters > MOST_SHARED_CHARACTERS) Object.assign(shared, { items: new Map(), characters: 0 });
  const item = readOnly(readItem(sim.games.catalogs.get(kind), JSON.parse(data)));
  shared.items.set(key, item);
  shared.characters += key.length;
  return item;
}

type Items = Record<string, unknown>;

/** By kind and version, as in `weapons 12`. */
const itemsOf = cached((store, key: string, sim: Sim): Items => {
  const [kind = '', version] = key.split(' ');
  const items: Items = {};
  for (const { id, data } of catalogChanges.all(store, { kind, version: Number(version) })) {
    if (data === null) delete items[id];
    else items[id] = sharedItem(sim, kind, data);
  }
  return items;
});

export const catalog = (sim: Sim, kind: string, version = catalogVersion(sim)): Items =>
  itemsOf(sim.sql, `${kind} ${Math.max(version, sim.meta('catalogFloor') ?? 0)}`, sim);

/** With no item, removes it. */
export function writeToCatalog(sim: Sim, kind: string, id: string, item: unknown): void {
  const shape = sim.games.catalogs.get(kind);
  const stored = shape && isTree(item) ? stamped(shape, item) : item;
  table.insert(sim.sql, { kind, id, data: stored === undefined ? null : JSON.stringify(stored) });
}

/** Copies the defaults in, so that a later release's defaults change nobody's sim. */
export function stockCatalog(sim: Sim): void {
  for (const [kind, { schema, defaults = {} }] of sim.games.catalogs) {
    if (catalogChanges.one(sim.sql, { kind, version: Number.MAX_SAFE_INTEGER })) continue;
    for (const [id, item] of Object.entries(defaults)) writeToCatalog(sim, kind, id, schema.parse(item));
  }
}

export function noSuchCatalog(sim: Sim, kind: string): Refusal {
  return refuse(
    'not-found',
    `There is no catalog of "${kind.slice(0, 64)}". There are: ${[...sim.games.catalogs.keys()].join(', ')}.`,
  );
}

/** Why an item may not be stored so, or (with none) be removed: the rules' own checks, of it and of all the others. */
export function checkCatalogChange(sim: Sim, kind: string, id: string, item: unknown): Refusal | undefined {
  const rules = sim.games.catalogs.get(kind);
  if (!rules) return noSuchCatalog(sim, kind);
  const { [id]: _, ...others } = catalog(sim, kind);
  if (Object.keys(others).length >= MOST_ITEMS)
    return refuse('too-many', `A sim may have ${MOST_ITEMS} ${kind} at most.`);

  const changed = item === undefined ? others : { ...others, [id]: item };
  const after = (name: string): Record<string, unknown> => (name === kind ? changed : catalog(sim, name));
  const own = item === undefined ? undefined : rules.check?.(item, after);
  if (own) return own;
  for (const [otherKind, { check }] of sim.games.catalogs) {
    for (const [otherId, other] of Object.entries(after(otherKind))) {
      const problem = check?.(other, after);
      if (problem)
        return refuse('in-use', `That would break "${otherId}" among the ${otherKind} (${problem.message}).`);
    }
  }
  return undefined;
}

const dropSuperseded = table.deleting((deletion, p: { version: number }) =>
  deletion.where('n', '<', p.version).where('n', 'not in', (eb) =>
    eb
      .selectFrom('catalog')
      .select((row) => row.fn.max('n').as('n'))
      .where('n', '<=', p.version)
      .groupBy(['kind', 'id']),
  ),
);

/** Whoever asks for an older version from now on gets this one. */
export function dropCatalogBefore(sim: Sim, version: number): void {
  dropSuperseded(sim.sql, { version });
  sim.setMeta('catalogFloor', version);
}

const lastCatalogChange = query((db) => db.selectFrom('catalog').select('n').orderBy('n', 'desc').limit(rows(1)));

export const catalogChanges = query((db, p: { kind: string; version: number }) =>
  db.selectFrom('catalog').select(['id', 'data']).where('kind', '=', p.kind).where('n', '<=', p.version).orderBy('n'),
);
