/** How a form of many fields is worded and drawn. With one, what is not in use is folded away. */
import { createContext, type FunctionComponent } from 'preact';
import type { FieldProps } from './field-props.ts';
import type { Schema, Values } from './schema.ts';

export interface PartProps {
  path: string[];
  name: string;
  /** How long a name may be. */
  most: number;
}

export interface Manner {
  /** Gives the field at a path its title and its hint. */
  dress(schema: Schema, path: string[]): Schema;
  /** Whether it is shown while it is not in use. */
  isUsual(path: string[]): boolean;
  /** Gives it the values to choose from. */
  offer?(schema: Schema, path: string[]): Schema;
  /** The id of a new entry of the record at a path, and what it starts with. */
  begin?(path: string[], name: string): { id: string; fresh?: Values | unknown[] | undefined };
  /** Drawn in each entry of a record, in place of its name's field and of Remove. */
  PartButtons?: FunctionComponent<PartProps>;
  Formula?: FunctionComponent<FieldProps>;
}

export const MannerContext = createContext<Manner | undefined>(undefined);

/** The entry of a table for the longest ending of a path that it has. `*` stands for any one step, and `^` for the start. */
export function atPath<Value>(table: Record<string, Value>, path: string[]): Value | undefined {
  const steps = ['^', ...path];
  const fits = (pattern: string): boolean =>
    pattern.split('.').every((step, at, all) => step === '*' || step === steps.at(at - all.length));
  const [best] = Object.keys(table)
    .filter(fits)
    .sort((a, b) => b.split('.').length - a.split('.').length);
  return best === undefined ? undefined : table[best];
}

/** A field's title, and perhaps its hint and what leaving it empty is called. */
export type Wording = Record<string, [title: string, hint?: string, empty?: string]>;

export function worded(wording: Wording, schema: Schema, path: string[]): Schema {
  const [title = schema.title, description = schema.description, empty] = atPath(wording, path) ?? [];
  return { ...schema, title, description, empty };
}
