/** The character that stands for a class in sparring. */
import type { Dice } from '../../../dice/stream.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { suggestedStats } from '../character/class-advice.ts';
import { classOf } from '../character/classes.ts';
import { createSheet } from '../character/editing.ts';
import type { Sheet } from '../character/sheet.ts';
import { STAT_ARRAY, STATS } from '../character/stats.ts';
import { fillQuiver } from '../character/weapons.ts';
import type { World } from '../game.ts';
import type { HouseMove } from '../house/catalog.ts';
import { builtOn, houseMovesOf, isOfClass, isSuited, movesOf } from '../house/catalog.ts';

export interface Build {
  class: string;
  level: number;
}

/** At each new level, one of the highest moves then open to it. */
function learn(world: World, sheet: Sheet, dice: Dice): void {
  const moves = Object.entries(houseMovesOf(world)).filter(
    ([, move]) => move.gained === 'level-up' && isOfClass(move, sheet),
  );
  for (let level = 2; level <= sheet.level; level++) {
    const had = [...sheet.moves, ...movesOf(world, sheet).map(([id]) => id)];
    const open = moves.filter(
      ([id, move]) =>
        !had.includes(id) && isSuited(move, { ...sheet, level }) && builtOn(move).every((other) => had.includes(other)),
    );
    const highest = open.filter(([, move]) => open.every(([, other]) => other.level <= move.level));
    const [id] = highest[dice.draw(highest.length) - 1] ?? [];
    if (id) sheet.moves.push(id);
  }
}

const wantsBow = (move: HouseMove): boolean =>
  (move.if ?? []).some((one) => one.type === 'state' && one.is === 'ranged-weapon' && one.of === 'self' && !one.not);

/** The suggested stats, 1 armor, and a plain weapon: a bow if a move needs one, or else a blade for the better stat. */
export function sheetFor(world: World, build: Build, dice: Dice): Sheet {
  const order = [...new Set([...(suggestedStats(build.class, classOf(world, build.class)) ?? []), ...STATS])];
  const stats = Object.fromEntries(order.map((key, at) => [key, STAT_ARRAY[at] ?? 0]));
  const sheet = createSheet(world, { ...build, stats, armor: 1, weapons: [] });
  if (isRefusal(sheet)) throw new Error(sheet.message);
  learn(world, sheet, dice);
  const blade = sheet.stats.dex > sheet.stats.str ? 'dagger' : 'sword';
  sheet.weapons = movesOf(world, sheet).some(([, move]) => wantsBow(move)) ? ['bow', blade] : [blade];
  sheet.weapon = sheet.weapons[0] ?? null;
  fillQuiver(world, sheet);
  return sheet;
}
