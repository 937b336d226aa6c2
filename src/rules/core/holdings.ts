/** Which of a catalog's items a sheet has. */
import type { BaseSheet } from './play.ts';
import type { CatalogKind } from './ruleset.ts';

type Holdings = ReadonlyMap<string, string>;

/** A changed catalog is a new object, so what was kept for the old one goes with it. */
const kept = new WeakMap<object, Map<string, Holdings>>();

/** The heading of each item that is held, by its id. */
export function holdingsOf(kind: CatalogKind, items: Record<string, unknown>, sheet: BaseSheet): Holdings {
  const key = kind.heldBy && JSON.stringify(kind.heldBy.map((field) => Reflect.get(sheet, field)));
  const known = key && kept.get(items)?.get(key);
  if (known) return known;
  const holdings = new Map<string, string>();
  for (const [id, item] of Object.entries(items)) {
    const heading = kind.heldAs?.(id, item, sheet, items);
    if (heading) holdings.set(id, heading);
  }
  if (key) kept.set(items, (kept.get(items) ?? new Map<string, Holdings>()).set(key, holdings));
  return holdings;
}
