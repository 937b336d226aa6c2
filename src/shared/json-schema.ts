/** A move's schema would be megabytes long if written out, so each part that comes twice is sent once, under `$defs`. */
import type { z } from 'zod';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** With each `$ref` replaced by what it names. The parts are shared and not copied, so it stays small. */
export function withoutRefs({ $defs = {}, ...root }: JsonSchema): JsonSchema {
  const named = new Map<string, object>();
  function follow(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(follow);
    if (typeof part !== 'object' || part === null) return part;
    const { $ref, ...rest } = part as JsonSchema;
    if ($ref && !named.has($ref)) named.set($ref, follow($defs[$ref.slice('#/$defs/'.length)]) as object);
    const own = Object.entries(rest).map(([key, inner]) => [key, follow(inner)]);
    return { ...named.get($ref ?? ''), ...Object.fromEntries(own) };
  }
  return follow(root) as JsonSchema;
}
