/** From a move's tier to its effects: the mover's choices, then their own costs, then the effects on the target. */
import { type Phrase, phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import type { Answer, Prompt, Step, StoredOption } from '../../../rules/core/scene.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { type Play, step, type View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { isHarm, isOnSelf, isOnTarget } from '../language/harm.ts';
import type { Action } from './action.ts';
import { carryOut, reachesAnyone } from './aiming.ts';
import { ailmentsOf } from './curing.ts';
import { meets, occasionOf } from './occasion.ts';
import { type Option, wordsOfOptions } from './option.ts';

/** What follows from each pick. */
export interface Consequences {
  /** Whatever is picked. */
  effects?: Effect[] | undefined;
  options: Pick<Option, 'id' | 'group' | 'effects'>[];
  /** Effects that follow unless the option of this id is picked. */
  unless?: Record<string, Effect[]>;
}

/** A choice that a basic move offers. It is known by its key, so a prompt stores none of its words or effects. */
export interface MoveChoice {
  rules: Consequences & { options: Option[] };
  ask(move: Wording): Phrase;
  next(action: Action): Step;
}

export type Outcome =
  | { choice: MoveChoice; pick: number }
  /** The options are those that staff wrote for a house move. */
  | { effects: Effect[]; pick?: number; options?: Option[] };

export function canApply(view: View, action: Action, one: Effect): boolean {
  const { by, target } = action;
  if (!isOnTarget(one) && !isOnSelf(one)) return reachesAnyone(view, by, [one]);
  if (action.spread && isOnTarget(one)) return true;
  if (!meets(view, one.if, occasionOf(action, by, target))) return false;
  const on = isOnTarget(one) ? target : by;
  const sheet = view.sheet(on);
  if (one.type === 'cure') return ailmentsOf(view, on, one).length > 0;
  if (one.type === 'mana' && isHarm(one)) return sheet.mana > 0;
  if (one.type === 'vulnerable') return !sheet.vulnerable;
  if (one.type === 'debility')
    return one.debility ? !sheet.debilities.includes(one.debility) : sheet.debilities.length < 6;
  if (one.type === 'drop-weapon') return sheet.weapon !== null;
  if (one.type === 'drop-shield') return sheet.shield;
  return one.type !== 'spend-ammo' || sheet.ammo > 0;
}

/** An option with no effects, such as keeping one's guard, is always of use. */
export const isOfUse = (view: View, action: Action, { effects }: Pick<Option, 'effects'>): boolean =>
  effects.length === 0 || effects.some((one) => canApply(view, action, one));

const LINES = phrases('choice', {
  ask: (move: Wording) => `${worded(move)}: what do you choose?`,
  made: (by: string, labels: Wording[]) => `${who(by)} chooses: ${listed(labels.map(worded))}.`,
  late: (by: string, labels: Wording[]) =>
    `${who(by)} did not choose in time, and takes: ${listed(labels.map(worded))}.`,
});

export function effectsPicked({ effects = [], options, unless = {} }: Consequences, picks: string[]): Effect[] {
  const all = [...effects];
  for (const option of options) if (picks.includes(option.id)) all.push(...option.effects);
  for (const [id, rest] of Object.entries(unless)) if (!picks.includes(id)) all.push(...rest);
  return all;
}

function takePicks(play: Play, action: Action, consequences: Consequences, { by, picks, labels }: Answer): void {
  const picked = consequences.options.filter(({ id }) => picks.includes(id));
  if (by === null && picked.length > 0) play.say(LINES.late(action.by, labels));
  else if (picked.some((option) => option.effects.length === 0)) play.say(LINES.made(action.by, labels));
  carryOut(play, action, effectsPicked(consequences, picks));
}

const chosen = step<Consequences & { action: Action }>('chosen', (play, data, answer) =>
  takePicks(play, data.action, data, answer),
);

/** The basic moves' choices, by the kind of the step that takes the answer. */
const CHOICES = new Map<string, Consequences>();

/** What each pick would lead to, where the prompt is a mover's choice. */
export function choiceBehind({ next: { kind, data } }: Prompt): { action: Action; rules: Consequences } | undefined {
  if (kind === chosen.kind) return { action: (data as { action: Action }).action, rules: data as Consequences };
  const rules = CHOICES.get(kind);
  return rules && { action: data as Action, rules };
}

/** The key names a phrase and a step, so never change one. */
export function choice(key: string, rules: Consequences & { question: string; options: Option[] }): MoveChoice {
  const options = wordsOfOptions(rules.options);
  const { ask } = phrases(key, { ask: (move: Wording) => ({ text: `${worded(move)}: ${rules.question}`, options }) });
  const next = step<Action>(`${key}-chosen`, (play, action, answer) => takePicks(play, action, rules, answer));
  CHOICES.set(next.kind, rules);
  return { rules, ask, next };
}

/** Options that would change nothing are left out, so that nobody can pay with a cost they already bear. */
export function resolve(play: Play, action: Action, outcome: Outcome): void {
  const applies = (option: Option): boolean => isOfUse(play, action, option);
  const offer = (text: Phrase, options: StoredOption[], next: Step): void =>
    play.offerChoice({
      kind: 'choice',
      to: [action.by],
      text,
      options,
      pick: outcome.pick ?? 0,
      seconds: play.settings.choiceSeconds,
      next,
    });

  if ('choice' in outcome) {
    const {
      rules: { options },
      ask,
      next,
    } = outcome.choice;
    offer(
      ask(action.name),
      options.filter(applies).map(({ id, group }) => ({ id, group })),
      next(action),
    );
    return;
  }
  const options = (outcome.options ?? []).filter(applies);
  const next = chosen({
    action,
    effects: outcome.effects,
    options: options.map(({ id, effects }) => ({ id, effects })),
  });
  offer(
    LINES.ask(action.name),
    options.map(({ id, label }) => ({ id, label })),
    next,
  );
}
