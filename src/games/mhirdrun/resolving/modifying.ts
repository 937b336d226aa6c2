/** Everything that adds to a roll or a figure, each under its name: bonuses on the sheet, and standing modifiers. */
import type { Modifier } from '../../../rules/core/move-roll.ts';
import type { Wording } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import type { Bonus } from '../character/sheet.ts';
import type { Play, View } from '../game.ts';
import { hasDice } from '../language/amount.ts';
import type { Modified, StandingModifier } from '../language/modifier.ts';
import { averageOf, rollAmount } from './amounts.ts';
import type { Occasion } from './occasion.ts';
import { meets, under } from './occasion.ts';
import { traitsOf } from './traits.ts';

export interface Addition extends Pick<StandingModifier, 'stat' | 'insteadOf'> {
  name: Wording;
  owner: string;
  value: number;
  /** An amount, added to `value`. */
  amount?: string | undefined;
  edge?: Bonus['edge'];
  bonus?: Bonus;
}

const LINES = phrases('move', {
  bonus: (lasts: string, name: Wording) => `${lasts} (${worded(name)})`,
  rolled: (name: Wording, dice: Wording) => `${worded(name)} (${worded(dice)})`,
});

export function additionsTo(view: View, occasion: Occasion, kinds: readonly Modified[]): Addition[] {
  const { self: owner, other } = occasion;
  const additions: Addition[] = [];
  for (const bonus of view.sheet(owner).bonuses) {
    const { on, against, versus, lasts, name, value, dice, edge } = bonus;
    if (kinds.includes(on) && (against ?? versus ?? other) === other)
      additions.push({ name: LINES.bonus(lasts, name), owner, value, amount: dice, edge, bonus });
  }
  for (const { name, modifiers = [], lasting } of traitsOf(view, owner)) {
    for (const { on, if: conditions, amount, edge, stat, insteadOf } of modifiers)
      if (kinds.includes(on) && meets(view, conditions, under(lasting, occasion)))
        additions.push({ name, owner, value: 0, amount, edge, stat, insteadOf });
  }
  return additions;
}

/** Takes the forward bonuses among them off their sheets. */
export function useUp(play: Play, additions: Addition[]): void {
  for (const { owner, bonus } of additions) {
    const sheet = play.sheet(owner);
    if (bonus?.lasts === 'forward') sheet.bonuses = sheet.bonuses.filter((other) => other !== bonus);
  }
}

/** With any dice at their average. Rolls and armor have no dice, so for them it is exact. */
export function expected(view: View, additions: Addition[]): Modifier[] {
  return additions
    .map(({ name, owner, value, amount }) => ({ name, value: value + (amount ? averageOf(view, owner, amount) : 0) }))
    .filter(({ value }) => value !== 0);
}

/** Rolls their dice, and uses them up. */
export function rollAdditions(play: Play, additions: Addition[]): Modifier[] {
  useUp(play, additions);
  return additions.map(({ name, owner, value, amount }) => {
    if (!amount) return { name, value };
    const { total, shown } = rollAmount(play, owner, amount);
    return { name: hasDice(amount) ? LINES.rolled(name, shown) : name, value: value + total };
  });
}
