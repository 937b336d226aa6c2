/** The settings of coins and items, which every game reads. */
import { z } from 'zod';
import { words } from '../../../shared/input.ts';

export const goodsSettings = {
  coinName: words(24).default('coins').describe('What the sim calls its money, as in "12 coins"'),
  oneCoinName: words(24).default('coin').describe('The same, as in "1 coin"'),
  carryLimit: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(0)
    .describe("The most that a character's items may weigh; 0 for no limit"),
  gifts: z.boolean().default(true).describe('Players may give each other coins and items'),
};

export type GoodsSettings = { [Name in keyof typeof goodsSettings]: z.output<(typeof goodsSettings)[Name]> };
