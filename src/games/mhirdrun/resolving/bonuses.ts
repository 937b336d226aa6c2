/** Forward and ongoing bonuses, which sit on a sheet until they are used. */

import { phrases, worded } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import type { Bonus } from '../character/sheet.ts';
import type { Play } from '../game.ts';
import { withFiguresOf } from '../language/amount.ts';
import type { Effect } from '../language/effect.ts';
import { MODIFIED_IN_WORDS, sizeOf } from '../language/modifier.ts';
import type { Action } from './action.ts';
import { moveIdOf } from './action.ts';

const LINES = phrases('effect', {
  bonus: (on: string, bonus: Bonus) => {
    const foe = bonus.against ?? bonus.versus;
    return `${who(on)} gets ${sizeOf(bonus)} ${bonus.lasts}${MODIFIED_IN_WORDS[bonus.on]}${foe ? ` against ${who(foe)}` : ''}.`;
  },
});

/** Either way. */
const MOST_STACKED = 10;

/** A move's bonus replaces its last, unless it `stacks`. One that the first release gave is known only by its name. */
export function grant(play: Play, on: string, bonus: Bonus, stacks = false): void {
  const sheet = play.sheet(on);
  const isSame = (other: Bonus): boolean =>
    (other.move ? other.move === bonus.move : other.name === worded(bonus.name)) &&
    (['on', 'edge', 'against', 'versus', 'lasts'] as const).every((key) => other[key] === bonus[key]);
  const sum = bonus.value + (sheet.bonuses.find(isSame)?.value ?? 0);
  const given = stacks ? { ...bonus, value: Math.max(-MOST_STACKED, Math.min(sum, MOST_STACKED)) } : bonus;
  sheet.bonuses = [...sheet.bonuses.filter((other) => !isSame(other)), given];
  play.say(LINES.bonus(on, given));
}

type Giving = Extract<Effect, { lasts: unknown }>;

export function bonusFrom(play: Play, action: Action, effect: Giving): Bonus {
  const { by, name, spell, about = action.target } = action;
  const given = { name, move: moveIdOf(action), on: effect.on, lasts: effect.lasts };
  const scope = { ...(spell && { spell }), ...(effect.againstTarget && { versus: about }) };
  if (effect.type !== 'bonus') return { ...given, ...scope, value: 0, edge: effect.type };
  const { value, dice, againstMover } = effect;
  return {
    ...given,
    ...scope,
    value,
    ...(dice && { dice: withFiguresOf(play.sheet(by), dice) }),
    ...(againstMover && { against: by }),
  };
}
