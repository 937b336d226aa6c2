/** Whether a character may roll now. */

import { who } from '../../rules/core/text.ts';
import { mustSit } from '../../rules/table/gm.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { View } from './game.ts';
import { isDying } from './sheet.ts';

/** The prompts that stand between a roll and its outcome. */
export const BURN = 'burn-brightly';
export const MOVE_CHOICE = 'move-choice';

/** Others play on while an outcome waits, but its own roller does not. */
export function mustBeSettled({ scene, me }: View, character = me): Refusal | undefined {
  if (!scene.prompts.some(({ kind, to }) => [BURN, MOVE_CHOICE].includes(kind) && to.includes(character))) return;
  if (character === me)
    return refuse('outcome-waits', 'Your last move waits on a choice. Touch your HUD and answer it first.');
  return refuse('outcome-waits', `${who(character)} has a choice to make about their last move first.`);
}

export function mustLive(view: View, character = view.me): Refusal | undefined {
  return view.sheet(character).life === 'dead' ? refuse('dead', `${who(character)} is dead.`) : undefined;
}

export function mustBeAble(view: View, character: string): Refusal | undefined {
  const sheet = view.sheet(character);
  if (isDying(sheet)) return refuse('dying', `${who(character)} is dying, and must face Death's Door or be healed.`);
  if (sheet.life === 'out') return refuse('out-of-action', `${who(character)} is out of the action until healed.`);
  return mustLive(view, character) ?? mustBeSettled(view, character);
}

export function checkRoller(view: View): Refusal | undefined {
  return mustSit(view) ?? mustBeAble(view, view.me);
}
