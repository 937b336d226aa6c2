import { z } from 'zod';
import type { Choice } from '../../../rules/core/form.ts';

export const STATS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Stat = (typeof STATS)[number];
export const stat = z.enum(STATS);

/** What a new character shares out among them. */
export const STAT_ARRAY = [3, 2, 2, 1, 1, 0];

export const DEBILITIES = ['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'] as const;
export type Debility = (typeof DEBILITIES)[number];

export const DEBILITY_OF: Record<Stat, Debility> = {
  str: 'weak',
  dex: 'shaky',
  con: 'sick',
  int: 'stunned',
  wis: 'confused',
  cha: 'scarred',
};

export const statName = (key: Stat): string => key.toUpperCase();

export const statChoices = (): Choice[] => STATS.map((key) => ({ value: key, label: statName(key) }));

/** `-1 STR`. */
export const penaltyOf = (debility: Debility): string => `-1 ${statName(STATS[DEBILITIES.indexOf(debility)] ?? 'str')}`;
