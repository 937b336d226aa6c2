/** The numbers on a sheet, by the names that formulas know them by. */

import { figureOf } from '../../../dice/evaluate.ts';
import { labelOf, type Scope } from '../../../dice/formula.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { Definition } from '../definition/definition.ts';
import { idOf } from '../definition/names.ts';
import { barName } from '../definition/sheet.ts';
import { entriesOf, tablesOf } from '../definition/stats.ts';
import { armorOf, inHand } from './catalog.ts';
import { definitionOf, nameOfStat, type World } from './game.ts';
import { addedBy, barOf, type Sheet, statOf, statusesOn } from './sheet.ts';

export interface Figure {
  value: number;
  label: string;
}

/** Those that staff or a template gave, and those of their picks. */
export const tagsOf = (world: World, sheet: Sheet): string[] => [
  ...new Set([...sheet.tags, ...entriesOf(definitionOf(world), sheet).flatMap(({ tags }) => tags)]),
];

export const addedByStatuses = (sheet: Sheet, key: string): number =>
  statusesOn(sheet).reduce((sum, status) => sum + addedBy(status, key), 0);

/** The entries that add to each stat or figure, and those that any entry sets. */
const touchedIn = remembered(({ picks }: Definition) => {
  const [added, set] = [new Map<string, { list: string; id: string; amount: number }[]>(), new Set<string>()];
  for (const [list, { entries }] of Object.entries(picks))
    for (const [id, { adds, sets }] of Object.entries(entries)) {
      for (const [key, amount] of Object.entries(adds))
        added.set(key, [...(added.get(key) ?? []), { list, id, amount }]);
      for (const key of Object.keys(sets)) set.add(key);
    }
  return { added, set };
});

/** A stat or a derived figure, with what picks set and add. A status on a stat counts in what is derived from it. */
export function numberOn(world: World, sheet: Sheet, key: string): number {
  const definition = definitionOf(world);
  const [{ added, set }, derived] = [touchedIn(definition), definition.figures[key]];
  const meaning = (name: string) => (figureOn(world, sheet, name)?.value ?? 0) + addedByStatuses(sheet, idOf(name));
  const given = set.has(key) ? entriesOf(definition, sheet).findLast(({ sets }) => key in sets)?.sets[key] : undefined;
  const base =
    given ?? (derived ? figureOf(derived.formula, { meaning, tables: tablesOf(definition) }) : statOf(sheet, key));
  return (added.get(key) ?? []).reduce(
    (sum, { list, id, amount }) => sum + (sheet.picks[list]?.includes(id) ? amount : 0),
    base,
  );
}

/** `race.elf`, `is.undead`, `weapon.silver` and `weapon.bonus`. */
function dotted(world: World, sheet: Sheet, kind: string, key: string): number | boolean | undefined {
  if (kind === 'is') return tagsOf(world, sheet).includes(key);
  if (kind !== 'weapon') return definitionOf(world).picks[kind] && (sheet.picks[kind]?.includes(key) ?? false);
  const weapon = inHand(world, sheet);
  return key === 'bonus' ? (weapon?.bonus ?? 0) : (weapon?.tags?.includes(key) ?? false);
}

/** Undefined for a name that is nothing on a sheet. */
export function figureOn(world: World, sheet: Sheet, name: string): Figure | undefined {
  const { stats, figures, bars } = definitionOf(world);
  const [key = '', inner] = idOf(name).split('.');
  if (inner !== undefined) {
    const value = dotted(world, sheet, key, inner);
    return value === undefined ? undefined : { value: Number(value), label: labelOf(name) };
  }
  if (key === 'level') return { value: sheet.level, label: key };
  if (stats[key] || figures[key]) return { value: numberOn(world, sheet, key), label: nameOfStat(world, key) };
  if (key === 'armor') return { value: armorOf(world, sheet), label: key };
  if (key === 'temp-hp') return { value: sheet.tempHp, label: 'temporary HP' };
  if (bars[key]) return { value: barOf(sheet, key).value, label: barName(key, bars[key]) };
  const of = key.replace(/^max-/, '');
  return bars[of] && { value: barOf(sheet, of).max, label: `maximum ${barName(of, bars[of])}` };
}

/** For a formula about one sheet alone. */
export const scopeOn = (world: World, sheet: Sheet): Scope => ({
  meaning: (name) => figureOn(world, sheet, name),
  tables: tablesOf(definitionOf(world)),
});
