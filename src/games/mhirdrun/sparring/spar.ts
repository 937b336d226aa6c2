/** Many duels: a class against every class, or with a move and without it. Each yields as it goes, so a page stays alive. */

import type { Dice } from '../../../dice/stream.ts';
import { effectsIn, type Move } from '../../../rules/combat/definition/move.ts';
import { type Catalog, duel, seededDice, worldOf } from '../../../rules/combat/npcs/sparring.ts';
import { isOnOffer, movesOf } from '../../../rules/combat/state/catalog.ts';
import type { World } from '../../../rules/combat/state/game.ts';
import { type Sheet, statOf } from '../../../rules/combat/state/sheet.ts';
import { copy } from '../../../rules/core/patch.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { STAT_ARRAY, STATS } from '../basics/stats.ts';
import { classesOf, classOf, suggestedStats } from '../character/classes.ts';
import { fillQuiver } from '../character/gear.ts';
import { builtOn, type HouseMove, houseMovesOf, isOfClass, isSuited } from '../character/house-moves.ts';
import { mhirdrun } from '../index.ts';

export interface Build {
  class: string;
  level: number;
}

/** At each new level, one of the highest moves then open to it. */
function learn(world: World, sheet: Sheet, moves: [string, HouseMove][], dice: Dice): void {
  for (let level = 2; level <= sheet.level; level++) {
    const had = [...sheet.moves, ...movesOf(world, sheet).map(([id]) => id)];
    const then = { ...sheet, level };
    const open = moves.filter(
      ([id, move]) => !had.includes(id) && isSuited(move, then) && builtOn(move).every((other) => had.includes(other)),
    );
    const highest = open.filter(([, move]) => open.every(([, other]) => other.level <= move.level));
    const [id] = highest[dice.draw(highest.length) - 1] ?? [];
    if (id) sheet.moves.push(id);
  }
}

const wantsBow = (move: Move): boolean =>
  (move.if ?? []).some((one) => one.type === 'state' && one.is === 'ranged-weapon' && one.of === 'self' && !one.not);

/** What a player starts with: the suggested stats, no armor, a shield, and a plain weapon: a bow if a move needs one, or else a blade for the better stat. */
function makerOf(world: World, build: Build): (dice: Dice) => Sheet {
  const order = [...new Set([...(suggestedStats(build.class, classOf(world, build.class)) ?? []), ...STATS])];
  const stats = Object.fromEntries(order.map((key, at) => [key, STAT_ARRAY[at] ?? 0]));
  const made = mhirdrun.sheet.create(world, { ...build, stats, shield: true, weapons: [] }) as Sheet | Refusal;
  if (isRefusal(made)) throw new Error(made.message);
  const toLearn = houseMovesOf(world).filter(([, move]) => move.gained === 'level-up' && isOfClass(move, made));
  const blade = statOf(made, 'dex') > statOf(made, 'str') ? 'dagger' : 'sword';
  return (dice) => {
    const sheet = copy(made);
    learn(world, sheet, toLearn, dice);
    sheet.weapons = movesOf(world, sheet).some(([, move]) => wantsBow(move)) ? ['bow', blade] : [blade];
    sheet.weapon = sheet.weapons[0] ?? null;
    fillQuiver(world, sheet);
    return sheet;
  };
}

export const playableClasses = (catalog: Catalog): string[] =>
  Object.entries(classesOf(worldOf(mhirdrun, catalog))).flatMap(([id, one]) =>
    isOnOffer(one) && !one.prestige ? id : [],
  );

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
  const world = worldOf(mhirdrun, catalog);
  const ours = makerOf(world, build);
  const theirs = opponents.map((id) => makerOf(world, { ...build, class: id }));
  for (let n = 0; n < duels; n++) {
    const own = 2 * (seed * duels + n);
    const lots = seededDice(own);
    const them = (theirs[(n >> 1) % theirs.length] ?? ours)(lots);
    const us = ours(lots);
    prepare?.(us);
    yield duel({ ruleset: mhirdrun, catalog, us, them, weGoFirst: n % 2 === 0, dice: seededDice(own + 1), forced }).won;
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
