/** The standing rules that a character is under. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { kept } from '../../../shared/remembered.ts';
import type { Step } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { BARS, type Bar, type EffectOf, type Moment, type Trigger } from '../definition/effect.ts';
import type { StandingModifier } from '../definition/modifier.ts';
import type { Change } from '../definition/move.ts';
import { isAmong, type MoveInPlay, namesOf, type Occasion, occasionOf } from './action.ts';
import { checkUnbound } from './bonds.ts';
import { movesHeld } from './catalog.ts';
import { fighterOf, fightOf } from './fight.ts';
import { fromExtensions, type Play, type View } from './game.ts';
import { type Status, statusesOn } from './sheet.ts';

export interface Trait {
  name: string;
  /** Of the move that it comes from. */
  id: string;
  modifiers?: StandingModifier[] | undefined;
  triggers?: Trigger[] | undefined;
  changes?: Change[] | undefined;
  prevents?: Bar[] | undefined;
  status?: Status | undefined;
}

/** Whether their sheet may be read here. A fight's record is public, so it reads only its fighters'. */
export const isAtHand = (view: View, character: string): boolean =>
  (!fightOf(view) || fighterOf(view, character) !== undefined) && view.exists(character);

/** The lasting effects that a caster is still tied to. The bearer's sheet decides, so none can end for one side only. */
export function sustainedBy(view: View, caster: string): { on: string; status: Status }[] {
  return view
    .sheet(caster)
    .sustains.filter((on) => isAtHand(view, on) && view.sheet(on).condition !== 'dead')
    .flatMap((on) => statusesOn(view.sheet(on)).flatMap((status) => (status.by === caster ? { on, status } : [])));
}

function traitOf(id: string, name: string, rules: Omit<Trait, 'id' | 'name'> = {}, status?: Status): Trait {
  const { modifiers, triggers, changes, prevents } = rules;
  return { id, name, modifiers, triggers, changes, prevents, status };
}

/** One casting costs one upkeep, however many it reached. */
export const upkeepsOf = (view: View, caster: string): Status[] => [
  ...new Map(
    sustainedBy(view, caster).flatMap(({ status }) => (status.rules?.upkeep ? [[status.name, status]] : [])),
  ).values(),
];

/** What their statuses do, and the upkeep of those that they have cast. */
function temporaryTraits(view: View, character: string): Trait[] {
  const sheet = view.sheet(character);
  const borne = statusesOn(sheet).map((status) =>
    traitOf(status.move ?? status.name, status.name, status.rules, status),
  );
  if (sheet.sustains.length === 0) return borne;
  const upkeep = upkeepsOf(view, character).map(({ name, move = name, moveName = name, rules }) =>
    traitOf(move, moveName, rules?.upkeep),
  );
  return [...borne, ...upkeep];
}

/** The status that keeps them from a move. `names` are those of `namesOf`. */
export const forbiddenBy = (view: View, character: string, names: string[]): Status | undefined =>
  Object.values(view.sheet(character).statuses).find(({ rules }) => rules?.forbids && isAmong(names, rules.forbids));

function readTraits(view: View, character: string): Trait[] {
  const temporary = temporaryTraits(view, character);
  const anyForbids = temporary.some(({ status }) => status?.rules?.forbids);
  const passives = movesHeld(view, character, 'passive').filter(
    ([id, { name, tags }]) => !anyForbids || !forbiddenBy(view, character, namesOf({ id, name, tags })),
  );
  return [...passives.map(([id, move]) => traitOf(id, move.name, move)), ...temporary];
}

const whileLooking = new WeakMap<View, Map<string, Trait[]>>();

/** For work that asks a great deal and changes nothing. Each character's traits are then read once. */
export function looking<Result>(view: View, look: () => Result): Result {
  whileLooking.set(view, new Map());
  try {
    return look();
  } finally {
    whileLooking.delete(view);
  }
}

export function traitsOf(view: View, character: string): Trait[] {
  const known = whileLooking.get(view);
  return known ? kept(known, character, () => readTraits(view, character)) : readTraits(view, character);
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

/** A status that keeps them from any hostile move at this target. */
export const charmedBy = (view: View, character: string, target: string | undefined): Status | undefined =>
  statusesOn(view.sheet(character)).find(
    ({ by, rules }) => by === target && rules?.prevents?.includes('attacking-giver'),
  );

export const isCalled = ({ name, rules }: Status, wanted: string): boolean =>
  [name, rules?.tag].some((one) => one?.toLowerCase() === wanted.toLowerCase());

/** A status that takes all their moves. */
export const pinnedBy = (view: View, character: string): Status | undefined =>
  statusesOn(view.sheet(character)).find(({ holds, rules }) => holds || rules?.prevents?.includes('moves'));

/** Whether it is the one of the game's own statuses that an effect or a condition asks for. */
export const isMeant = (status: Status, { name, tag }: Pick<EffectOf<'status'>, 'name' | 'tag'>): boolean =>
  status.defined === true && (name ? status.name === name : !tag || status.rules?.tag === tag);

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
