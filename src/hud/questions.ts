/** A command's questions all at once, for a web page, where a dialog asks one at a time. */
import type { Args, Choice } from '../rules/core/form.ts';
import { type Action, askedFor, withChoice } from './action.ts';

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
    else if (choices?.length) break;
  }
  return questions;
}
