/** A world with nothing in it but a catalog and two fighters, on which the real rules can be played anywhere. */
import type { Dice } from '../../../dice/stream.ts';
import type { Facts } from '../../../rules/core/facts.ts';
import { holdingsOf } from '../../../rules/core/holdings.ts';
import { itemOf } from '../character/catalog.ts';
import type { Sheet } from '../character/sheet.ts';
import type { World } from '../game.ts';
import { mhirdrun } from '../index.ts';
import { settings } from '../settings.ts';

/** By kind and id, in their stored form. */
export type Catalog = Record<string, Record<string, unknown>>;

const USUAL = Object.fromEntries(Object.entries(settings).map(([name, schema]) => [name, schema.parse(undefined)]));

export function ringFacts(catalog: Catalog, sheets: Record<string, Sheet>): Facts {
  const held = new Map<string, ReadonlyMap<string, string>>();
  function holdings(kind: string, character: string): ReadonlyMap<string, string> {
    const [rules, sheet, key] = [mhirdrun.catalog[kind], sheets[character], `${kind} ${character}`];
    if (!held.has(key) && rules && sheet) held.set(key, holdingsOf(rules, catalog[kind] ?? {}, sheet));
    return held.get(key) ?? new Map();
  }
  const known: Partial<Facts> = {
    setting: (name) => USUAL[name],
    item: (kind, id) => itemOf(catalog[kind] ?? {}, id) ?? null,
    itemsHeld(kind, character, heading) {
      const all = holdings(kind, character);
      return [...all.keys()].filter((id) => all.get(id) === heading);
    },
    heldAs: (kind, character, id) => holdings(kind, character).get(id) ?? null,
    isNpc: () => true,
  };
  // The answer to every other question about so empty a world is no.
  return new Proxy(known as Facts, { get: (facts, name: keyof Facts) => facts[name] ?? (() => false) });
}

export const worldOf = (catalog: Catalog): World =>
  ({
    now: 0,
    settings: USUAL,
    facts: ringFacts(catalog, {}),
    lists: { catalog: (kind: string) => catalog[kind] ?? {} },
  }) as World;

/** Quick dice that repeat from a seed (Marsaglia's xorshift). Nothing real is decided with them. */
export function seededDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function roll(sides: number): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * sides) + 1;
  }
  return { roll, draw: roll };
}
