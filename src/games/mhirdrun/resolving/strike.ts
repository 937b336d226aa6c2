/** The start of a blow. Damage is rolled first, so that allies know what they would take. */

import type { Modifier } from '../../../rules/core/move-roll.ts';
import { showTerms, sumModifiers, type Term, termsOf } from '../../../rules/core/move-roll.ts';
import type { Phrase } from '../../../rules/core/phrase.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { ShownRoll } from '../../../rules/core/shown-roll.ts';
import { inHand } from '../character/weapons.ts';
import { fighterOf } from '../fight/fight.ts';
import { type Play, step } from '../game.ts';
import { parseAmount } from '../language/amount.ts';
import type { Effect } from '../language/effect.ts';
import type { Modified } from '../language/modifier.ts';
import { offerDefend } from '../moves/defend.ts';
import type { Action } from './action.ts';
import { rollAmount, showParts } from './amounts.ts';
import type { Blow } from './blow.ts';
import { additionsTo, rollAdditions } from './modifying.ts';
import { occasionOf } from './occasion.ts';

/** Where a blow reaches several, its damage is rolled once beforehand, and is in `rolled`. */
export type BlowEffect = Effect & { rolled?: ShownRoll };

const LINES = phrases('blow', {
  damage(dice: Phrase[], bonuses: Term[], total: number, lethal: boolean) {
    const sum = `${showParts(dice)}${showTerms(bonuses)}`;
    return `Damage: ${sum === `${total}` ? sum : `${sum} = ${total}`}${lethal ? '' : ', non-lethal'}.`;
  },
});

export function rollDamage(play: Play, action: Action, effects: BlowEffect[]): Blow['damage'] {
  const { by, target, plain, cause } = action;
  const parts = effects.filter((one) => one.type === 'damage');
  if (parts.length === 0) return null;
  const rolls = parts.map(({ dice, rolled }) => rolled ?? rollAmount(play, by, dice, cause));
  const added = (on: Modified): Modifier[] =>
    plain || target === by ? [] : rollAdditions(play, additionsTo(play, occasionOf(action, by, target), [on]));
  const bonuses = added('damage');
  const total = Math.max(
    0,
    rolls.reduce((sum, one) => sum + one.total, sumModifiers(bonuses)),
  );
  const lethal = parts.some(({ nonLethal }) => !nonLethal);
  const dice = rolls.map(({ shown }) => shown);
  if (bonuses.length > 0 || parts.some(({ rolled }) => !rolled))
    play.say(LINES.damage(dice, termsOf(bonuses), total, lethal));
  const armed = parts.some((part) => parseAmount(part.dice).ownDice.includes('weapon'));
  const piercing = (armed ? (inHand(play, play.sheet(by))?.piercing ?? 0) : 0) + sumModifiers(added('piercing'));
  return {
    total,
    piercing: Math.max(0, piercing),
    ignoresArmor: parts.some(({ ignoresArmor }) => ignoresArmor),
    lethal,
  };
}

export const strike = step<{ action: Action; effects: BlowEffect[] }>('strike', (play, { action, effects }) => {
  // An earlier part of the same move, or a trigger, may have put them out.
  if (fighterOf(play, action.target)?.out) return;
  const riders = effects.filter((one) => one.type !== 'damage');
  offerDefend(play, { action, damage: rollDamage(play, action, effects), riders });
});
