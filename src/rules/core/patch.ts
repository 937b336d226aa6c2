/**
 * A patch holds both sides of a change, so one list serves to apply it, to check it and to take it back.
 * Records are compared key by key; a list changes whole.
 */

export interface Patch {
  path: string[];
  /** Left out where there was, or is, nothing. */
  from?: unknown;
  to?: unknown;
}

type Tree = Record<string, unknown>;

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON, less any undefined fields. */
export function copy<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (!isTree(value)) return value;
  const tree: Tree = {};
  for (const key in value) {
    const inner = value[key];
    if (inner === undefined || key === '__proto__') continue;
    tree[key] = typeof inner === 'object' && inner !== null ? copy(inner) : inner;
  }
  return tree as Value;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (!isTree(a) || !isTree(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function collect(before: unknown, after: unknown, path: string[], patches: Patch[]): void {
  if (!isTree(before) || !isTree(after)) {
    if (!same(before, after)) patches.push({ path: [...path], from: before, to: copy(after) });
    return;
  }
  let shared = 0;
  for (const key in before) {
    const unchanged = before[key] === after[key];
    if (unchanged ? before[key] !== undefined : Object.hasOwn(after, key)) shared++;
    if (unchanged) continue;
    path.push(key);
    collect(before[key], after[key], path, patches);
    path.pop();
  }
  const keys = Object.keys(after);
  if (keys.length === shared) return;
  for (const key of keys) if (!Object.hasOwn(before, key)) collect(undefined, after[key], [...path, key], patches);
}

/** Adds to `patches`. Their old values are parts of `before`, and not copies. */
export function diff(before: unknown, after: unknown, path: string[] = [], patches: Patch[] = []): Patch[] {
  collect(before, after, [...path], patches);
  return patches;
}

/** `tree` with the value at `path` set or deleted. It shares with `tree` all that is not on the path. */
export function withValue(tree: unknown, path: readonly string[], value: unknown, depth = 0): unknown {
  const key = path[depth];
  if (key === undefined) return value;
  // A loop would leave a large one slow to read.
  const changed: Tree = Object.assign({}, tree);
  const inner = withValue(changed[key], path, value, depth + 1);
  if (inner === undefined) delete changed[key];
  else changed[key] = inner;
  return changed;
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isTree(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** Sets or deletes in place. False where the path leads nowhere. */
export function setAt(root: unknown, path: readonly string[], value: unknown): boolean {
  const parent = valueAt(root, path.slice(0, -1));
  const key = path.at(-1);
  if (!isTree(parent) || key === undefined || key === '__proto__') return false;
  if (value === undefined) delete parent[key];
  else parent[key] = copy(value);
  return true;
}
