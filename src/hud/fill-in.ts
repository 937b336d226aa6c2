/** Walks a player through a command's fields, a dialog at a time, and then runs it. A web page gets them all at once. */

import { type Args, argsSchema, type Choice } from '../rules/core/form.ts';
import { checked } from '../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import type { Controls } from './action.ts';
import {
  type Action,
  type Asked,
  askedFor,
  type ClickResult,
  given,
  legalChoices,
  nextField,
  oddsOf,
  whyNoChoice,
  withChoice,
} from './action.ts';
import { besideButtons, besideChosen, besideFields } from './beside.ts';
import { menuScreen } from './menu.ts';
import { BACK, type Button } from './screen.ts';
import type { DialogState } from './token.ts';

export function runWith(action: Action, input: Args): ClickResult {
  const args = checked(argsSchema(action.form.fields), input);
  return isRefusal(args) ? args : action.run(args);
}

/** What was typed, as the field wants it: text, a number, or nothing. */
export function typedValue({ field: { schema } }: Asked, text: string): unknown {
  if (text.trim() === '' && schema.safeParse(undefined).success) return null;
  // 1.000 is a thousand to some and one to others, so it is left as text for the field to refuse.
  const number = /\.\d{3}/.test(text) ? Number.NaN : Number(text.replace('−', '-'));
  const wantsText = schema.safeParse(text).error?.issues[0]?.code !== 'invalid_type';
  return wantsText || text.trim() === '' || !Number.isFinite(number) ? text : number;
}

/** What is wrong with a typed answer. A player has never seen the field's name, so it is left out. */
export function checkTyped({ field: { schema } }: Asked, value: unknown): Refusal | undefined {
  const issue = value === null ? undefined : schema.safeParse(value).error?.issues[0];
  if (!issue) return undefined;
  const problem = issue.code === 'invalid_type' ? 'must be a whole number' : issue.message;
  // A limit is worded to follow the field's name. A custom problem may be a sentence of its own.
  return refuse('invalid', `That will not do: ${issue.code === 'custom' ? '' : 'it '}${problem}.`);
}

function withoutField(refusal: Refusal | undefined): Refusal | undefined {
  return refusal?.problem ? refuse('invalid', `That will not do: ${refusal.problem}.`) : refusal;
}

/** The fields so far, each in its checked form, since the rules trust what they are given. */
function checkedSoFar(action: Action, args: Args): Args | Refusal {
  const fields = Object.entries(action.form.fields ?? {}).filter(([name]) => name in given(args));
  const values = checked(argsSchema(Object.fromEntries(fields)), given(args));
  if (isRefusal(values)) return values;
  const leftOut = Object.entries(args).filter(([, value]) => value === null);
  return withoutField(action.check(values)) ?? { ...Object.fromEntries(leftOut), ...values };
}

interface Answered {
  /** The fields as they stood when the question was put. */
  before: Args;
  asked: Asked;
  choice: Choice | undefined;
}

/** The questions that led to `args`, in order. */
function trail(action: Action, args: Args): Answered[] {
  const answered: Answered[] = [];
  let before: Args = {};
  for (let asked = nextField(action, before); asked && asked.name in args; asked = nextField(action, before)) {
    const answer = args[asked.name];
    answered.push({ before, asked, choice: asked.candidates?.find(({ value }) => value === answer) });
    before = { ...before, [asked.name]: answer };
  }
  return answered;
}

/** The command and what has been chosen so far, such as "Action roll: Agility, 15". */
function headingOf(action: Action, args: Args): string {
  const chosen = [
    ...trail(action, args).flatMap(({ asked, choice }) => (asked.field.unshown ? [] : (choice?.label ?? []))),
    ...besideChosen(action, args),
  ];
  return chosen.length > 0 ? `${action.form.label}: ${chosen.join(', ')}` : action.form.label;
}

export interface Manner {
  page?: number;
  /** The command was only guessed at, so the player must click before anything is played. */
  confirm?: boolean;
  /** A field beside the question, to be asked in its place. */
  field?: string | undefined;
}

function openedField(action: Action, args: Args, field: string | undefined): Asked | undefined {
  return field === undefined ? undefined : besideFields(action, args).find(({ name }) => name === field);
}

/** Beside the question, a dialog has room for about this much. */
const ODDS_LETTERS = 400;

/**
 * Where each answer rolls at once, this is the last dialog that can give the odds. They name the stat and its value, so
 * they stand in for the notes.
 */
function oddsAtAPress(action: Action, args: Args, asked: Asked, choices: Choice[]): string[] {
  if (!asked.field.decidesOdds) return [];
  const lines = choices.flatMap((choice) => oddsOf(action, withChoice(args, asked, choice)) ?? []);
  return lines.join('\n').length <= ODDS_LETTERS ? lines : [];
}

function isSkipped(action: Action, args: Args, { field }: Asked, [first, another]: Choice[]): boolean {
  if (!first || first.deliberate) return false;
  return Boolean((field.skipIfAlone && !another) || field.anyWillDo?.(action.context(given(args)), given(args)));
}

export function fillIn(controls: Controls, action: Action, input: Args, manner: Manner = {}): ClickResult {
  const args = checkedSoFar(action, input);
  if (isRefusal(args)) return args;
  const opened = openedField(action, args, manner.field);
  const asked = opened ?? nextField(action, args);
  if (!asked && !manner.confirm) return runWith(action, given(args));

  const token = { action: action.form.id, args, field: opened?.name, ...controls.mark() } as DialogState;
  if (!asked) {
    const buttons: Button[] = [
      { label: 'Yes', pick: { to: 'page', page: 0 } },
      { label: 'No', pick: { to: 'menu', path: '' } },
    ];
    return { dialog: { text: `Did you mean ${headingOf(action, args)}?`, buttons, token } };
  }
  if (!asked.candidates) return { textbox: { text: `${headingOf(action, args)}\n${asked.text}`, token } };
  const choices = legalChoices(action, args, asked);
  const [first] = choices;
  if (!first) return whyNoChoice(action, args, asked);
  if (isSkipped(action, args, asked, choices)) return fillIn(controls, action, withChoice(args, asked, first), manner);
  const odds = oddsOf(action, args);
  const oddsOfEach = odds ? [] : oddsAtAPress(action, args, asked, choices);
  const buttons = choices.map(
    ({ label, note, value }): Button => ({
      label,
      note: oddsOfEach.length > 0 ? undefined : note,
      pick: { to: 'value', value: value ?? null },
    }),
  );
  const beside = opened ? [] : besideButtons(action, args, asked);
  const text = [headingOf(action, args), odds, asked.text, ...oddsOfEach].filter(Boolean).join('\n');
  return { dialog: { text, buttons, beside, foot: [BACK], page: manner.page, asks: asked.name, token } };
}

/** To the last question that the player was really asked, or from the first to the menu. */
export function goBack(controls: Controls, action: Action, input: Args): ClickResult {
  const args = checkedSoFar(action, input);
  const last = (isRefusal(args) ? [] : trail(action, args)).findLast(
    ({ asked, before }) => !isSkipped(action, before, asked, legalChoices(action, before, asked)),
  );
  return last ? fillIn(controls, action, last.before) : menuScreen(controls, action.form.menu ?? '');
}

/** Goes on with one more field answered. A text box that got a bad answer opens again, with the earlier ones kept. */
export function answerField(
  controls: Controls,
  action: Action,
  input: Args,
  answer: (asked: Asked) => unknown,
  field?: string,
): ClickResult {
  const args = checkedSoFar(action, input);
  if (isRefusal(args)) return args;
  const asked = field === undefined ? nextField(action, args) : openedField(action, args, field);
  if (!asked) return refuse('stale-menu', 'That question no longer applies, so nothing was played.');
  const value = answer(asked);
  const next = { ...args, [asked.name]: value };
  const fault = asked.candidates ? undefined : (checkTyped(asked, value) ?? checkedSoFar(action, next));
  if (!isRefusal(fault)) return fillIn(controls, action, next);
  const again = fillIn(controls, action, args, { field });
  return isRefusal(again) ? fault : { ...fault, instead: again };
}

export interface Question {
  name: string;
  text: string;
  optional: boolean;
  /** Null where the answer is typed. */
  choices: Choice[] | null;
}

/** The list stops at the first choice not yet made, since what is asked next may depend on it. */
export function questionsOf(action: Action, answers: Args): Question[] {
  const questions: Question[] = [];
  let args: Args = {};
  for (const [name, field] of Object.entries(action.form.fields ?? {})) {
    const asked = askedFor(action, args, name, field);
    if (!asked) continue;
    const choices = asked.candidates?.filter((choice) => !action.check(withChoice(args, asked, choice))) ?? null;
    questions.push({ name, text: asked.text, optional: field.beside !== undefined, choices });
    const choice = choices?.find(({ value }) => value === answers[name]);
    if (choice) args = withChoice(args, asked, choice);
    else if (choices?.length && field.beside === undefined) break;
  }
  return questions;
}
