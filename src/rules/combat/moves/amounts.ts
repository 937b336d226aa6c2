/** The amounts of damage, healing and the like, and all that statuses and passive moves add to them and to rolls. */

import { rollFormula } from '../../../dice/evaluate.ts';
import type { Meaning, Scope } from '../../../dice/formula.ts';
import { averageOf } from '../../../dice/odds.ts';
import type { Rolled } from '../../../dice/roll.ts';
import type { Modifier } from '../../core/move-roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import type { Modified, StandingModifier } from '../definition/modifier.ts';
import { hasDice, OWN_DICE } from '../definition/names.ts';
import { type MoveInPlay, numbersOf, type Occasion, under } from '../state/action.ts';
import { inHand } from '../state/catalog.ts';
import { meets, scopeAt } from '../state/conditions.ts';
import type { Play, View } from '../state/game.ts';
import { dropStatuses, type Status, spokenName } from '../state/sheet.ts';
import { noteUsed, timesOver } from '../state/statuses.ts';
import { type Trait, traitsOf } from '../state/traits.ts';

/** Whose amount it is, and what else its formula can name. */
export type Reckoning = Pick<MoveInPlay, 'by' | 'cause' | 'margin' | 'totals' | 'figures' | 'amplified'> & {
  target?: string | undefined;
};

/** Their weapon's dice or their grit, unless a modifier gives them better. */
function ownDice(view: View, self: string, other: string | undefined, armed: boolean): Meaning {
  const [sheet, figures] = [view.sheet(self), scopeAt(view, { self, other })];
  const weapon = armed ? inHand(view, sheet) : null;
  const offered = additionsTo(view, { self, other }, ['grit']).flatMap(({ amount }) => amount ?? []);
  const dice = offered.reduce(
    (best, one) => (averageOf(one, figures) > averageOf(best, figures) ? one : best),
    weapon?.dice ?? sheet.grit,
  );
  const bonus = weapon?.bonus ? { value: weapon.bonus, label: weapon.name } : undefined;
  return {
    formula: bonus ? `${dice}+weapon.bonus` : dice,
    label: '',
    scope: { ...figures, meaning: (name) => (name === 'weapon.bonus' ? bonus : figures.meaning(name)) },
  };
}

export function scopeFor(view: View, whose: Reckoning): Scope {
  const { by, target } = whose;
  const figures = scopeAt(view, { self: by, other: target, numbers: numbersOf(whose) });
  function meaning(name: string): Meaning | undefined {
    if (!OWN_DICE.includes(name)) return figures.meaning(name);
    const [self, other] = name.startsWith('target.') ? [target, by] : [by, target];
    return self && view.exists(self) ? ownDice(view, self, other, name.endsWith('weapon')) : undefined;
  }
  return { ...figures, meaning };
}

export function rollAmount(play: Play, whose: Reckoning, text: string): Rolled {
  const { amplified } = whose;
  const rolled = rollFormula(text, amplified === 'maximum' ? (sides) => sides : play.dice.roll, scopeFor(play, whose));
  return amplified === 'double' ? { total: rolled.total * 2, shown: `2*(${rolled.shown})` } : rolled;
}

/** Dice at their highest come to nearly twice their average. */
export const expectedAmount = (view: View, whose: Reckoning, text: string): number =>
  averageOf(text, scopeFor(view, whose)) * (whose.amplified ? 2 : 1);

/** `1d8 [4] +1d4 [2] -1d6 [3]`. */
export const showParts = (parts: Wording[]): string =>
  parts
    .map(worded)
    .map((part, at) => (at === 0 || part.startsWith('-') ? part : `+${part}`))
    .join(' ');

export interface Addition extends Pick<StandingModifier, 'stat' | 'insteadOf' | 'edge' | 'amount'>, Reckoning {
  name: Wording;
  /** Added to the amount. */
  value: number;
  status?: Status | undefined;
}

const LINES = phrases('move', {
  bonus: (lasts: string, name: Wording) => `${lasts} (${worded(name)})`,
  targets: (status: string) => `target ${status}`,
  rolled: (name: Wording, dice: Wording) => `${worded(name)} (${worded(dice)})`,
});

function nameFor({ name, status }: Trait, on: Modified): Wording {
  if (status?.lasts) return LINES.bonus(status.lasts, status.source ?? name);
  if (!status?.defined) return name;
  return on === 'attacks-against' ? LINES.targets(spokenName(status)) : spokenName(status);
}

export function additionsTo(view: View, occasion: Occasion, kinds: readonly Modified[]): Addition[] {
  const { self: by, other: target } = occasion;
  return traitsOf(view, by).flatMap((trait) => {
    const { status, modifiers = [] } = trait;
    if (!modifiers.some(({ on }) => kinds.includes(on))) return [];
    if ((status?.against ?? status?.versus ?? target) !== target) return [];
    const { figures, value = 0, count = 1 } = status ?? {};
    const whose = { by, target, status, figures: { ...figures, stacks: count }, value: value * count };
    return modifiers.flatMap(({ on, if: conditions, amount, stat, insteadOf, edge }) =>
      kinds.includes(on) && (!conditions || meets(view, conditions, under(status, occasion)))
        ? { stat, insteadOf, edge, amount: amount && timesOver(count, amount), name: nameFor(trait, on), ...whose }
        : [],
    );
  });
}

/** Ends those among them that last for one use. */
export function useUp(play: Play, additions: Addition[]): void {
  for (const { by, status } of additions)
    if (status?.lasts === 'forward') dropStatuses(play.sheet(by), (one) => one === status);
    else if (status) noteUsed(play, by, status);
}

/** With any dice at their average. Rolls and armor have no dice, so for them it is exact. */
export function expected(view: View, additions: Addition[]): Modifier[] {
  return additions
    .map((one) => ({ name: one.name, value: one.value + (one.amount ? expectedAmount(view, one, one.amount) : 0) }))
    .filter(({ value }) => value !== 0);
}

/** Rolls their dice, and uses them up. */
export function rollAdditions(play: Play, additions: Addition[]): Modifier[] {
  useUp(play, additions);
  return additions.map((one) => {
    const { name, value, amount } = one;
    if (!amount) return { name, value };
    const { total, shown } = rollAmount(play, one, amount);
    return { name: hasDice(amount) ? LINES.rolled(name, shown) : name, value: value + total };
  });
}
