/** The amounts of damage, healing and the like, and all that statuses and passive moves add to them and to rolls. */

import { rollFormula } from '../../../dice/evaluate.ts';
import { type Meaning, type Scope, scopeOf } from '../../../dice/formula.ts';
import { averageOf } from '../../../dice/odds.ts';
import type { Rolled } from '../../../dice/roll.ts';
import type { Modifier } from '../../core/move-roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import type { Modified, StandingModifier } from '../definition/modifier.ts';
import { hasDice, OWN_DICE } from '../definition/names.ts';
import { type MoveInPlay, type Occasion, under } from '../state/action.ts';
import { inHand } from '../state/catalog.ts';
import { figureOn, tablesOf } from '../state/figures.ts';
import { definitionOf, type Play, type View } from '../state/game.ts';
import { dropStatuses, type Sheet, type Status } from '../state/sheet.ts';
import { meets, type Trait, traitsOf } from '../state/traits.ts';

/** Whose amount it is, and what else its formula can name. */
export type Reckoning = Pick<MoveInPlay, 'by' | 'cause' | 'margin' | 'figures'> & { target?: string | undefined };

function ownDice(view: View, sheet: Sheet, armed: boolean): Meaning {
  const weapon = armed ? inHand(view, sheet) : null;
  const dice = weapon?.dice ?? sheet.grit;
  if (!weapon?.bonus) return { formula: dice, label: '' };
  return {
    formula: `${dice}+bonus`,
    label: '',
    scope: scopeOf({ bonus: { value: weapon.bonus, label: weapon.name } }),
  };
}

export function scopeFor(view: View, { by, target, cause, margin, figures }: Reckoning): Scope {
  function meaning(name: string): Meaning | undefined {
    if (name === 'amount') return cause;
    if (name === 'margin') return margin;
    if (OWN_DICE.includes(name)) return ownDice(view, view.sheet(by), name === 'weapon');
    if (name.startsWith('target.'))
      return target && view.exists(target)
        ? figureOn(view, view.sheet(target), name.slice('target.'.length))
        : undefined;
    const own = figureOn(view, view.sheet(by), name);
    return own && { ...own, value: figures?.[name] ?? own.value };
  }
  return { meaning, tables: tablesOf(definitionOf(view)) };
}

export const rollAmount = (play: Play, whose: Reckoning, text: string): Rolled =>
  rollFormula(text, play.dice.roll, scopeFor(play, whose));

export const expectedAmount = (view: View, whose: Reckoning, text: string): number =>
  averageOf(text, scopeFor(view, whose));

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
  return status?.defined && on === 'attacks-against' ? LINES.targets(name) : name;
}

export function additionsTo(view: View, occasion: Occasion, kinds: readonly Modified[]): Addition[] {
  const { self: by, other: target } = occasion;
  return traitsOf(view, by).flatMap((trait) => {
    const { status, modifiers = [] } = trait;
    if (!modifiers.some(({ on }) => kinds.includes(on))) return [];
    if ((status?.against ?? status?.versus ?? target) !== target) return [];
    const whose = { by, target, status, figures: status?.figures, value: status?.value ?? 0 };
    return modifiers.flatMap(({ on, if: conditions, ...change }) =>
      kinds.includes(on) && meets(view, conditions, under(status, occasion))
        ? { ...change, ...whose, name: nameFor(trait, on) }
        : [],
    );
  });
}

/** Takes the forward bonuses among them off their sheets. */
export function useUp(play: Play, additions: Addition[]): void {
  for (const { by, status } of additions)
    if (status?.lasts === 'forward') dropStatuses(play.sheet(by), (one) => one === status);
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
