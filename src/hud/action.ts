/** A command as the menus see it: its form, bound to whoever is asking. They know nothing else of the games. */

import type { Args, Choice, Field, Form } from '../rules/core/form.ts';
import type { Key } from '../rules/core/glance.ts';
import type { WordedPrompt } from '../rules/core/scene.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import type { Screen } from './screen.ts';
import type { DialogState } from './token.ts';

/** A refusal may come with something to do `instead`. */
export type ClickResult = Screen | (Refusal & { instead?: Screen });

export function split(outcome: ClickResult): { refusal?: Refusal; screen: Screen } {
  return 'error' in outcome ? { refusal: outcome, screen: outcome.instead ?? {} } : { screen: outcome };
}

/** What a button or a typed name starts. It has nothing to do with a game's action rolls or action tracker. */
export interface Action {
  form: Form<unknown>;
  /** What the form's functions are given, which may depend on the fields: a fight to join, say. */
  context(args: Args): unknown;
  check(args: Args): Refusal | undefined;
  /** Whether it belongs to the turn in which its menu was opened. */
  timely(): boolean;
  /** Takes fields of the right shape, and checks them itself. */
  run(args: Args): ClickResult;
}

/** Menus mark a field that was asked and left out with null. */
export function given(args: Args): Args {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}

export interface Asked {
  name: string;
  field: Field<unknown>;
  text: string;
  /** Undefined where the answer is typed. */
  candidates: Choice[] | undefined;
}

export const namesOf = ({ form }: { form: Pick<Form<never>, 'id' | 'label' | 'aliases'> }): string[] => [
  form.id,
  form.label,
  ...(form.aliases ?? []),
];

/** The field as a question, unless the fields so far leave nothing to ask. */
export function askedFor(action: Action, args: Args, name: string, field: Field<unknown>): Asked | undefined {
  const known = given(args);
  const context = action.context(known);
  if (isRefusal(context)) return undefined;
  const text = typeof field.ask === 'function' ? field.ask(context, known) : field.ask;
  return text === undefined ? undefined : { name, field, text, candidates: field.choices?.(context, known) };
}

/** The first field that a menu has yet to ask for. */
export function nextField(action: Action, args: Args): Asked | undefined {
  for (const [name, field] of Object.entries(action.form.fields ?? {})) {
    const asked = name in args || !field.ask || field.beside ? undefined : askedFor(action, args, name, field);
    if (asked) return asked;
  }
  return undefined;
}

export const withChoice = (args: Args, { name }: Asked, { value }: Choice): Args => ({
  ...args,
  [name]: value ?? null,
});

/** Whether some way of finishing the form would be accepted. */
export function viable(action: Action, args: Args): boolean {
  if (action.check(given(args))) return false;
  const asked = nextField(action, args);
  if (!asked?.candidates || asked.field.unsearched) return true;
  return asked.candidates.some((choice) => viable(action, withChoice(args, asked, choice)));
}

export function legalChoices(action: Action, args: Args, asked: Asked): Choice[] {
  return (asked.candidates ?? []).filter((choice) => viable(action, withChoice(args, asked, choice)));
}

/** As many as a fight can hold. */
const MOST_EXAMINED = 20;

/**
 * Two candidates' own refusals say more than that there is no choice. The nearest are often oneself and an ally, who
 * were never meant.
 */
export function whyNoChoice(action: Action, args: Args, asked: Asked | undefined): Refusal {
  const all =
    asked?.candidates?.slice(0, MOST_EXAMINED).map((choice) => {
      const next = withChoice(args, asked, choice);
      return action.check(given(next)) ?? whyNoChoice(action, next, nextField(action, next));
    }) ?? [];
  const meant = all.filter(({ error }) => error !== 'bad-target');
  const refusals = (meant.length > 0 ? meant : all).slice(0, 2);
  const [first] = refusals;
  if (!first)
    return refuse(
      'no-choice',
      `${action.form.label}: there is nobody or nothing to choose just now. Touch the HUD to see what you can do.`,
    );
  const said = refusals.flatMap(({ message }) => message.split(/(?<=\.) /));
  return refuse(first.error, said.filter((sentence, at) => said.lastIndexOf(sentence) === at).join(' '));
}

/** Refusals that say only that it is not the moment. */
export const WAITING = ['not-your-turn', 'mid-move'];

/** The code of the refusal that a press would get, if it would get one. */
export const whyNot = (action: Action, args: Args): string | undefined =>
  viable(action, args) ? undefined : (action.check(args) ?? whyNoChoice(action, args, nextField(action, args))).error;

export function oddsOf(action: Action, args: Args): string | undefined {
  const context = action.form.odds && action.context(given(args));
  return isRefusal(context) ? undefined : action.form.odds?.(context, given(args));
}

/** All that menus and typed commands need to know of whoever is asking. */
export interface Controls {
  actions(): Action[];
  /** The first of them with that id. */
  action(id: string): Action | undefined;
  /** Their open prompts, oldest first. */
  prompts(): WordedPrompt[];
  /** The buttons of a turn, which keep their places. */
  keys(): Key[];
  /** The head of the main menu. */
  heading(): string;
  named(text: string): string;
  /** Whether a text box with this older stamp still counts. At a table it does, since an Undo there ends no turn. */
  keepsText(stamp: string): boolean;
  /** What every dialog made now is marked with. */
  mark(): Pick<DialogState, 'stamp' | 'as' | 'stone'>;
}
