/** The standing rules that a character is under, and the conditions that those rules ask about. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Step } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import type { Condition, State } from '../definition/condition.ts';
import { countsAs } from '../definition/definition.ts';
import { BARS, type Bar, type EffectOf, type Moment, type Trigger } from '../definition/effect.ts';
import type { StandingModifier } from '../definition/modifier.ts';
import { type MoveInPlay, type Occasion, occasionOf } from './action.ts';
import { checkUnbound } from './bonds.ts';
import { inHand, movesHeld } from './catalog.ts';
import { fighterOf, fightOf, otherSide, type Side, standing } from './fight.ts';
import { definitionOf, fromExtensions, type Play, type View } from './game.ts';
import { isLasting, type Sheet, type Status, statusesOn } from './sheet.ts';

export interface Trait {
  name: string;
  /** Of the move that it comes from. */
  id: string;
  modifiers?: StandingModifier[] | undefined;
  triggers?: Trigger[] | undefined;
  prevents?: Bar[] | undefined;
  status?: Status;
}

/** Whether their sheet may be read here. A fight's record is public, so it reads only its fighters'. */
export const isAtHand = (view: View, character: string): boolean =>
  (!fightOf(view) || fighterOf(view, character) !== undefined) && view.exists(character);

/** The lasting effects that a caster is still tied to. The bearer's sheet decides, so none can end for one side only. */
export function sustainedBy(view: View, caster: string): { on: string; status: Status }[] {
  return view
    .sheet(caster)
    .sustains.filter((on) => isAtHand(view, on))
    .flatMap((on) => statusesOn(view.sheet(on)).flatMap((status) => (status.by === caster ? { on, status } : [])));
}

const known = ({ name, move = name }: Status): Pick<Trait, 'name' | 'id'> => ({ name, id: move });

/** What their statuses do, and the upkeep of those that they have cast. */
function temporaryTraits(view: View, character: string): Trait[] {
  const borne = statusesOn(view.sheet(character)).map((status) => ({ ...status.rules, ...known(status), status }));
  // One casting costs one upkeep, however many it reached.
  const kept = new Map(sustainedBy(view, character).map(({ status }) => [status.name, status]));
  const upkeep = [...kept.values()].flatMap((status) =>
    status.rules?.upkeep ? { ...status.rules.upkeep, ...known(status), name: status.moveName ?? status.name } : [],
  );
  return [...borne, ...upkeep];
}

export function traitsOf(view: View, character: string): Trait[] {
  const passives = movesHeld(view, character, 'passive');
  return [
    ...passives.map(([id, { name, modifiers, triggers }]) => ({ id, name, modifiers, triggers })),
    ...temporaryTraits(view, character),
  ];
}

/** The name of whatever bars them from this. */
export const barredBy = (view: View, character: string, bar: Bar): string | undefined =>
  temporaryTraits(view, character).find(({ prevents }) => prevents?.includes(bar))?.name;

export function checkUnbarred(view: View, character: string, bar: Bar): Refusal | undefined {
  const bound = bar === 'attacks' || bar === 'running' ? checkUnbound(view, view.sheet(character)) : undefined;
  if (bound) return bound;
  const name = barredBy(view, character, bar);
  return name ? refuse('prevented', `${who(character)} cannot ${BARS[bar]} for now (${name}).`) : undefined;
}

export const isCalled = ({ name, rules }: Status, wanted: string): boolean =>
  [name, rules?.tag].some((one) => one?.toLowerCase() === wanted.toLowerCase());

/** A status that takes all their moves. */
export const pinnedBy = (view: View, character: string): Status | undefined =>
  statusesOn(view.sheet(character)).find(({ holds, rules }) => holds || rules?.prevents?.includes('moves'));

/** Whether it is the one of the game's own statuses that an effect or a condition asks for. */
export const isMeant = (status: Status, { name, tag }: Pick<EffectOf<'status'>, 'name' | 'tag'>): boolean =>
  status.defined === true && (name ? status.name === name : !tag || status.rules?.tag === tag);

/** What is left of their armor once bonuses have worn it down. */
const armorLeft = (sheet: Sheet): number =>
  statusesOn(sheet).reduce(
    (left, { value = 0, rules }) => left + (rules?.modifiers?.[0]?.on === 'armor' ? Math.min(0, value) : 0),
    sheet.armor,
  );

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
  if (condition.type === 'result') return condition.results.some((one) => countsAs(definitionOf(view), result, one));
  const character = condition.of === 'self' ? self : other;
  if (!character || !view.exists(character)) return false;
  if (condition.type === 'state') return isInState(view, character, condition.is, occasion);
  return statusesOn(view.sheet(character)).some((status) =>
    condition.type === 'status' ? isMeant(status, condition) : isLasting(status) && isCalled(status, condition.name),
  );
}

export const meets = (view: View, conditions: Condition[] | undefined, occasion: Occasion): boolean =>
  (conditions ?? []).every((condition) => isSo(view, condition, occasion) !== (condition.not ?? false));

/** The steps that follow from a moment, which run once what caused it is settled. */
export const reactionsTo = (play: Play, moment: Moment, occasion: Occasion, cause?: number): Step[] =>
  fromExtensions(play, 'reactions').flatMap((reactions) => reactions(play, moment, occasion, cause));

/** For a moment that a move brings about. What a trigger did sets off nothing more. */
export function setOff(
  play: Play,
  action: MoveInPlay,
  moment: Moment,
  self: string,
  other: string,
  cause?: number,
): void {
  if (!action.triggered) play.push(...reactionsTo(play, moment, occasionOf(action, self, other), cause));
}
