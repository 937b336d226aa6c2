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
  if (Array.isArray(value)) return (value.length === 0 ? [] : value.map(copy)) as Value;
  if (!isTree(value)) return value;
  const tree: Tree = {};
  // Reading by key is slow in code that meets records of every shape.
  const [keys, values] = [Object.keys(value), Object.values(value)];
  for (let at = 0; at < keys.length; at++) {
    const [key, inner] = [keys[at] as string, values[at]];
    if (inner === undefined || key === '__proto__') continue;
    tree[key] = typeof inner === 'object' && inner !== null ? copy(inner) : inner;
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
    patches.push({ path: [...path], from: before, to });
    return to;
  }
  const [oldKeys, oldValues] = [Object.keys(before), Object.values(before)];
  const [keys, values] = [Object.keys(after), Object.values(after)];
  let changed: Tree | undefined;
  let shared = 0;
  for (let at = 0; at < oldKeys.length; at++) {
    const key = oldKeys[at] as string;
    const [was, is] = [oldValues[at], keys[at] === key ? values[at] : after[key]];
    if (keys[at] === key || Object.hasOwn(after, key)) shared++;
    if (was === is) continue;
    path.push(key);
    const value = patched(was, is, path, patches);
    path.pop();
    // Copied field by field, a large record would be slow to read for as long as it is kept.
    if (value !== was) changed = put(changed ?? Object.assign({}, before), key, value);
  }
  if (keys.length === shared) return changed ?? before;
  for (const key of keys) {
    const value = Object.hasOwn(before, key) ? undefined : patched(undefined, after[key], [...path, key], patches);
    if (value !== undefined) changed = put(changed ?? Object.assign({}, before), key, value);
  }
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
