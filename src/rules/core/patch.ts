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
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const tree: Tree = {};
  for (const key in value) {
    const inner = value[key];
    if (inner !== undefined && key !== '__proto__') tree[key] = typeof inner === 'object' ? copy(inner) : inner;
  }
  return tree as Value;
}

function sameItems(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (!same(a[at], b[at])) return false;
  return true;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && sameItems(a, b);
  if (!isTree(a) || !isTree(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function put(tree: Tree, key: string, value: unknown): Tree {
  if (value === undefined) delete tree[key];
  else tree[key] = value;
  return tree;
}

/**
 * Adds to `patches` what makes `before` into `after`, and returns `before` with those applied. That shares with `before`
 * all that is unchanged, and nothing with `after`. The patches' old values are parts of `before` too, and not copies.
 */
export function patched(before: unknown, after: unknown, path: string[], patches: Patch[]): unknown {
  if (!isTree(before) || !isTree(after)) {
    if (same(before, after)) return before;
    const to = copy(after);
    patches.push({ path, from: before, to });
    return to;
  }
  let changed: Tree | undefined;
  const compare = (key: string, was: unknown): void => {
    if (was === after[key]) return;
    const value = patched(was, after[key], [...path, key], patches);
    if (value !== was) changed = put(changed ?? { ...before }, key, value);
  };
  for (const key in before) compare(key, before[key]);
  for (const key in after) if (!Object.hasOwn(before, key)) compare(key, undefined);
  return changed ?? before;
}

export function diff(before: unknown, after: unknown): Patch[] {
  const patches: Patch[] = [];
  patched(before, after, [], patches);
  return patches;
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
