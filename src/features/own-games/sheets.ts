/**
 * A sheet notes the version of its game that it fits, and is carried to another as it is read. So whoever is in a fight
 * keeps their sheet until they leave it, and a latecomer, a deleted character and an undone ending need no care of their own.
 */
import { followedBy, type Renames, reversed } from '../../rules/combat/definition/renames.ts';
import { pointsInWords } from '../../rules/combat/definition/sheet-in-words.ts';
import { type Change, carrySheet } from '../../rules/combat/sheets/changing.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { carriedAt, type Sheet } from '../../rules/combat/state/sheet.ts';
import type { World } from '../../rules/core/play.ts';
import type { SheetRules } from '../../rules/core/ruleset.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { readOnly } from '../../sim/documents.ts';
import type { Sim } from '../../sim/sim.ts';
import { versionsOf } from './versions.ts';

/** Forwards or backwards. */
export function renamesBetween(sim: Sim, game: string, from: number, to: number): Renames {
  if (from > to) return reversed(renamesBetween(sim, game, to, from));
  const steps = versionsOf(sim).get(game)?.slice(from, to) ?? [];
  return steps.map(({ renames }) => JSON.parse(renames) as Renames).reduce(followedBy, {});
}

/** The sheet rules of one version. `changeFrom` is what lies between another version and this one. */
export function sheetRulesAt(
  { sheet: rules, game }: CombatRuleset,
  version: number,
  changeFrom: (version: number) => Change,
): SheetRules {
  const fitted = new WeakMap<Sheet, Sheet>();
  function fit(world: World, sheet: Sheet): Sheet {
    const { carried } = sheet;
    if (!carried || carried.version === version) return sheet;
    if (!fitted.has(sheet)) {
      const next = carrySheet(sheet, { ...carried, version }, changeFrom(carried.version));
      fitted.set(sheet, readOnly((rules.follow?.(world, next) ?? next) as Sheet));
    }
    return fitted.get(sheet) as Sheet;
  }
  return {
    ...rules,
    fit: (world, sheet) => fit(world, sheet as Sheet),
    create(world, fields) {
      const sheet = rules.create(world, fields);
      return isRefusal(sheet) ? sheet : { ...sheet, carried: carriedAt(version) };
    },
    describe(world, sheet) {
      const refunds = Object.entries((sheet as Sheet).carried?.refunds ?? {}).filter(([, points]) => points > 0);
      const toSpend = ([pool, points]: [string, number]): string =>
        `${pointsInWords(game.definition, points, pool)} to spend, under Cog > Characters`;
      return [...rules.describe(world, sheet), ...refunds.map(toSpend)];
    },
  };
}
