/** Whom an effect is for, and whether it does them harm. */

import { takesAway } from './amount.ts';
import type { Effect, LastingRules, Recipient } from './effect.ts';
import type { StandingModifier } from './modifier.ts';
import { isBurden } from './modifier.ts';

export const recipientOf = (one: Effect): Recipient => ('to' in one ? one.to : 'self');

export const isOnTarget = (one: Effect): boolean => recipientOf(one) === 'target';
export const isOnSelf = (one: Effect): boolean => recipientOf(one) === 'self';

const hinders = ({ on, amount = '', edge }: StandingModifier): boolean =>
  (takesAway(amount) || edge === 'disadvantage') !== isBurden(on);

/** Undefined for one that is only a word on the sheet. */
export function natureOf({
  nature,
  prevents = [],
  modifiers = [],
  triggers = [],
}: LastingRules): LastingRules['nature'] {
  if (nature || prevents.length + modifiers.length + triggers.length === 0) return nature;
  const hurts = triggers.every(({ effects }) => effects.every((one) => isOnSelf(one) && isHarm(one)));
  const helps = prevents.includes('being-targeted') || !modifiers.every(hinders) || !hurts;
  return helps && !prevents.includes('moves') ? 'helpful' : 'harmful';
}

export function isHarm(one: Effect): boolean {
  switch (one.type) {
    case 'bonus':
      return (one.value < 0 || takesAway(one.dice ?? '')) !== isBurden(one.on);
    case 'advantage':
    case 'disadvantage':
    case 'reroll':
      return (one.type === 'disadvantage') !== isBurden(one.on);
    case 'lasting':
      return one.holds || (natureOf(one) ?? (isOnSelf(one) ? 'helpful' : 'harmful')) === 'harmful';
    case 'mana':
      return takesAway(one.dice);
    default:
      return !['heal', 'cure', 'cancel', 'summon', 'empower'].includes(one.type);
  }
}

export const harmsTarget = (one: Effect): boolean => isOnTarget(one) && isHarm(one);

export const harmsOthers = (one: Effect): boolean => !isOnSelf(one) && isHarm(one);

/** What the mover pays: harm to themselves, or an opening for their target. */
export function isCost(one: Effect): boolean {
  if (one.type === 'bonus' && one.againstMover) return one.value > 0;
  return isOnSelf(one) && isHarm(one);
}
