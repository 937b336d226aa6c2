/** The part of JSON Schema that the server's forms use, and what a form needs to know of it. */

export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  example?: string;
  $ref?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  format?: string;
  /** Of a reference: the kind of thing whose id it holds, and any words that stand for themselves. */
  refers?: string;
  also?: string[];
  /** The panel's own addition: the values allowed, where they have names that the schema cannot know. */
  options?: Option[];
  /** The same, for the keys of a record. */
  keys?: Option[];
  /** What leaving a choice empty is called. */
  empty?: string | undefined;
  /** In a game's definition: the kind of part whose id it holds. */
  names?: string;
}

export interface Option {
  value: unknown;
  label: string;
  /** Offered only to a field that has it already. */
  retired?: boolean;
}

export type Values = Record<string, unknown>;

/** The server's schemas are typed as any JSON Schema at all. */
export const asSchema = (schema: unknown): Schema => schema as Schema;

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const variantsOf = (schema: Schema): Schema[] => schema.oneOf ?? schema.anyOf ?? [];

/** Takes "or null" out of a schema, and turns a choice among fixed values into a plain list of them. */
export function simplified(schema: Schema): { schema: Schema; nullable: boolean } {
  const { anyOf: _any, oneOf: _one, ...outer } = schema;
  const all = Array.isArray(schema.type) ? schema.type.map((type): Schema => ({ type })) : variantsOf(schema);
  const variants = all.filter(({ type }) => type !== 'null');
  const nullable = variants.length < all.length;
  if (variants.length === 0) return { schema, nullable };
  if (Array.isArray(outer.type)) delete outer.type;
  if (variants.length === 1) return { schema: simplified({ ...variants[0], ...outer }).schema, nullable };
  // The server takes a number for a formula too, but a form has no need to send one.
  if (variants[0]?.format === 'formula') return { schema: { ...variants[0], ...outer }, nullable };
  if (variants.every((one) => one.enum || 'const' in one))
    return { schema: { ...outer, enum: variants.flatMap((one) => one.enum ?? [one.const]) }, nullable };
  return { schema: { ...outer, oneOf: variants }, nullable };
}

/** The field whose fixed value tells the variants of a union apart. */
export function tagOf(variants: Schema[]): string | undefined {
  const fixed = (field?: Schema): boolean => field !== undefined && ('const' in field || 'enum' in field);
  return Object.keys(variants[0]?.properties ?? {}).find((name) =>
    variants.every((variant) => fixed(variant.properties?.[name])),
  );
}

/** What a new form starts with: the defaults, and an empty shell for whatever else is required. */
export function blankOf(whole: Schema): unknown {
  if ('default' in whole) return structuredClone(whole.default);
  const { schema, nullable } = simplified(whole);
  if (nullable) return null;
  if ('const' in schema) return schema.const;
  if (schema.options) return schema.type === 'array' ? [] : undefined;
  if (schema.enum) return schema.enum[0];
  if (schema.oneOf?.[0]) return blankOf(schema.oneOf[0]);
  if (schema.type === 'array') return schema.prefixItems?.map(blankOf) ?? [];
  if (schema.type === 'boolean') return false;
  if (schema.type !== 'object') return undefined;
  const given = Object.entries(schema.properties ?? {}).filter(
    ([name, field]) => 'default' in field || schema.required?.includes(name),
  );
  return Object.fromEntries(given.map(([name, field]) => [name, blankOf(field)]));
}

/** A record of more things than this lists only those that it has, and offers the rest. */
const MOST_BOXES = 12;

/** Gives each field of one of these names, at any depth, its named values to choose from. */
export function withOptions(schema: Schema, options: Record<string, Option[]>): Schema {
  const inner = (one: Schema): Schema => withOptions(one, options);
  const { properties, items, anyOf, oneOf } = schema;
  const offer = ([name, field]: [string, Schema]): [string, Schema] => {
    const { schema: bare } = simplified(field);
    const named = Object.hasOwn(options, name) ? options[name] : undefined;
    const each = bare.additionalProperties;
    if (named && typeof each === 'object') {
      if (named.length > MOST_BOXES) return [name, { ...bare, keys: named }];
      const keyed = named.map(({ value, label }) => [value, { ...each, title: label }]);
      return [name, { ...bare, properties: Object.fromEntries(keyed) }];
    }
    const leaf = bare.items ?? bare;
    const isReference = leaf.type === 'string' && !leaf.enum && !('const' in leaf);
    return [name, named && isReference ? { ...field, options: named } : inner(field)];
  };
  return {
    ...schema,
    ...(properties && { properties: Object.fromEntries(Object.entries(properties).map(offer)) }),
    ...(items && { items: inner(items) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
  };
}

/** A form of these fields, all of which must be filled in but those named. */
export function fields(properties: Record<string, Schema>, optional: string[] = []): Schema {
  return { type: 'object', properties, required: Object.keys(properties).filter((name) => !optional.includes(name)) };
}

export const text = (title: string, maxLength: number, description?: string): Schema => ({
  type: 'string',
  title,
  maxLength,
  description,
});

/** The values that belong to a schema's fields. */
export function valuesFor(schema: Schema, source: Values): Values {
  return Object.fromEntries(Object.entries(source).filter(([name]) => Object.hasOwn(schema.properties ?? {}, name)));
}
