/** What a template gives an NPC, beyond the fields of any sheet. */

import { z } from 'zod';
import { notation } from '../../../shared/formula.ts';
import { weightedTable } from '../../core/goods/weighted-table.ts';

/** Any other character has 3 at most. */
export const MOST_ARMOR = 100;

export const creatureFields = {
  monster: z
    .boolean()
    .default(true)
    .describe('It dies at 0 HP, and is gone after its fight. Off, it falls and stays like any character'),
  piercing: z.int().min(0).max(100).default(0).describe('Its damage passes through so much armor'),
  ignoresArmor: z.boolean().default(false).describe('Its damage passes through all armor'),
  xp: z.int().min(0).max(1000).default(0).meta({ title: 'XP' }).describe('Shared by those who beat it'),
  coins: z
    .union([z.int().min(0).max(100_000), notation])
    .default(0)
    .describe('Shared by those who beat it: a number, or dice such as 2d6'),
  loot: weightedTable.describe('One row is drawn, and goes by lot to one of those who beat it'),
};

export const creature = z.object(creatureFields);

export type Creature = z.output<typeof creature>;
