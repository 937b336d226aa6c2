/** What a fight's public record leaves out. A public replay plays the same fight with every secret blank. */
import type { Entry, Parts } from './entry.ts';
import { isTree, type Patch, same } from './patch.ts';
import type { GameEvent } from './play.ts';

type Secret = readonly [path: readonly string[], blank: unknown];

/** By the first key of their paths. */
export type Secrets = ReadonlyMap<string, readonly Secret[]>;

/**
 * Takes each secret's path, and the blank that stands in its place. A path starts with `scene`, `sheet`, `args.COMMAND`
 * or the name of a fact, and `*` is any key. Nothing public may depend on a secret, except through `View.discreetly`.
 */
export function secrets(blanks: Record<string, unknown>): Secrets {
  const byRoot = new Map<string, Secret[]>();
  for (const [dotted, blank] of Object.entries(blanks)) {
    const path = dotted.split('.');
    const [root = ''] = path;
    byRoot.set(root, [...(byRoot.get(root) ?? []), [path, blank]]);
  }
  return byRoot;
}

export const NO_SECRETS = secrets({});

/** Fields of a sheet, both where they are stored and where staff correct them. */
export function sheetSecrets(blanks: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(blanks).flatMap(([field, blank]) => [
      [`sheet.${field}`, blank],
      [`args.correct.fields.${field}`, undefined],
    ]),
  );
}

/** The secrets whose paths agree with this one, as far as the shorter goes. */
function along(all: Secrets, path: readonly string[]): Secret[] {
  const [first = ''] = path;
  const end = first.search(/[: ]/);
  const root = end < 0 ? first : first.slice(0, end);
  return (all.get(root) ?? []).filter(([secret]) =>
    secret.every((key, at) => at === 0 || at >= path.length || key === '*' || key === path[at]),
  );
}

export const isSecret = (all: Secrets, path: readonly string[]): boolean =>
  along(all, path).some(([secret]) => path.length >= secret.length);

function blanked(value: unknown, [key, ...rest]: readonly string[], blank: unknown): unknown {
  if (key === undefined) return same(value, blank) ? value : blank;
  if (!isTree(value)) return value;
  let tree = value;
  for (const name of Object.keys(value).filter((one) => key === '*' || one === key)) {
    const inner = blanked(value[name], rest, blank);
    if (inner !== value[name]) tree = { ...tree, [name]: inner };
  }
  return tree;
}

/** The value at `path` with its secrets blank. It is the very same value if it holds none. */
function masked<Value>(all: Secrets, path: readonly string[], value: Value): Value {
  let shown: unknown = value;
  for (const [secret, blank] of along(all, path)) shown = blanked(shown, secret.slice(path.length), blank);
  return shown as Value;
}

function publicPatch(all: Secrets, patch: Patch): Patch | undefined {
  const { path } = patch;
  if (along(all, path).length === 0) return patch;
  if (isSecret(all, path)) return undefined;
  const [from, to] = [masked(all, path, patch.from), masked(all, path, patch.to)];
  return from === patch.from && to === patch.to ? patch : { path, from, to };
}

/** Whether a bystander heard it. */
export const isAloud = ({ type }: GameEvent): boolean => type === 'say' || type === 'shout';

/** The public form of each part of an entry that holds a secret. Its events are left to `isAloud`. */
export function publicParts(all: Secrets, entry: Pick<Entry, 'command' | 'args' | 'reads' | 'patches'>): Parts {
  const parts: Parts = {};
  const args = masked(all, ['args', entry.command], entry.args);
  if (args !== entry.args) parts.args = args;
  for (const [key, value] of Object.entries(entry.reads)) {
    const shown = masked(all, [key], value);
    if (shown !== value) parts.reads = { ...parts.reads, [key]: shown };
  }
  const patches = entry.patches.map((patch) => publicPatch(all, patch));
  if (entry.patches.some((patch, at) => patch !== patches[at]))
    parts.patches = patches.filter((patch) => patch !== undefined);
  return parts;
}
