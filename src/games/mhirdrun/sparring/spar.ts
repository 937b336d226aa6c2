/** Many duels: a class against every class, or with a move and without it. Each yields as it goes, so a page stays alive. */

import { isOnOffer } from '../character/catalog.ts';
import { classesOf } from '../character/classes.ts';
import type { Sheet } from '../character/sheet.ts';
import type { HouseMove } from '../house/catalog.ts';
import { builtOn, effectsIn } from '../house/catalog.ts';
import type { Build } from './builds.ts';
import { sheetFor } from './builds.ts';
import { duel } from './duel.ts';
import type { Catalog } from './ring.ts';
import { seededDice, worldOf } from './ring.ts';

export const playableClasses = (catalog: Catalog): string[] =>
  Object.entries(classesOf(worldOf(catalog))).flatMap(([id, one]) => (isOnOffer(one) && !one.prestige ? id : []));

interface Series {
  catalog: Catalog;
  build: Build;
  opponents: string[];
  duels: number;
  /** Two series with the same seed have the same dice. */
  seed?: number;
  /** Changes our sheet before each duel. */
  prepare?(sheet: Sheet): void;
  forced?: string | undefined;
}

/** The score of each duel. The opponents take turns, and each is met going first and going second. */
export function* series({ catalog, build, opponents, duels, seed = 0, prepare, forced }: Series): Generator<number> {
  const world = worldOf(catalog);
  for (let n = 0; n < duels; n++) {
    const own = 2 * (seed * duels + n);
    const lots = seededDice(own);
    const them = sheetFor(world, { ...build, class: opponents[(n >> 1) % opponents.length] ?? build.class }, lots);
    const us = sheetFor(world, build, lots);
    prepare?.(us);
    yield duel({ catalog, us, them, weGoFirst: n % 2 === 0, dice: seededDice(own + 1), forced });
  }
}

export interface Trial {
  catalog: Catalog;
  id: string;
  move: HouseMove;
  build: Build;
  duels: number;
}

export interface Tally {
  played: number;
  /** Shares of the duels played so far, from 0 to 1. */
  with: number;
  without: number;
}

/** The same duels twice, in which only our side has the move or lacks it. */
export function* trial({ catalog: saved, id, move, build, duels }: Trial): Generator<Tally> {
  // Nobody comes by it in the usual way, so that it is the only difference between the two runs.
  const catalog = { ...saved, 'house-moves': { ...saved['house-moves'], [id]: { ...move, gained: 'staff' } } };
  const common = { catalog, build, duels, opponents: playableClasses(catalog) };
  const give = (ids: string[]) => (sheet: Sheet) => void sheet.moves.push(...ids);
  const isDirect = effectsIn(move.hit).some(({ type }) => type === 'damage' || type === 'heal');
  const lacking = series({ ...common, prepare: give(builtOn(move)) });
  const having = series({ ...common, prepare: give([...builtOn(move), id]), forced: isDirect ? undefined : id });
  const sums = { played: 0, with: 0, without: 0 };
  for (const score of having) {
    sums.played += 1;
    sums.with += score;
    sums.without += lacking.next().value;
    yield { played: sums.played, with: sums.with / sums.played, without: sums.without / sums.played };
  }
}
