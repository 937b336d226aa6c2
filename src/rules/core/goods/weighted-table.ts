/** A table of things to be found, of which one is drawn by weight: a recipe's finds, or a monster's loot. */
import { z } from 'zod';
import { rollFormula } from '../../../dice/evaluate.ts';
import { averageOf } from '../../../dice/odds.ts';
import type { Die } from '../../../dice/roll.ts';
import { MOST_HELD } from '../../../shared/counted.ts';
import { notation } from '../../../shared/formula.ts';
import { reference } from '../../../shared/references.ts';

const row = z.strictObject({
  item: reference('items').nullable().default(null).describe('Empty for finding nothing'),
  count: z
    .union([z.int().min(1).max(1000), notation])
    .default(1)
    .describe('A number, or dice such as 1d4'),
  weight: z.int().min(1).max(1000).default(1).describe('A row of weight 3 is drawn three times as often as one of 1'),
});

export const weightedTable = z.array(row).max(30).default([]);

export type WeightedTable = z.output<typeof weightedTable>;

const weightOf = (table: WeightedTable): number => table.reduce((sum, { weight }) => sum + weight, 0);

/** One die with a face for each unit of weight, and then the row's own dice. Undefined where nothing is found. */
export function drawFrom(table: WeightedTable, die: Die): { item: string; count: number } | undefined {
  let face = table.length > 1 ? die(weightOf(table)) : 1;
  for (const { item, count, weight } of table) {
    face -= weight;
    if (face > 0) continue;
    const total = item ? Math.min(rollFormula(`${count}`, die).total, MOST_HELD) : 0;
    return item && total > 0 ? { item, count: total } : undefined;
  }
  return undefined;
}

/** Each row with its chance, and its average count when it is drawn. */
export const chancesIn = (table: WeightedTable): { item: string | null; chance: number; average: number }[] =>
  table.map(({ item, count, weight }) => ({
    item,
    chance: weight / weightOf(table),
    average: Math.max(0, averageOf(`${count}`)),
  }));
