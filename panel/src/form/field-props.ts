import { createContext } from 'preact';
import { plain } from '../ui/words.ts';
import type { Option, Schema } from './schema.ts';

export interface FieldProps {
  schema: Schema;
  /** As the server names it in a refusal: `hit.options.0.label`. */
  path: string[];
  label: string;
  value: unknown;
  required: boolean;
  /** What an emptied field comes to. */
  nothing?: null | undefined;
  onChange(value: unknown): void;
}

export interface Problem {
  /** Empty where the refusal names no field. */
  path: string;
  text: string;
}

export const ProblemContext = createContext<Problem | undefined>(undefined);

export function problemIn(message: string): Problem {
  const [, path = '', text = message] = /^([a-z][\w.-]*): (.*)$/s.exec(message) ?? [];
  return { path, text };
}

export function describeProblem({ path, text }: Problem): string {
  const steps = path.split('.').map((step) => (/^\d+$/.test(step) ? `no. ${Number(step) + 1}` : plain(step)));
  return path ? `${steps.join(' › ')}: ${text}` : text;
}

export function optionsOf(schema: Schema): Option[] | undefined {
  const label = (value: unknown): string => (/^\d*d\d+$/.test(String(value)) ? String(value) : plain(String(value)));
  return schema.options ?? schema.enum?.map((value) => ({ value, label: label(value) }));
}
