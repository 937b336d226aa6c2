import { STRINGS } from './library.ts';
import type { Mode } from './syntax.ts';
import type { List } from './values.ts';

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const hidesBracket = (value: unknown): boolean =>
  isNested(value) ? Object.values(value).some(hidesBracket) : typeof value === 'string' && /[[\]{}]/.test(value);

function read(json: string, mode: Mode): unknown {
  try {
    if (mode === 'opensim') return JSON.parse(json);
    // Second Life drops the backslash of \uXXXX, and may lose its place at a bracket in a nested string:
    // here it always does.
    const value: unknown = JSON.parse(json.replace(/\\./g, (pair) => (pair === '\\u' ? 'u' : pair)));
    return isNested(value) && Object.values(value).filter(isNested).some(hidesBracket) ? undefined : value;
  } catch {
    return undefined;
  }
}

// Scripts ask for one field after another of the same text.
let last: { json: string; mode: Mode; value: unknown } | undefined;

export function jsonGetValue(json: string, path: List, mode: Mode): string {
  if (last?.json !== json || last.mode !== mode) last = { json, mode, value: read(json, mode) };
  let value = last.value;
  for (const step of path) {
    const name = String(step.value);
    const found = isNested(value) && Array.isArray(value) === (step.type === 'integer') && Object.hasOwn(value, name);
    value = found ? (value as Record<string, unknown>)[name] : undefined;
  }
  if (value === undefined) return STRINGS.JSON_INVALID;
  if (value === null) return STRINGS.JSON_NULL;
  if (typeof value === 'boolean') return value ? STRINGS.JSON_TRUE : STRINGS.JSON_FALSE;
  return typeof value === 'string' ? value : JSON.stringify(value);
}
