/** A game's bars on a sheet: how they read, and how they change. */

import type { Definition } from '../definition/definition.ts';
import { barName, type SheetBar } from '../definition/sheet.ts';
import { barOf, definedStatus, hasStatus, putBar, putStatus, type Sheet } from './sheet.ts';

export interface ShownBar {
  key: string;
  name: string;
  value: number;
  max: number;
}

/** Those that this character has any room in. */
export const barsOn = ({ bars }: Definition, sheet: Sheet): ShownBar[] =>
  Object.entries(bars)
    .map(([key, bar]) => ({ key, name: barName(key, bar), ...barOf(sheet, key) }))
    .filter(({ max }) => max > 0);

/** `HP 7/10 +2`, with temporary HP. */
export const barsInWords = (definition: Definition, sheet: Sheet): string[] =>
  barsOn(definition, sheet).map(
    ({ key, name, value, max }) => `${name} ${value}/${max}${key === 'hp' && sheet.tempHp ? ` +${sheet.tempHp}` : ''}`,
  );

export const startOf = ({ starts }: SheetBar, max: number): number => (starts === 'full' ? max : 0);

/** Gives them the status of each bar that is empty. */
export function markEmptyBars(definition: Definition, sheet: Sheet): void {
  for (const { key, value } of barsOn(definition, sheet)) {
    const name = definition.bars[key]?.statusAtZero ?? '';
    const rules = definition.statuses[name];
    if (rules && value === 0 && !hasStatus(sheet, name)) putStatus(sheet, definedStatus(name, rules));
  }
}

/** Keeps it between 0 and its maximum, and returns by how much it changed. The caller sees to a fall, by `emptied`. */
export function changeBar(definition: Definition, sheet: Sheet, key: string, by: number): number {
  const { value: before, max } = barOf(sheet, key);
  const value = Math.max(0, Math.min(before + by, max));
  putBar(sheet, key, { value, max });
  const status = definition.bars[key]?.statusAtZero;
  if (status && before === 0 && value > 0) delete sheet.statuses[status];
  markEmptyBars(definition, sheet);
  return value - before;
}

/** Temporary HP go first. Returns the HP that were really lost. */
export function loseHp(definition: Definition, sheet: Sheet, damage: number): number {
  const absorbed = Math.min(sheet.tempHp, damage);
  sheet.tempHp -= absorbed;
  return 0 - changeBar(definition, sheet, 'hp', absorbed - damage);
}

/** Puts a bar back as it starts. */
export function restoreBar(definition: Definition, sheet: Sheet, key: string): void {
  const [bar, { value, max }] = [definition.bars[key], barOf(sheet, key)];
  if (bar) changeBar(definition, sheet, key, startOf(bar, max) - value);
}
