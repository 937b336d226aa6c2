/** Six stats from one array, as both table games have them. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import { keysOf } from './keys.ts';

export const STAT_ARRAY = [2, 1, 1, 0, 0, -1];

/** What staff may set. They are not held to the array. */
export function statsSchema<Stat extends string>(
  labels: Record<Stat, string>,
): z.ZodType<Partial<Record<Stat, number>>> {
  const shape = keysOf(labels).map((stat) => [stat, z.int().min(-20).max(20).optional().describe(labels[stat])]);
  return z.strictObject(Object.fromEntries(shape)) as unknown as z.ZodType<Partial<Record<Stat, number>>>;
}

export function showStats<Stat extends string>(labels: Record<Stat, string>, stats: Record<Stat, number>): string {
  return keysOf(labels)
    .map((stat) => `${labels[stat]} ${signed(stats[stat])}`)
    .join(', ');
}
