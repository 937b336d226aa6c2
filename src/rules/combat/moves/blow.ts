/** A blow is all that a move does to its target. Damage is rolled first, so that allies know what they would take. */

import type { Rolled } from '../../../dice/roll.ts';
import { type Modifier, showTerms, sumModifiers, type Term, termsOf } from '../../core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import type { StepMaker } from '../../core/ruleset.ts';
import type { Step } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { type Effect, isHarm } from '../definition/effect.ts';
import type { Modified } from '../definition/modifier.ts';
import { namesUsed } from '../definition/names.ts';
import { type Blow, type Landing, type MoveInPlay, occasionOf } from '../state/action.ts';
import { loseHp } from '../state/bars.ts';
import { armorOf, inHand } from '../state/catalog.ts';
import { fighterOf } from '../state/fight.ts';
import { definitionOf, fromExtensions, type Play, step, type View } from '../state/game.ts';
import { candidatesFor } from '../state/targets.ts';
import { reactionsTo } from '../state/traits.ts';
import { type Addition, additionsTo, expected, rollAdditions, rollAmount, showParts, useUp } from './amounts.ts';
import { summonsOf, woundSummons } from './casting.ts';
import { applyEffect, suffer } from './effects.ts';

/** `extra` is what bonuses and modifiers add to it. */
function armorAgainst(view: View, action: MoveInPlay, on: string): { armor: number; extra: Addition[] } {
  const extra = additionsTo(view, occasionOf(action, on, action.by), ['armor']);
  return { armor: Math.max(0, armorOf(view, view.sheet(on)) + sumModifiers(expected(view, extra))), extra };
}

/** Before any modifier to damage taken, which may have dice. */
export function damageTo(view: View, { action, damage }: Blow, on: string, bare: boolean): number {
  if (!damage) return 0;
  const armor = bare || damage.ignoresArmor ? 0 : Math.max(0, armorAgainst(view, action, on).armor - damage.piercing);
  return Math.max(0, damage.total - armor);
}

const named = (terms: Term[] | undefined): string => (terms ? ` (${showTerms(terms).trim()})` : '');

const LINES = phrases('blow', {
  takes: (
    on: string,
    taken: number,
    hp: number,
    maxHp: number,
    armor: Phrase | undefined,
    terms?: Term[],
    bar = 'HP',
  ) =>
    `${who(on)} takes ${taken} damage${worded(armor ?? '')}${terms ? `, with${showTerms(terms)}` : ''} (${hp}/${maxHp} ${bar}).`,
  bare: ', ignoring armor',
  armor: (armor: number, pierced: number, terms?: Term[]) =>
    ` after ${armor} armor${named(terms)}${pierced > 0 ? `, ${pierced} of it pierced` : ''}`,
  cancelled: (on: string, move: Wording) => `${worded(move)} does nothing to ${who(on)}.`,
  damage(dice: Wording[], bonuses: Term[], total: number, lethal: boolean) {
    const sum = `${showParts(dice)}${showTerms(bonuses)}`;
    return `Damage: ${sum === `${total}` ? sum : `${sum} = ${total}`}${lethal ? '' : ', non-lethal'}.`;
  },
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
  const lost = loseHp(definitionOf(play), sheet, taken);
  const armored = armor > 0 || (!ignored && extra.length > 0);
  play.say(
    LINES.takes(
      on,
      taken,
      sheet.hp,
      sheet.maxHp,
      armored ? why : undefined,
      termsIfAny(changes),
      definitionOf(play).bars.hp?.name,
    ),
  );
  if (taken > 0) suffer(play, action, on, lost, damage.lethal);
}

export const land: StepMaker<Landing> = step<Landing>('land', (play, landing) => {
  const { blow, on, faced, cancelled } = landing;
  const { action, damage, riders } = blow;
  if (cancelled) return play.say(LINES.cancelled(on, action.name));
  const hostile = on !== action.by && !action.triggered && (damage !== null || riders.some(isHarm));
  const facing = (self: string): Step[] =>
    reactionsTo(play, self === on ? 'attacked' : 'ally-attacked', occasionOf(action, self, action.by), damage?.total);
  const reactions = hostile && !faced ? [on, ...candidatesFor(play, on, 'allies')].flatMap(facing) : [];
  if (reactions.length > 0) return play.push(...reactions, land({ ...landing, faced: true }));
  if (hostile && damage && !action.wide && summonsOf(play, on)?.ally.guards) return woundSummons(play, on, damage);
  wound(play, landing);
  // Pushed last, they run first: a status that came with the blow counts in any roll at 0 HP.
  play.push(...riders.map((effect) => applyEffect({ action, on, effect })));
});

export const landOnTarget = (blow: Blow): Step =>
  land({ blow, on: blow.action.target, bare: blow.action.exposed ?? false });

/** Where a blow reaches several, its damage is rolled once beforehand, and is in `rolled`. */
export type BlowEffect = Effect & { rolled?: Rolled };

export function rollDamage(play: Play, action: MoveInPlay, effects: BlowEffect[]): Blow['damage'] {
  const { by, target, plain } = action;
  const parts = effects.filter((one) => one.type === 'damage');
  if (parts.length === 0) return null;
  const rolls = parts.map(({ dice, rolled }) => rolled ?? rollAmount(play, action, dice));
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
  const armed = parts.some((part) => namesUsed(part.dice).includes('weapon'));
  const piercing = (armed ? (inHand(play, play.sheet(by))?.piercing ?? 0) : 0) + sumModifiers(added('piercing'));
  const creature = target === by || action.triggered ? undefined : play.sheet(by).creature;
  return {
    total,
    piercing: Math.max(0, piercing + (creature?.piercing ?? 0)),
    ignoresArmor: parts.some(({ ignoresArmor }) => ignoresArmor) || (creature?.ignoresArmor ?? false),
    lethal,
  };
}

export const strike = step<{ action: MoveInPlay; effects: BlowEffect[] }>('strike', (play, { action, effects }) => {
  // An earlier part of the same move, or a trigger, may have put them out.
  if (fighterOf(play, action.target)?.out) return;
  const riders = effects.filter((one) => one.type !== 'damage');
  const blow = { action, damage: rollDamage(play, action, effects), riders };
  if (!fromExtensions(play, 'beforeBlow').some((takesOver) => takesOver(play, blow))) play.push(landOnTarget(blow));
});
