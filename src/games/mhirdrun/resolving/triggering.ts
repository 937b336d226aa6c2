/** The named moments. Each sets off the triggers that wait for it, as steps that run once what caused it is settled. */

import type { Step } from '../../../rules/core/scene.ts';
import { fighterOf } from '../fight/fight.ts';
import { declareStep, type Play, type View } from '../game.ts';
import type { Moment, Trigger } from '../language/effect.ts';
import type { Action } from './action.ts';
import type { Landing } from './blow.ts';
import type { Occasion } from './occasion.ts';
import { meets, occasionOf, under } from './occasion.ts';
import { traitsOf } from './traits.ts';

export interface Reaction {
  owner: string;
  other?: string | undefined;
  cause?: number | undefined;
  /** The passive move or lasting effect, and which of its triggers. */
  id: string;
  name: string;
  at: number;
  fromLasting: boolean;
  trigger: Trigger;
}

/** Defined in reacting.ts, since a trigger's effects lead back to the moments. */
export const react = declareStep<Reaction>('react');

/** A trigger that works once a fight is known by this among its owner's spent moves. */
export const spentAs = ({ id, at }: Pick<Reaction, 'id' | 'at'>): string => `${id} trigger ${at}`;

/** Triggers cannot loop, but twenty fighters can have very many. This keeps one command's work bounded. */
export const MOST_TRIGGERED = 80;

/** How many triggered effects each command has had. */
export const triggeredSoFar = new WeakMap<Play, number>();

export function reactionsTo(play: Play, moment: Moment, occasion: Occasion, cause?: number): Step[] {
  const { self: owner, other } = occasion;
  if ((triggeredSoFar.get(play) ?? 0) > MOST_TRIGGERED) return [];
  return traitsOf(play, owner).flatMap(({ id, name, triggers = [], lasting }) =>
    triggers.flatMap((trigger, at) => {
      if (trigger.when !== moment || !meets(play, trigger.if, under(lasting, occasion))) return [];
      if (trigger.oncePerFight && fighterOf(play, owner)?.spent.includes(spentAs({ id, at }))) return [];
      return react({ owner, other, cause, id, name, at, fromLasting: lasting !== undefined, trigger });
    }),
  );
}

/** For a moment that a move brings about. What a trigger did sets off nothing more. */
export function setOff(play: Play, action: Action, moment: Moment, self: string, other: string, cause?: number): void {
  if (!action.triggered) play.push(...reactionsTo(play, moment, occasionOf(action, self, other), cause));
}

/** The blow whose "attacked" triggers are going off. */
export const blowFaced = ({ scene }: View): Landing | undefined =>
  scene.steps.map(({ kind, data }) => (kind === 'land' ? (data as Landing) : undefined)).findLast((one) => one?.faced);

export function cancelBlow(play: Play): void {
  const landing = blowFaced(play);
  if (landing) landing.cancelled = true;
}
