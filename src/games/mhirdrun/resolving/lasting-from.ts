/** A lasting effect as a move writes it, made into what a sheet keeps. */

import { copy } from '../../../rules/core/patch.ts';
import type { Lasting } from '../character/sheet.ts';
import type { Play } from '../game.ts';
import type { Figures } from '../language/amount.ts';
import { withFiguresOf } from '../language/amount.ts';
import type { EffectOf, LastingRules } from '../language/effect.ts';
import { lastingRules } from '../language/effect.ts';
import { natureOf } from '../language/harm.ts';
import type { Action } from './action.ts';
import { moveIdOf } from './action.ts';
import { rollAmount } from './amounts.ts';

/** With the caster's level and stats put in, since they are not the bearer's. */
function asCast(caster: Figures, rules: LastingRules): LastingRules {
  const cast = copy(rules);
  for (const modifier of cast.modifiers ?? []) modifier.amount &&= withFiguresOf(caster, modifier.amount);
  for (const effect of (cast.triggers ?? []).flatMap(({ effects }) => effects))
    if ('dice' in effect && effect.dice) effect.dice = withFiguresOf(caster, effect.dice);
  return cast;
}

export function lastingFrom(play: Play, action: Action, on: string, effect: EffectOf<'lasting' | 'summon'>): Lasting {
  const { by, spell, about = action.target } = action;
  const holds = effect.type === 'lasting' && effect.holds;
  const { rounds, charges, ...written } = lastingRules.parse(effect);
  const rules = asCast(play.sheet(by), written);
  return {
    name: effect.name,
    by,
    holds,
    // Nobody is asked to save against what helps them.
    save: effect.type === 'summon' || natureOf(rules) === 'helpful' ? null : (action.save ?? null),
    move: moveIdOf(action),
    ...(spell && { spell }),
    ...(rounds && { rounds }),
    ...(charges && { charges: Math.max(1, rollAmount(play, by, charges).total) }),
    ...(Object.keys(rules).length > 0 && { rules, about: on === about ? by : about }),
    ...(rules.upkeep && typeof action.name === 'string' && { moveName: action.name }),
  };
}
