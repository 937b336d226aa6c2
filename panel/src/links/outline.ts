import type { Schema } from '../form/schema.ts';

/** Deeper than this, a shape is given only by its name. The OpenAPI document has the rest. */
const DEEPEST = 3;

/** A reply's shape, written much as its JSON would be. */
export function outlineOf(schema: Schema, named: Record<string, Schema>, depth = 0): string {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return depth < DEEPEST ? outlineOf(named[name] ?? {}, named, depth) : name;
  if (schema.items) return `[${outlineOf(schema.items, named, depth)}]`;
  if (schema.enum || 'const' in schema)
    return (schema.enum ?? [schema.const]).map((one) => JSON.stringify(one)).join(' | ');
  if (!schema.properties)
    return schema.anyOf?.map((one) => outlineOf(one, named, depth)).join(' | ') ?? String(schema.type ?? 'any');
  const lines = Object.entries(schema.properties).map(
    ([field, inner]) => `${field}${schema.required?.includes(field) ? '' : '?'}: ${outlineOf(inner, named, depth + 1)}`,
  );
  const others = schema.additionalProperties;
  if (typeof others === 'object') lines.push(`…: ${outlineOf(others, named, depth + 1)}`);
  const indent = '  '.repeat(depth);
  return `{\n${lines.map((line) => `${indent}  ${line}\n`).join('')}${indent}}`;
}
