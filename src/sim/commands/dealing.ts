/** What the commands of a purse, a strongbox and a shop have in common. */

import type { ClickResult } from '../../hud/action.ts';
import type { Leg } from '../../shared/counted.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { heldBack } from '../people/characters.ts';
import { transfer } from '../people/ledger.ts';
import { type Requester, tellCaller } from '../requester.ts';
import { checkInSim, NO_CHARACTER } from './game.ts';

/** A place includes its doorstep. */
export const AT_PLACE_METRES = 10;

export const meOf = ({ character }: Requester): string => character?.id ?? '';

/** Why the caller may move no coins or items now. With `parting`, some would leave them. */
export function checkDealing(requester: Requester, { parting }: { parting: boolean }): Refusal | undefined {
  const { work, character } = requester;
  if (!character || character.placeholder) return NO_CHARACTER;
  if (work.facts.isFighting(character.id)) return refuse('in-fight', 'That must wait until the fight is over.');
  return (
    (character.npc ? undefined : (heldBack(work.sim, character.id)?.refusal ?? checkInSim(requester))) ??
    (parting ? work.gameOf(character).sheet.checkParting?.(work.world, work.sheet(character)) : undefined)
  );
}

export function deal(requester: Requester, legs: Leg[], reason: string, told: string): ClickResult {
  const made = transfer(requester.work, legs, { reason });
  return isRefusal(made) ? made : tellCaller(requester, [told]);
}
