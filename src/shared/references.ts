/**
 * A field that holds the id of something else is declared with `reference`. The server then takes a name for it,
 * refuses one that names nothing, and counts it as a use of that thing; and the panel offers the names in a list.
 */
import { z } from 'zod';
import { words } from './input.ts';

export interface Reference {
  /** `characters`, or a kind of the map or the catalog, such as `factions` or `weapons`. */
  refers: string;
  /** Words that stand for themselves in this field. */
  also?: readonly string[];
  /**
   * What becomes of it when its object is removed. Without this it takes the replacement, or is emptied.
   * - `stays`: it says what the document belongs to, as a move's class does. No replacement inherits it, and the
   *   object is kept among the retired.
   * - `unset`: with no replacement the field is left out, so that the rules choose its next value.
   */
  ifRemoved?: 'stays' | 'unset';
}

/** It lets a name through, which the server turns into the id before anything is stored. */
export const reference = (refers: string, also?: readonly string[], ifRemoved?: Reference['ifRemoved']): z.ZodString =>
  words(64).meta({ refers, ...(also && { also }), ...(ifRemoved && { ifRemoved }) });

/** A reference to what the document belongs to. */
export const belongsTo = (refers: string): z.ZodString => reference(refers, undefined, 'stays');

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes['_zod']['def'];

/** Gives what a reference becomes. Null empties the field, or drops it from its list. */
export type Rewrite = (
  value: string,
  kind: string,
  path: readonly (string | number)[],
  reference: Reference,
) => string | null | undefined;

const definitionOf = (schema: Schema): Definition => schema._zod.def as Definition;

const isTree = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function declared(schema: Schema): Reference | undefined {
  const meta = z.globalRegistry.get(schema);
  return meta?.refers ? (meta as unknown as Reference) : undefined;
}

/** The schema that a wrapper such as `optional` or `default` stands for. */
function inside(definition: Definition): Schema | undefined {
  if ('innerType' in definition) return definition.innerType;
  if (definition.type === 'pipe') return definition.in;
  return definition.type === 'lazy' ? definition.getter() : undefined;
}

function inList(element: Schema, list: unknown[], rewrite: Rewrite, path: (string | number)[]): unknown[] {
  const mapped = list.map((item, at) => mapReferences(element, item, rewrite, [...path, at]));
  return declared(element) ? [...new Set(mapped.filter((item, at) => item !== null || list[at] === null))] : mapped;
}

function inTree(definition: Definition, tree: object, rewrite: Rewrite, path: (string | number)[]): object {
  const entries = Object.entries(tree).flatMap(([name, value]): [unknown, unknown][] => {
    if (definition.type === 'record') {
      const key = mapReferences(definition.keyType, name, rewrite, path);
      return key === null ? [] : [[key, mapReferences(definition.valueType, value, rewrite, [...path, name])]];
    }
    const field = definition.type === 'object' && Object.hasOwn(definition.shape, name) && definition.shape[name];
    return [[name, field ? mapReferences(field, value, rewrite, [...path, name]) : value]];
  });
  return Object.fromEntries(entries);
}

/** `value` with each reference rewritten. It need not fit the schema: what does not is left for the schema to refuse. */
export function mapReferences<Value>(
  schema: Schema,
  value: Value,
  rewrite: Rewrite,
  path: (string | number)[] = [],
): Value {
  if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) return value;
  const own = declared(schema);
  if (own && typeof value === 'string')
    return own.also?.includes(value) ? value : (rewrite(value, own.refers, path, own) as Value);
  const definition = definitionOf(schema);
  const inner =
    definition.type === 'union'
      ? definition.options.find((one) => z.safeParse(one, value).success)
      : inside(definition);
  if (inner) return mapReferences(inner, value, rewrite, path);
  if (definition.type === 'array' && Array.isArray(value))
    return inList(definition.element, value, rewrite, path) as Value;
  return isTree(value) ? (inTree(definition, value, rewrite, path) as Value) : value;
}

export interface Referred extends Pick<Reference, 'ifRemoved'> {
  kind: string;
  id: string;
  /** The outermost field that holds it. */
  field: string;
}

export function referencesIn(schema: Schema, value: unknown): Referred[] {
  const found: Referred[] = [];
  mapReferences(schema, value, (id, kind, [field = ''], { ifRemoved }) => {
    found.push({ kind, id, field: `${field}`, ...(ifRemoved && { ifRemoved }) });
    return id;
  });
  return found;
}
