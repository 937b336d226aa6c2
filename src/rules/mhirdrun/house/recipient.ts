/** Whom a house move can be used on, whichever side they are of. */
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { who } from '../../core/text.ts';
import { fightOf } from '../fight/fight.ts';
import type { View } from '../game.ts';
import { harmsTarget, isOnTarget } from '../resolving/effects.ts';
import { checkMelee } from '../resolving/targets.ts';
import { effectsIn, effectsOf, type HouseMove } from './catalog.ts';

export function checkRecipient(view: View, by: string, move: HouseMove, target: string): Refusal | undefined {
  if (target === by && move.target !== 'self' && effectsOf(move).some(harmsTarget)) {
    return refuse('bad-target', `${move.name} is for using on someone else.`);
  }
  const outOfReach = move.melee && target !== by && checkMelee(view, target);
  if (outOfReach) return outOfReach;
  if (!effectsIn(move.hit).some((one) => one.type === 'heal' && (isOnTarget(one) || target === by))) return undefined;
  if (view.sheet(target).condition !== 'well') {
    return refuse('cannot-be-healed', `${who(target)} cannot be healed until they have rested.`);
  }
  const selfish = target === by && fightOf(view) && !move.healsSelf;
  return selfish ? refuse('no-self-heal', `You cannot heal yourself with ${move.name} in a fight.`) : undefined;
}
