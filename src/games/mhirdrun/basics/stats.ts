/** Mhirdrun's six stats, the debility of each, vulnerability, and its two checks. */

import { z } from 'zod';
import type { Check } from '../../../rules/combat/definition/checks.ts';
import type { Definition } from '../../../rules/combat/definition/definition.ts';
import type { Effect } from '../../../rules/combat/definition/effect.ts';
import { statName } from '../../../rules/combat/definition/in-words.ts';
import type { Option } from '../../../rules/combat/definition/move.ts';

export const STATS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Stat = (typeof STATS)[number];
export const stat = z.enum(STATS);

/** What a new character shares out among them. */
export const STAT_ARRAY = [3, 2, 2, 1, 1, 0];

export const DEBILITIES = ['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'] as const;
export type Debility = (typeof DEBILITIES)[number];

const DEBILITY_OF: Record<Stat, Debility> = {
  str: 'weak',
  dex: 'shaky',
  con: 'sick',
  int: 'stunned',
  wis: 'confused',
  cha: 'scarred',
};

type Statuses = Definition['statuses'];

export const VULNERABLE: Statuses = {
  vulnerable: { exposes: true, modifiers: [{ on: 'attacks-against', amount: '1' }] },
};

export const STATUSES: Statuses = {
  ...Object.fromEntries(STATS.map((key) => [DEBILITY_OF[key], { tag: 'debility', stats: { [key]: -1 } }])),
  ...VULNERABLE,
};

const twoD6 = (hit: number): Check => ({
  roll: '2d6+stat',
  outcomes: [
    { id: '12+', from: 12, as: 'hit' },
    { id: '10+', from: hit, as: 'hit' },
    { id: '7-9', from: 7, as: 'partial' },
    { id: '6-', as: 'miss' },
  ],
});

export const CHECKS = { move: twoD6(10), save: twoD6(11) };

export const vulnerable = (to: 'self' | 'target'): Effect => ({ type: 'status', to, name: 'vulnerable' });

/** `-1 STR`. */
export const penaltyOf = (debility: Debility): string => `-1 ${statName(STATS[DEBILITIES.indexOf(debility)] ?? 'str')}`;

/** One option for each debility, of which one may be picked. */
export const debilityOptions = (to: 'self' | 'target'): Option[] =>
  DEBILITIES.map((debility) => ({
    id: `debility:${debility}`,
    label: `${to === 'self' ? 'Be' : 'Make'} ${debility}`,
    note: penaltyOf(debility),
    group: 'debility',
    effects: [{ type: 'status', to, name: debility }],
  }));
