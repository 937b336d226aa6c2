/** What is going on, as far as a condition can ask about it. */

import type { Lasting, Sheet } from '../character/sheet.ts';
import { inHand } from '../character/weapons.ts';
import type { Side } from '../fight/fight.ts';
import { fighterOf, fightOf, otherSide, standing } from '../fight/fight.ts';
import type { View } from '../game.ts';
import type { Condition, RollResult, State } from '../language/condition.ts';
import type { Action } from './action.ts';
import { moveIdOf } from './action.ts';

export interface Occasion {
  /** Whose move, modifier or trigger it is. */
  self: string;
  /** The other party: whom they aim at, or who aims at them. */
  other?: string | undefined;
  /** The move being made: its id, and `attack` or `spell` where it is one. */
  move?: string[] | undefined;
  result?: RollResult | undefined;
  /** Whom the lasting effect is about. */
  marked?: string | undefined;
}

export const namesOf = (move: Pick<Action, 'id' | 'name' | 'attack' | 'spell'>): string[] => [
  moveIdOf(move),
  ...(move.attack ? ['attack'] : []),
  ...(move.spell ? ['spell'] : []),
];

export const occasionOf = (action: Action, self: string, other: string): Occasion => ({
  self,
  other,
  move: namesOf(action),
  result: action.result,
});

/** The occasion as the rules of a lasting effect see it. */
export const under = (lasting: Lasting | undefined, { self, other, move, result }: Occasion): Occasion => ({
  self,
  other,
  move,
  result,
  marked: lasting?.about,
});

export const isCalled = ({ name, rules }: Lasting, wanted: string): boolean =>
  [name, rules?.tag].some((one) => one?.toLowerCase() === wanted.toLowerCase());

/** A lasting effect that takes all their moves. */
export const pinnedBy = (view: View, character: string): Lasting | undefined =>
  view.sheet(character).lasting.find(({ holds, rules }) => holds || rules?.prevents?.includes('moves'));

/** What is left of their armor once bonuses have worn it down. */
const armorLeft = ({ armor, bonuses }: Sheet): number =>
  bonuses.reduce((left, { on, value }) => left + (on === 'armor' ? Math.min(0, value) : 0), armor);

function isInState(view: View, character: string, state: State, { self, marked }: Occasion): boolean {
  const [sheet, fight, fighter] = [view.sheet(character), fightOf(view), fighterOf(view, character)];
  const count = (of: (side: Side) => Side): number => (fight && fighter ? standing(fight, of(fighter.side)).length : 0);
  const allied = (): boolean => fighter?.side === fighterOf(view, self)?.side;
  const tests: Record<State, () => boolean> = {
    outnumbered: () => count(otherSide) > count((own) => own),
    alone: () => count((own) => own) <= 1,
    leader: () => fighter?.came === 'founder',
    attacker: () => fighter?.side === 'attackers',
    unmoved: () => fighter?.hasMoved === false,
    unhurt: () => sheet.hp === sheet.maxHp,
    wounded: () => sheet.hp * 2 <= sheet.maxHp,
    vulnerable: () => sheet.vulnerable,
    debilitated: () => sheet.debilities.length > 0,
    'unable-to-move': () => sheet.condition !== 'well' || pinnedBy(view, character) !== undefined,
    armored: () => armorLeft(sheet) > 0,
    shielded: () => sheet.shield,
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
  if (condition.type === 'move') return condition.which.some((name) => move.includes(name));
  if (condition.type === 'result')
    return condition.results.some((one) => one === result || (one === '10+' && result === '12+'));
  const character = condition.of === 'self' ? self : other;
  if (!character || !view.exists(character)) return false;
  if (condition.type === 'state') return isInState(view, character, condition.is, occasion);
  return view.sheet(character).lasting.some((lasting) => isCalled(lasting, condition.name));
}

export const meets = (view: View, conditions: Condition[] | undefined, occasion: Occasion): boolean =>
  (conditions ?? []).every((condition) => isSo(view, condition, occasion) !== (condition.not ?? false));
