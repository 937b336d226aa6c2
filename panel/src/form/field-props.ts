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

/** The paths of the fields whose edits are not saved yet. */
export const EditedContext = createContext<string[]>([]);

/** For a value that is no longer on offer. A character's id says nothing to people. */
export const goneOption = (value: unknown): Option => ({
  value,
  label: /^char-\d+$/.test(String(value)) ? 'A deleted character' : plain(String(value)),
});

export function optionsOf(schema: Schema): Option[] | undefined {
  const label = (value: unknown): string => (/^\d*d\d+$/.test(String(value)) ? String(value) : plain(String(value)));
  return schema.options ?? schema.enum?.map((value) => ({ value, label: label(value) }));
}

/** What one of a list is called, by the list's label. */
export const oneOf = (label: string): string => label.replace(/ies$/, 'y').replace(/(ss|us)es$|s$/, '$1');

export const uncapitalized = (label: string): string =>
  label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
