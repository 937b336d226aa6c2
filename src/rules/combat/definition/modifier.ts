/** A standing change to a roll or a figure, for as long as a passive move or a status is had. */

import { z } from 'zod';
import { signed } from '../../../dice/roll.ts';
import type { Conditions } from './condition.ts';
import { type Names, takesAway } from './names.ts';

/**
 * The checks. `defending` is the target's side of an opposed check, and `attacks-against` are the rolls of others, at the
 * one who has the modifier.
 */
export const ROLLS = ['any', 'attack', 'spell', 'saving-throw', 'defending', 'attacks-against'] as const;
/** These take no dice, so that the odds and an offer to step in can be exact. */
export const FIXED = [...ROLLS, 'armor', 'piercing'] as const;
export const MODIFIED = [...FIXED, 'damage', 'damage-taken', 'healing', 'healing-taken', 'grit'] as const;
export type Modified = (typeof MODIFIED)[number];

/** Each as it reads after an amount. */
export const MODIFIED_IN_WORDS: Record<Modified, string> = {
  any: '',
  attack: ' to attack',
  spell: ' to cast spells',
  'saving-throw': ' to Saving Throws',
  defending: ' to rolls that oppose a move',
  'attacks-against': ' to attacks against them',
  armor: ' to armor',
  piercing: ' to piercing',
  damage: ' to damage',
  'damage-taken': ' to damage taken',
  healing: ' to healing given',
  'healing-taken': ' to healing received',
  grit: ' as damage dice, where that is better',
};

/** Whether more of it is worse for whoever has it. */
export const isBurden = (on: Modified): boolean => on === 'damage-taken' || on === 'attacks-against';

/** What a check can have beside a sum. With `reroll`, a miss is rolled once more. */
export const edge = z.enum(['advantage', 'disadvantage', 'reroll']);

export const edgeInWords = (one: string): string => (one === 'reroll' ? 'a reroll of a miss' : one);

export function modifiersIn({ stat, amount }: Names, conditions: Conditions) {
  const modifier = z.strictObject({
    on: z
      .enum(MODIFIED)
      .default('any')
      .describe('"Any" is every check that they make. "Grit" takes the place of the damage dice'),
    amount: amount.optional().describe('Such as 1, -1, 1d4 or half-level'),
    edge: edge.optional().describe('For a roll. With "reroll", a miss is rolled once more'),
    stat: stat.optional().describe('Rolled in place of the usual stat, whenever it is better'),
    insteadOf: stat.optional().describe('The only stat that it stands in for; empty for any'),
    if: conditions,
  });

  return z.array(modifier).max(4).optional();
}

export type StandingModifier = NonNullable<z.output<ReturnType<typeof modifiersIn>>>[number];

/** `+1`, `+1d4` or `advantage`. */
export function sizeOf({
  edge,
  value,
  dice,
}: {
  edge?: string | undefined;
  value: number;
  dice?: string | undefined;
}): string {
  if (edge) return edgeInWords(edge);
  if (!dice) return signed(value);
  return `${takesAway(dice) ? '' : '+'}${dice.replace(/^\+/, '')}${value === 0 ? '' : signed(value)}`;
}
