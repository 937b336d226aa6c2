/** From a move's outcome to its effects, by way of the mover's picks. */

import { z } from 'zod';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { stillOpen } from '../../core/prompts.ts';
import { picksTaken } from '../../core/standing-answers.ts';
import { listed, who } from '../../core/text.ts';
import { type Effect, isHarm, isOnSelf, isOnTarget } from '../definition/effect.ts';
import type { Option, Outcome } from '../definition/move.ts';
import { type MoveInPlay, moveIdOf, occasionOf } from '../state/action.ts';
import { moveOf } from '../state/catalog.ts';
import { meets, stacksOf } from '../state/conditions.ts';
import { type Play, step, type View, wordingOf } from '../state/game.ts';
import { barOf } from '../state/sheet.ts';
import { lackedBy, lacks } from '../state/troubles.ts';
import { carryOut, reachesAnyone } from './aiming.ts';
import { expectedAmount } from './amounts.ts';
import { ailmentsOf } from './curing.ts';

/** What follows from each pick. */
export interface Consequences {
  /** Whatever is picked. */
  effects?: Effect[] | undefined;
  options: Pick<Option, 'id' | 'group' | 'effects' | 'otherwise'>[];
}

export function canApply(view: View, action: MoveInPlay, one: Effect): boolean {
  const { by, target } = action;
  if (!isOnTarget(one) && !isOnSelf(one)) return reachesAnyone(view, by, [one], target);
  if (action.spread && isOnTarget(one)) return true;
  if (!meets(view, one.if, occasionOf(action, by, target))) return false;
  const on = isOnTarget(one) ? target : by;
  const sheet = view.sheet(on);
  if (one.type === 'cure') return ailmentsOf(view, on, one).length > 0;
  if (one.type === 'mana' && isHarm(one)) return sheet.mana > 0;
  if (one.type === 'bar' && isHarm(one)) return barOf(sheet, one.bar).value > 0;
  if (one.type === 'pay') return action.stake !== undefined;
  if (one.type === 'spend') return stacksOf(view, on, one.name) >= expectedAmount(view, action, one.count);
  if (one.type === 'status')
    return one.name ? lacks(view, on, one.name, one.tag) : lackedBy(view, on, one.tag).length > 0;
  if (one.type === 'drop-weapon') return sheet.weapon !== null;
  if (one.type === 'drop-shield') return sheet.shield;
  return one.type !== 'spend-ammo' || sheet.ammo > 0;
}

const isPrice = (one: Effect): boolean => isOnSelf(one) && !one.if && ['spend', 'pay', 'bar'].includes(one.type);

/** An option with no effects, such as keeping one's guard, is always of use. One whose price cannot be paid is not. */
export const isOfUse = (view: View, action: MoveInPlay, { effects }: Pick<Option, 'effects'>): boolean =>
  effects.length === 0 ||
  (effects.some((one) => canApply(view, action, one)) &&
    effects.filter(isPrice).every((one) => canApply(view, action, one)));

const LINES = phrases('choice', {
  ask: (move: Wording, question?: Wording) => `${worded(move)}: ${worded(question ?? 'what do you choose?')}`,
  made: (by: string, labels: Wording[]) => `${who(by)} chooses: ${listed(labels.map(worded))}.`,
  late: (by: string, labels: Wording[]) =>
    `${who(by)} did not choose in time, and takes: ${listed(labels.map(worded))}.`,
});

export const effectsPicked = ({ effects = [], options }: Consequences, picks: string[]): Effect[] => [
  ...effects,
  ...options.flatMap((option) => (picks.includes(option.id) ? option.effects : [])),
  ...options.flatMap((option) => (picks.includes(option.id) ? [] : (option.otherwise ?? []))),
];

export type Question = Omit<Outcome, 'text'>;

export interface Choosing extends Consequences {
  action: MoveInPlay;
  /** These came with the move, and the prompt was for the rest. */
  taken?: string[] | undefined;
  /** The target, where it is they who pick. */
  chooser?: string | undefined;
  /** What is still to be asked before any of it is carried out, and the picks that came with the move. */
  later?: { questions: Question[]; picks: string[] } | undefined;
}

export const chosen = step<Choosing>('chosen', (play, choosing, { by, picks, labels }) => {
  const { action, options, taken = [], chooser = action.by, later } = choosing;
  const picked = options.filter(({ id }) => picks.includes(id));
  const isTold = chooser !== action.by || picked.some(({ effects }) => effects.length === 0);
  if (picked.length > 0 && (by === null || isTold)) play.say((by === null ? LINES.late : LINES.made)(chooser, labels));
  const effects = effectsPicked(choosing, [...taken, ...picks]);
  const [next, ...rest] = later?.questions ?? [];
  if (next) resolve(play, { ...action, picks: later?.picks }, { ...next, effects }, rest);
  else carryOut(play, action, effects);
});

/** Options that would change nothing are left out, so that nobody can pay with a cost they already bear. */
export function resolve(
  play: Play,
  { picks = [], ...action }: MoveInPlay,
  outcome: Question,
  questions: Question[] = [],
): void {
  const open = { options: outcome.options.filter((option) => isOfUse(play, action, option)) };
  const chooser = outcome.chooser === 'target' ? action.target : action.by;
  const isMover = chooser === action.by;
  // An item's move is not among those that a player can give a standing answer for.
  const isOwn = isMover && outcome.pick > 0 && (!action.id || moveOf(play, chooser, action.id));
  const picksFor = isOwn ? moveIdOf(action) : undefined;
  const taken = picksTaken(play, chooser, picksFor, { ...open, pick: outcome.pick }, isMover ? picks : []);
  const sent = open.options.filter(({ id }) => taken.includes(id));
  if (sent.some(({ effects }) => effects.length === 0))
    play.say(
      LINES.made(
        action.by,
        sent.map(({ label }) => wordingOf(play, label)),
      ),
    );
  const options = outcome.options
    .filter((option) => open.options.includes(option) || option.otherwise)
    .map(({ id, group, effects, otherwise }) => ({ id, group, effects, otherwise }));
  play.offerChoice({
    kind: 'choice',
    to: [chooser],
    text: LINES.ask(action.name, wordingOf(play, outcome.ask)),
    options: stillOpen(open, taken).map(({ id, group, label, note }) => ({
      id,
      group,
      label: wordingOf(play, label),
      note: wordingOf(play, note),
    })),
    pick: outcome.pick - taken.length,
    picksFor,
    seconds: play.settings.choiceSeconds,
    next: chosen({
      action,
      effects: outcome.effects,
      options,
      ...(taken.length > 0 && { taken }),
      ...(!isMover && { chooser }),
      ...(questions.length > 0 && { later: { questions, picks } }),
    }),
  });
}

/** The field of any move with choices. No menu asks for it. */
export const picksField = { schema: z.array(z.string().max(80)).max(12).optional() };

/** A pick that the roll may not allow is passed over, but one that the move never offers is a mistake. */
export function checkSentPicks(options: readonly { id: string }[], picks: string[] = []): Refusal | undefined {
  const unknown = picks.find((pick) => !options.some(({ id }) => id === pick));
  if (unknown === undefined) return undefined;
  const known = [...new Set(options.map(({ id }) => id))];
  return refuse(
    'bad-pick',
    `That move has no option "${unknown}". ${known.length > 0 ? `It has ${listed(known)}.` : 'It has no choices.'}`,
  );
}
