/** The mover must be near their target, or near where the fight opened. So walking off protects nobody. */

import { who } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { isNpc } from '../fight/fight.ts';
import type { View } from '../game.ts';

export const reachOf = ({ settings }: View, ranged: boolean): number => settings.reachMetres * (ranged ? 2 : 1);

/** An NPC stands wherever staff say that it does. */
export function isInReach(view: View, mover: string, others: string[], ranged = false): boolean {
  const [{ facts, scene }, metres] = [view, reachOf(view, ranged)];
  return facts.isNearOpening(mover, scene.id, metres) || facts.isNear(mover, others, metres) || isNpc(view, mover);
}

export function checkReach(view: View, target: string, ranged = false): Refusal | undefined {
  if (target === view.me || isInReach(view, view.me, [target], ranged)) return undefined;
  const far = `You are more than ${reachOf(view, ranged)} m from ${who(target)}, and from where the fight opened.`;
  return refuse('too-far', `${far} Get closer.`);
}
