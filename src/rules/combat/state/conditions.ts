/** Whether a condition is so, and what the names in a move's formulas stand for. */

import { holds } from '../../../dice/evaluate.ts';
import type { Meaning, Scope } from '../../../dice/formula.ts';
import type { Condition, State } from '../definition/condition.ts';
import { countsAs } from '../definition/definition.ts';
import { idOf } from '../definition/names.ts';
import { tablesOf } from '../definition/stats.ts';
import { isAmong, namesOf, type Occasion } from './action.ts';
import { holdsShield, inHand, movesHeld } from './catalog.ts';
import { fighterOf, fightOf, otherSide, roundOf, type Side, standing } from './fight.ts';
import { addedByStatuses, type Figure, figureOn, tagsOf } from './figures.ts';
import { definitionOf, type View } from './game.ts';
import { isLasting, type Sheet, statusesOn } from './sheet.ts';
import { isCalled, isMeant, pinnedBy, upkeepsOf } from './traits.ts';

/** A figure of a sheet, with what its statuses add. */
export function figureNow(view: View, character: string, name: string): Figure | undefined {
  const sheet = view.sheet(character);
  const figure = figureOn(view, sheet, name);
  return figure && { ...figure, value: figure.value + addedByStatuses(sheet, idOf(name)) };
}

function countOf(view: View, character: string, of: (side: Side) => Side): number {
  const [fight, fighter] = [fightOf(view), fighterOf(view, character)];
  return fight && fighter ? standing(fight, of(fighter.side)).length : 0;
}

/** Every name of a move's formulas but those of dice. */
export function scopeAt(view: View, { self, other, numbers = {} }: Occasion): Scope {
  function meaning(name: string): Meaning | undefined {
    const given = Object.hasOwn(numbers, name) ? numbers[name] : undefined;
    if (name === 'fight.round') return roundOf(view);
    if (name === 'fight.allies') return Math.max(0, countOf(view, self, (own) => own) - 1);
    if (name === 'fight.enemies') return countOf(view, self, otherSide);
    if (name.startsWith('target.'))
      return given ?? (other && view.exists(other) ? figureNow(view, other, name.slice('target.'.length)) : undefined);
    const own = figureNow(view, self, name);
    if (own) return { ...own, value: given ?? own.value };
    return name === 'sustained' ? upkeepsOf(view, self).length : (given ?? (name === 'stacks' ? 1 : undefined));
  }
  return { meaning, tables: tablesOf(definitionOf(view)) };
}

/** Of the lasting effects that have this name or tag. */
export const stacksOf = (view: View, character: string, name: string): number =>
  statusesOn(view.sheet(character)).reduce(
    (sum, one) => sum + (isLasting(one) && isCalled(one, name) ? (one.count ?? 1) : 0),
    0,
  );

/** What is left of their armor once statuses have worn it down. */
const armorLeft = (sheet: Sheet): number =>
  statusesOn(sheet).reduce((left, { value = 0, count = 1, rules }) => {
    const { on, amount } = rules?.modifiers?.[0] ?? {};
    return left + (on === 'armor' ? Math.min(0, value + (Number(amount) || 0)) * count : 0);
  }, sheet.armor);

function isInState(view: View, character: string, state: State, { self, marked }: Occasion): boolean {
  const [sheet, fight, fighter] = [view.sheet(character), fightOf(view), fighterOf(view, character)];
  const count = (of: (side: Side) => Side): number => countOf(view, character, of);
  const allied = (): boolean => fighter?.side === fighterOf(view, self)?.side;
  const tests: Record<State, () => boolean> = {
    outnumbered: () => count(otherSide) > count((own) => own),
    alone: () => count((own) => own) <= 1,
    leader: () => fighter?.came === 'founder',
    attacker: () => fighter?.side === 'attackers',
    unmoved: () => fighter?.hasMoved === false,
    unhurt: () => sheet.hp === sheet.maxHp,
    wounded: () => sheet.hp * 2 <= sheet.maxHp,
    fighting: () => fighter !== undefined,
    'taking-turns': () => fighter !== undefined && fight?.hasRun === true,
    'unable-to-move': () => sheet.condition !== 'well' || pinnedBy(view, character) !== undefined,
    armored: () => armorLeft(sheet) > 0,
    shielded: () => holdsShield(view, sheet),
    unarmed: () => sheet.weapon === null,
    'melee-weapon': () => inHand(view, sheet)?.range === 'melee',
    'ranged-weapon': () => inHand(view, sheet)?.range === 'ranged',
    'precise-weapon': () => inHand(view, sheet)?.precise === true,
    'with-ammo': () => sheet.ammo > 0,
    ally: () => character !== self && allied(),
    enemy: () => !allied(),
    marked: () => character === marked,
  };
  return tests[state]();
}

function isSo(view: View, condition: Condition, occasion: Occasion): boolean {
  const { self, other, move = [], result } = occasion;
  if (condition.type === 'move') return isAmong(move, condition);
  if (condition.type === 'formula') return holds(condition.formula, scopeAt(view, occasion));
  if (condition.type === 'any') return condition.of.some((one) => meets(view, [one], occasion));
  if (condition.type === 'result') return condition.results.some((one) => countsAs(definitionOf(view), result, one));
  const character = condition.of === 'self' ? self : other;
  if (!character || !view.exists(character)) return false;
  if (condition.type === 'state') return isInState(view, character, condition.is, occasion);
  const sheet = view.sheet(character);
  if (condition.type === 'status') return statusesOn(sheet).some((status) => isMeant(status, condition));
  if (condition.type === 'knows')
    return movesHeld(view, character, 'passive').some(([id, move]) => isAmong(namesOf({ ...move, id }), condition));
  if (condition.type === 'has') return stacksOf(view, character, condition.name) >= (condition.least ?? 1);
  return [...tagsOf(view, sheet), ...(inHand(view, sheet)?.tags ?? [])].includes(condition.name);
}

export const meets = (view: View, conditions: Condition[] | undefined, occasion: Occasion): boolean =>
  (conditions ?? []).every((condition) => isSo(view, condition, occasion) !== (condition.not ?? false));
