/** Walks a player through a command's fields, a dialog at a time, and then runs it. */
import { type Args, shapeOf } from '../rules/core/form.ts';
import { checked } from '../rules/core/input.ts';
import { isRefusal, type Refusal, refuse } from '../rules/core/refusal.ts';
import { type Action, type Asked, given, nextField, type Outcome, oddsOf, viable, withChoice } from './action.ts';
import type { Desk } from './desk.ts';
import { backTo } from './menu.ts';
import type { Button } from './screen.ts';
import type { Token } from './token.ts';

export function runWith(action: Action, input: Args): Outcome {
  const args = checked(shapeOf(action.form.fields), input);
  return isRefusal(args) ? args : action.run(args);
}

/** What was typed, as the field wants it: text, a number, or nothing. */
export function typedValue({ field: { schema } }: Asked, text: string): unknown {
  if (text.trim() === '' && schema.safeParse(undefined).success) return null;
  const number = Number(text.replace('−', '-'));
  const wantsText = schema.safeParse(text).error?.issues[0]?.code !== 'invalid_type';
  return wantsText || text.trim() === '' || !Number.isFinite(number) ? text : number;
}

/** The fields so far, each in its checked form, since the rules trust what they are given. */
function checkedSoFar(action: Action, args: Args): Args | Refusal {
  const fields = Object.entries(action.form.fields ?? {}).filter(([name]) => name in given(args));
  const values = checked(shapeOf(Object.fromEntries(fields)), given(args));
  return isRefusal(values)
    ? values
    : { ...Object.fromEntries(Object.entries(args).filter(([, value]) => value === null)), ...values };
}

export function fillIn(desk: Desk, action: Action, input: Args, page = 0): Outcome {
  const args = checkedSoFar(action, input);
  if (isRefusal(args)) return args;
  const refusal = action.check(given(args));
  if (refusal) return refusal;
  const asked = nextField(action, args);
  if (!asked) return runWith(action, given(args));

  const token = { ...desk.mark(), action: action.form.id, args } as Token;
  if (!asked.candidates) return { textbox: { text: asked.text, token } };
  const choices = asked.candidates.filter((choice) => viable(action, withChoice(args, asked, choice)));
  const [first] = choices;
  if (!first) {
    // The nearest candidate's own refusal says more than that there is none.
    const [nearest] = asked.candidates;
    const why = nearest && action.check(given(withChoice(args, asked, nearest)));
    return why ?? refuse('no-choice', `${action.form.label}: there is nobody or nothing to choose now.`);
  }
  if (choices.length === 1 && asked.field.skipIfAlone) return fillIn(desk, action, withChoice(args, asked, first));
  const buttons = choices.map(
    ({ label, note, value }): Button => ({ label, note, pick: { to: 'value', value: value ?? null } }),
  );
  const odds = oddsOf(action, args);
  const text = odds ? `${asked.text}\n(${odds})` : asked.text;
  return { dialog: { text, buttons, foot: [backTo(action.form.menu ?? '')], page, token } };
}

/** Goes on with one more field answered. */
export function answerField(desk: Desk, action: Action, input: Args, answer: (asked: Asked) => unknown): Outcome {
  const args = checkedSoFar(action, input);
  if (isRefusal(args)) return args;
  const refusal = action.check(given(args));
  if (refusal) return refusal;
  const asked = nextField(action, args);
  if (!asked) return refuse('stale-menu', 'That question no longer applies, so nothing was played.');
  return fillIn(desk, action, { ...args, [asked.name]: answer(asked) });
}
