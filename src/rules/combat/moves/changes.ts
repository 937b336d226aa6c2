/** What a character's passive moves add to the outcomes of their other moves. */

import type { Tier } from '../../core/move-roll.ts';
import { type Change, type Move, type Outcome, outcomeOf } from '../definition/move.ts';
import { isAmong, type MoveInPlay, namesOf, occasionOf } from '../state/action.ts';
import { meets } from '../state/conditions.ts';
import type { View } from '../state/game.ts';
import { traitsOf } from '../state/traits.ts';
import type { Question } from './choosing.ts';

/** However many passive moves someone has, one move takes no more changes than this. */
const MOST_CHANGES = 6;

export const changesTo = (view: View, action: MoveInPlay): Change[] =>
  traitsOf(view, action.by).flatMap(({ changes = [] }) => changes.filter((one) => isAmong(namesOf(action), one)));

function changed(outcome: Outcome, { effects, options, picks = 0 }: Change): Outcome {
  const byId = new Map([...outcome.options, ...options].map((one) => [one.id, one]));
  return {
    ...outcome,
    effects: [...outcome.effects, ...effects],
    options: [...byId.values()],
    pick: Math.min(Math.max(outcome.pick, 1) + picks, byId.size),
  };
}

/** The outcome as this mover has it, and the questions that their changes ask before it. */
export function outcomeFor(view: View, move: Move, action: MoveInPlay, tier: Tier): Outcome & { first: Question[] } {
  const changes = changesTo(view, action)
    .filter((one) => one.on.includes(tier) && meets(view, one.if, occasionOf(action, action.by, action.target)))
    .slice(0, MOST_CHANGES);
  const first = changes.flatMap(({ asks }) => (asks ? { ...asks, pick: 1, effects: [] } : []));
  return { first, ...changes.reduce(changed, outcomeOf(move, tier)) };
}
