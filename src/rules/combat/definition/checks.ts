/** A game's checks. Each outcome has a name of the game's own, and counts as a hit, a partial hit or a miss. */

import { z } from 'zod';
import type { Vocabulary } from '../../../dice/read.ts';
import { check } from '../../../shared/formula.ts';
import type { Tier } from '../../core/move-roll.ts';

export const TIERS = ['hit', 'partial', 'miss'] as const;

/** In its formulas `stat` is the stat of the move that rolls it, and `target.stat` the one that the move is `against`. */
export const checkIn = (known?: Vocabulary) =>
  check(known, { as: z.enum(TIERS).describe("Which of a move's outcomes follows") });

export type Check = z.output<ReturnType<typeof checkIn>>;

export const tierOf = ({ outcomes }: Check, result: string): Tier =>
  outcomes.find(({ id }) => id === result)?.as ?? 'miss';

const IN_WORDS = { hit: 'a hit', partial: 'a partial hit', miss: 'a miss' };

/** `10+`, `7-9` or `6-`. Where the total alone does not decide it, `a hit`. The tiers are the best first. */
export function rangeOf({ against, under, naturals, outcomes }: Check, tiers: Tier[]): string {
  const [above, last] = [
    outcomes[outcomes.findIndex(({ as }) => tiers.includes(as)) - 1],
    outcomes.findLast(({ as }) => tiers.includes(as)),
  ];
  if (against || under || naturals?.length || !last) return IN_WORDS[tiers[0] ?? 'miss'];
  if (above?.from === undefined) return `${last.from}+`;
  return `${last.from ?? above.from - 1}-${last.from === undefined ? '' : above.from - 1}`;
}
