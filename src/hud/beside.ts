/** Fields that cost no click unless they are wanted: each is a button beside the question before it. */
import type { Args, Field } from '../rules/core/form.ts';
import { type Action, type Asked, askedFor, legalChoices } from './action.ts';
import type { Button } from './screen.ts';

const fieldsOf = ({ form }: Action): [string, Field<unknown>][] => Object.entries(form.fields ?? {});

const applying = (action: Action, args: Args, fields: [string, Field<unknown>][]): Asked[] =>
  fields.flatMap(([name, field]) => (field.beside && askedFor(action, args, name, field)) || []);

/** Those that apply now, answered or not. */
export const besideFields = (action: Action, args: Args): Asked[] => applying(action, args, fieldsOf(action));

export function besideButtons(action: Action, args: Args, question: Asked): Button[] {
  const fields = fieldsOf(action);
  const later = fields.slice(fields.findIndex(([name]) => name === question.name) + 1);
  const next = later.findIndex(([, { ask, beside }]) => ask && !beside);
  return applying(action, args, next < 0 ? later : later.slice(0, next)).flatMap((asked): Button[] => {
    const { name, field } = asked;
    if (typeof field.beside === 'string') return [{ label: field.beside, pick: { to: 'field', name } }];
    return legalChoices(action, args, asked)
      .filter(({ value }) => value !== (args[name] ?? undefined))
      .map(({ label, note, value }) => ({ label, note, pick: { to: 'field', name, value: value ?? null } }));
  });
}

/** What has been set, for a dialog's heading: "Advantage", "Difficulty 15". */
export function besideChosen(action: Action, args: Args): string[] {
  return besideFields(action, args).flatMap(({ name, field, candidates }) => {
    const value = args[name] ?? '';
    if (value === '') return [];
    const label = candidates?.find((choice) => choice.value === value)?.label ?? `${value}`;
    return field.beside === true ? label : `${field.beside} ${label}`;
  });
}
