/** From a move's tier to its effects: the mover's choices, then their own costs, then what befalls the target. */
import { firstLegal } from '../../core/prompts.ts';
import type { PromptOption } from '../../core/scene.ts';
import { listed, who } from '../../core/text.ts';
import type { Save } from '../character/sheet.ts';
import { DEBILITIES, penaltyOf } from '../character/stats.ts';
import { type Play, step, type View } from '../game.ts';
import { savingThrowAgainst } from '../moves/saving-throw.ts';
import { befall } from './befall.ts';
import { strike } from './blow.ts';
import { type Effect, isCost, isHarm, isOnTarget } from './effects.ts';

/** One use of a move. */
export interface Action {
  by: string;
  /** The mover, for a move with no other target. */
  target: string;
  name: string;
  /** The target was vulnerable to it. */
  exposed?: boolean;
  /** No ally can Defend against it: a spell, or an Interrupt. */
  undefendable?: boolean;
  /** No bonus adds to its damage. */
  plain?: boolean;
  healsSelf?: boolean;
  save?: Save | null;
  /** Who answers for harm that the mover does to themselves. */
  blame?: string | undefined;
}

export interface Option extends PromptOption {
  effects: Effect[];
}

export interface Outcome {
  effects?: Effect[];
  pick?: number;
  options?: Option[];
  /** Effects that follow unless the option of this id is picked. */
  unless?: Record<string, Effect[]>;
  question?: string;
}

export function debilityOptions(view: View, sufferer: string, to: 'self' | 'target'): Option[] {
  return DEBILITIES.filter((debility) => !view.sheet(sufferer).debilities.includes(debility)).map((debility) => ({
    id: `debility:${debility}`,
    label: `${to === 'self' ? 'Be' : 'Make'} ${debility}`,
    note: penaltyOf(debility),
    group: 'debility',
    effects: [{ type: 'debility', to, debility }],
  }));
}

function canApply(view: View, { by, target }: Action, one: Effect): boolean {
  const sheet = view.sheet(isOnTarget(one) ? target : by);
  if (one.type === 'vulnerable') return !sheet.vulnerable;
  if (one.type === 'debility')
    return one.debility ? !sheet.debilities.includes(one.debility) : sheet.debilities.length < 6;
  if (one.type === 'drop-weapon') return sheet.weapon !== null;
  if (one.type === 'drop-shield') return sheet.shield;
  return one.type !== 'spend-ammo' || sheet.ammo > 0;
}

function carryOut(play: Play, action: Action, effects: Effect[]): void {
  const own = effects.filter((one) => !isOnTarget(one) || isCost(one));
  const aimed = effects.filter((one) => !own.includes(one));
  const ownDamage = own.filter(({ type }) => type === 'damage');
  const resisted = action.save && action.target !== action.by && aimed.some(isHarm);
  const onTarget = resisted ? savingThrowAgainst : strike;
  play.push(
    ...own
      .filter((one) => !ownDamage.includes(one))
      .map((one) => befall({ action, on: isOnTarget(one) ? action.target : action.by, effect: one })),
    ...(aimed.length > 0 ? [onTarget({ action, effects: aimed })] : []),
    ...(ownDamage.length > 0
      ? [strike({ action: { ...action, target: action.by, exposed: false }, effects: ownDamage })]
      : []),
  );
}

/** What is left of an outcome to wait with its prompt, which has the wording. */
interface Choosing extends Pick<Outcome, 'effects' | 'unless'> {
  action: Action;
  options: Pick<Option, 'id' | 'effects'>[];
}

const chosen = step<Choosing>('chosen', (play, { action, effects = [], options, unless = {} }, answer) => {
  const { by, picks } = answer;
  const picked = options.filter(({ id }) => picks.includes(id));
  const labels = listed(answer.labels);
  if (by === null && picked.length > 0) play.say(`${who(action.by)} did not choose in time, and takes: ${labels}.`);
  else if (picked.some((option) => option.effects.length === 0)) play.say(`${who(action.by)} chooses: ${labels}.`);
  const unpicked = Object.entries(unless).flatMap(([id, rest]) => (picks.includes(id) ? [] : rest));
  carryOut(play, action, [...effects, ...picked.flatMap((option) => option.effects), ...unpicked]);
});

/** Options that would change nothing are left out, so that nobody can pay with a cost they already bear. */
export function resolve(play: Play, action: Action, outcome: Outcome): void {
  const applies = ({ effects }: Option): boolean =>
    effects.length === 0 || effects.some((one) => canApply(play, action, one));
  const options = (outcome.options ?? []).filter(applies);
  const pick = firstLegal({ options, pick: outcome.pick ?? 0 }).length;
  play.offerChoice({
    kind: 'choice',
    to: [action.by],
    text: `${action.name}: ${outcome.question ?? 'what do you choose?'}`,
    options: options.map(({ id, label, note, group }) => ({ id, label, note, group })),
    pick,
    seconds: play.settings.choiceSeconds,
    next: chosen({
      action,
      effects: outcome.effects,
      options: options.map(({ id, effects }) => ({ id, effects })),
      unless: outcome.unless,
    }),
  });
}
