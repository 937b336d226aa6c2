/** A blow is all that a move does to its target. Damage is rolled first, so that allies know what they would take. */

import type { Modifier } from '../../../rules/core/move-roll.ts';
import { showTerms, sumModifiers, type Term, termsOf } from '../../../rules/core/move-roll.ts';
import type { Phrase, Wording } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import type { StepMaker } from '../../../rules/core/ruleset.ts';
import { who } from '../../../rules/core/text.ts';
import { armorOf } from '../character/sheet.ts';
import { type Play, step, type View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { isHarm } from '../language/harm.ts';
import type { Action } from './action.ts';
import { applyEffect } from './apply-effect.ts';
import type { Addition } from './modifying.ts';
import { additionsTo, expected, rollAdditions, useUp } from './modifying.ts';
import { occasionOf } from './occasion.ts';
import { summonsOf, woundSummons } from './summons.ts';
import { reactionsTo } from './triggering.ts';
import { suffer } from './vitality.ts';

export interface Blow {
  action: Action;
  damage: { total: number; piercing: number; ignoresArmor: boolean; lethal: boolean } | null;
  /** Its other effects. */
  riders: Effect[];
}

export interface Landing {
  blow: Blow;
  on: string;
  /** Their armor does not count. */
  bare: boolean;
  /** Their "attacked" triggers have been set off, and one of those may have cancelled it. */
  faced?: boolean;
  cancelled?: boolean;
}

/** `extra` is what bonuses and modifiers add to it. */
function armorAgainst(view: View, action: Action, on: string): { armor: number; extra: Addition[] } {
  const extra = additionsTo(view, occasionOf(action, on, action.by), ['armor']);
  return { armor: Math.max(0, armorOf(view.sheet(on)) + sumModifiers(expected(view, extra))), extra };
}

/** Before any modifier to damage taken, which may have dice. */
export function damageTo(view: View, { action, damage }: Blow, on: string, bare: boolean): number {
  if (!damage) return 0;
  const armor = bare || damage.ignoresArmor ? 0 : Math.max(0, armorAgainst(view, action, on).armor - damage.piercing);
  return Math.max(0, damage.total - armor);
}

const named = (terms: Term[] | undefined): string => (terms ? ` (${showTerms(terms).trim()})` : '');

const LINES = phrases('blow', {
  takes: (on: string, taken: number, hp: number, maxHp: number, armor: Phrase | undefined, terms?: Term[]) =>
    `${who(on)} takes ${taken} damage${worded(armor ?? '')}${terms ? `, with${showTerms(terms)}` : ''} (${hp}/${maxHp} HP).`,
  bare: ', ignoring armor',
  armor: (armor: number, pierced: number, terms?: Term[]) =>
    ` after ${armor} armor${named(terms)}${pierced > 0 ? `, ${pierced} of it pierced` : ''}`,
  cancelled: (on: string, move: Wording) => `${worded(move)} does nothing to ${who(on)}.`,
});

const termsIfAny = (modifiers: Modifier[]): Term[] | undefined =>
  modifiers.length > 0 ? termsOf(modifiers) : undefined;

function wound(play: Play, { blow, on, bare }: Landing): void {
  const { action, damage } = blow;
  if (!damage) return;
  const sheet = play.sheet(on);
  const through = damageTo(play, blow, on, bare);
  const { armor, extra } = armorAgainst(play, action, on);
  const ignored = bare || damage.ignoresArmor;
  const why = ignored
    ? LINES.bare
    : LINES.armor(armor, Math.min(armor, damage.piercing), termsIfAny(expected(play, extra)));
  if (!ignored) useUp(play, extra);
  const changes =
    through > 0 ? rollAdditions(play, additionsTo(play, occasionOf(action, on, action.by), ['damage-taken'])) : [];
  const taken = Math.max(0, through + sumModifiers(changes));
  sheet.hp = Math.max(0, sheet.hp - taken);
  const armored = armor > 0 || (!ignored && extra.length > 0);
  play.say(LINES.takes(on, taken, sheet.hp, sheet.maxHp, armored ? why : undefined, termsIfAny(changes)));
  if (taken > 0) suffer(play, action, on, taken, damage.lethal);
}

export const land: StepMaker<Landing> = step<Landing>('land', (play, landing) => {
  const { blow, on, faced, cancelled } = landing;
  const { action, damage, riders } = blow;
  if (cancelled) return play.say(LINES.cancelled(on, action.name));
  const hostile = on !== action.by && !action.triggered && (damage !== null || riders.some(isHarm));
  const reactions =
    hostile && !faced ? reactionsTo(play, 'attacked', occasionOf(action, on, action.by), damage?.total) : [];
  if (reactions.length > 0) return play.push(...reactions, land({ ...landing, faced: true }));
  if (hostile && damage && summonsOf(play, on)?.ally.guards) return woundSummons(play, on, damage);
  wound(play, landing);
  // Pushed last, they run first: a debility that came with the blow counts in the Last Gasp.
  play.push(...riders.map((effect) => applyEffect({ action, on, effect })));
});
