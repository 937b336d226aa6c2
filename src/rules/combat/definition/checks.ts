/** A game's checks. Each outcome has a name of the game's own, and counts as a hit, a partial hit or a miss. */

import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import type { Tier } from '../../core/move-roll.ts';

export const TIERS = ['hit', 'partial', 'miss'] as const;

/** In its formulas `stat` is the stat of the move that rolls it, and `target.stat` the one that the move is `against`. */
export const checkIn = (formula: z.ZodType<string, string>) =>
  z
    .strictObject({
      roll: formula.describe('Such as 2d6+stat, or (1+stat)d6>=4'),
      against: formula.optional().describe("A number, or the target's roll"),
      tie: z.enum(['roller', 'target', 'again']).optional().describe('Who wins a tie; left out, the roller'),
      naturals: z
        .array(
          z.strictObject({
            faces: z.array(z.int()).min(1).max(20),
            outcome: words(24),
            unlessMatched: z.boolean().optional(),
          }),
        )
        .max(4)
        .optional()
        .describe('Faces that decide it, whatever the totals'),
      outcomes: z
        .array(
          z.strictObject({
            id: words(24),
            from: z.int().optional().describe('The least margin, or with nothing against it the least total'),
            as: z.enum(TIERS).describe("Which of a move's outcomes follows"),
          }),
        )
        .min(2)
        .max(8)
        .describe('Best first. The last is what is left'),
    })
    .refine(
      ({ naturals = [], outcomes }) => naturals.every(({ outcome }) => outcomes.some((one) => one.id === outcome)),
      {
        path: ['naturals'],
        message: 'each must name one of the outcomes',
      },
    );

export type Check = z.output<ReturnType<typeof checkIn>>;

export const tierOf = ({ outcomes }: Check, result: string): Tier =>
  outcomes.find(({ id }) => id === result)?.as ?? 'miss';

const IN_WORDS = { hit: 'a hit', partial: 'a partial hit', miss: 'a miss' };

/** `10+`, `7-9` or `6-`. Where the total alone does not decide it, `a hit`. The tiers are the best first. */
export function rangeOf({ against, naturals, outcomes }: Check, tiers: Tier[]): string {
  const [above, last] = [
    outcomes[outcomes.findIndex(({ as }) => tiers.includes(as)) - 1],
    outcomes.findLast(({ as }) => tiers.includes(as)),
  ];
  if (against || naturals?.length || !last) return IN_WORDS[tiers[0] ?? 'miss'];
  if (above?.from === undefined) return `${last.from}+`;
  return `${last.from ?? above.from - 1}-${last.from === undefined ? '' : above.from - 1}`;
}
