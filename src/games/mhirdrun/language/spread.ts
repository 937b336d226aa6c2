/** How a move reaches more than its one target. */
import { z } from 'zod';
import { amount } from './amount.ts';

export const spread = z.strictObject({
  among: z.enum(['side', 'everyone']).default('side').describe("The target's side, or everyone but the mover"),
  most: amount.optional().describe('How many in all, such as 2 or 1d4; empty for all of them'),
  byLot: z.boolean().optional().describe('Otherwise the mover picks the others'),
});

export type Spread = z.output<typeof spread>;
