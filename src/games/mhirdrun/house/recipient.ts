/** Whether a house move can be used on someone, leaving aside which side they are on. */

import { who } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { fightOf } from '../fight/fight.ts';
import type { View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { harmsTarget, isOnSelf, isOnTarget } from '../language/harm.ts';
import { conditionInWords } from '../language/in-words.ts';
import { meets } from '../resolving/occasion.ts';
import { checkMelee } from '../resolving/targets.ts';
import { checkUnbarred } from '../resolving/traits.ts';
import { effectsIn, effectsOf, type HouseMove } from './catalog.ts';

export function checkRecipient(view: View, by: string, move: HouseMove, target: string): Refusal | undefined {
  if (target === by && move.target !== 'self' && effectsOf(move).some(harmsTarget)) {
    return refuse('bad-target', `${move.name} is for using on someone else.`);
  }
  const outOfReach = move.melee && target !== by && checkMelee(view, target);
  if (outOfReach) return outOfReach;
  const heals = (one: Effect): boolean => one.type === 'heal' && (isOnTarget(one) || (isOnSelf(one) && target === by));
  // A move that can heal several, or do something else in place of healing, is still of use.
  const hasOtherUse = move.spread || effectsIn(move.hit).some(({ type }) => type === 'cure');
  if (hasOtherUse || !effectsIn(move.hit).some(heals)) return undefined;
  if (view.sheet(target).condition !== 'well') {
    return refuse('cannot-be-healed', `${who(target)} cannot be healed until they have rested.`);
  }
  const barred = checkUnbarred(view, target, 'being-healed');
  if (barred) return barred;
  const selfish = target === by && fightOf(view) && !move.healsSelf;
  return selfish ? refuse('no-self-heal', `You cannot heal yourself with ${move.name} in a fight.`) : undefined;
}

export const isAttack = (move: HouseMove): boolean =>
  effectsIn(move.hit).some(
    (one) => one.type === 'damage' && (isOnTarget(one) ? move.target !== 'self' : !isOnSelf(one)),
  );

/** The move's own conditions, and whatever bars its user from such moves. Those about a target wait for one. */
export function checkNeeds(view: View, by: string, move: HouseMove, target: string | undefined): Refusal | undefined {
  const known = (move.if ?? []).filter((one) => target || !('of' in one) || one.of === 'self');
  const unmet = known.find((one) => !meets(view, [one], { self: by, other: target }));
  return (
    (move.spell ? checkUnbarred(view, by, 'spells') : undefined) ??
    (isAttack(move) ? checkUnbarred(view, by, 'attacks') : undefined) ??
    (unmet && refuse('condition-unmet', `${move.name} works only if ${conditionInWords(unmet, (id) => id)}.`))
  );
}
