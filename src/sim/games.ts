import { items } from '../rules/core/goods/items.ts';
import { recipes } from '../rules/core/goods/recipes.ts';
import { shops } from '../rules/core/goods/shops.ts';
import type { CatalogKind, Ruleset } from '../rules/core/ruleset.ts';
import { invalid, type Refusal } from '../shared/refusal.ts';

const EVERY_GAME: Pick<Ruleset, 'id' | 'catalog'> = { id: '', catalog: { items, shops, recipes } };

/** A sim's own games as staff wrote them, by id. */
export type Definitions = Record<string, Record<string, unknown>>;

/** A character or a scene. */
export interface OfGame {
  id?: string;
  ruleset: string;
}

/** The games that one sim can play. It never changes, so what follows from it can be remembered by it. */
export class Games {
  readonly all: readonly [Ruleset, ...Ruleset[]];
  /** Each kind of data that staff write for these games. */
  readonly catalogs: ReadonlyMap<string, CatalogKind & { ruleset: string }>;

  readonly #earlier: ((row: OfGame) => Ruleset | undefined) | undefined;

  /** `earlier` gives the rules that a fight began with, where they have since been changed. */
  constructor(all: Games['all'], earlier?: (row: OfGame) => Ruleset | undefined) {
    this.all = all;
    this.#earlier = earlier;
    // A sim's own game only borrows the catalogs of a built-in one.
    this.catalogs = new Map(
      [...all.filter(({ own }) => !own), EVERY_GAME].flatMap(({ id, catalog }) =>
        Object.entries(catalog).map(([kind, rules]) => [kind, { ...rules, ruleset: id }]),
      ),
    );
  }

  /** For an id that someone has sent in `field`. */
  named(id: string, field: string): Ruleset | Refusal {
    const found = this.all.find((game) => game.id === id);
    return found ?? invalid(field, `must be one of ${this.all.map((game) => game.id).join(', ')}`);
  }

  /** The game of a character or a scene. */
  of(row: OfGame): Ruleset {
    const found = this.#earlier?.(row) ?? this.all.find(({ id }) => id === row.ruleset);
    if (!found) throw new Error(`There is no ruleset "${row.ruleset}"`);
    return found;
  }
}
