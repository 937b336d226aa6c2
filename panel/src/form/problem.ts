/** What a form says when it is refused. */
import { createContext } from 'preact';
import { valueAt } from '../../../src/shared/basis.ts';
import type { Failure } from '../api/request.ts';
import { plain } from '../ui/words.ts';
import { optionsOf } from './field-props.ts';
import { type Schema, simplified, type Values } from './schema.ts';

export interface Problem {
  /** Empty where the refusal names no field. */
  path: string;
  /** Said at the field. */
  text: string;
  /** Said under the form. */
  whole: string;
}

export const ProblemContext = createContext<Problem | undefined>(undefined);

/** Whether it is at this field, or at one inside it. */
export const isWithin = (problem: Problem | undefined, path: string[]): boolean =>
  `${problem?.path}.`.startsWith(`${path.join('.')}.`);

/** The field at a path, and the labels on the way to it. */
function follow(schema: Schema, path: string): { field: Schema; label: string } {
  let field = schema;
  const labels = path.split('.').map((step) => {
    const { properties, items } = simplified(field).schema;
    field = properties?.[step] ?? items ?? {};
    return /^\d+$/.test(step) ? `no. ${Number(step) + 1}` : (field.title ?? plain(step));
  });
  return { field, label: labels.join(' › ') };
}

/** A form may edit one part of what it writes to, as with the `item` of a catalog's entry. */
function within({ properties = {} }: Schema, path: string): string {
  const steps = path.split('.');
  return steps
    .slice(
      Math.max(
        0,
        steps.findIndex((step) => step in properties),
      ),
    )
    .join('.');
}

/** `current` is what the form edits, as it is now. */
function conflictIn(schema: Schema, path: string, current: Values): Problem {
  const { field, label } = follow(schema, path);
  const value = valueAt(current, path);
  const now = optionsOf(field)?.find((option) => option.value === value)?.label ?? value;
  const text = ['number', 'string'].includes(typeof now) ? `has become ${now}` : 'has been changed';
  const advice = 'Nothing was saved. Your own edits are still here: check them, and save again.';
  return { path, text, whole: `${label} ${text} since you opened this. ${advice}` };
}

export function problemOf({ code, field, problem, message }: Failure, schema: Schema, current?: Values): Problem {
  if (field && problem) return { path: field, text: problem, whole: `${follow(schema, field).label}: ${problem}` };
  if (code === 'moved-on' && field && current) return conflictIn(schema, within(schema, field), current);
  return { path: '', text: message, whole: message };
}
