/** An entry as the database holds it: a JSON list with no keys, and nothing that its scene's row or its place gives. */
import type { Thrown } from '../../dice/stream.ts';
import { ENTRY_FORM, type Entry, type Parts } from '../../rules/core/entry.ts';
import type { Args } from '../../rules/core/form.ts';
import type { Patch } from '../../rules/core/patch.ts';
import type { Pending } from '../../rules/core/pending.ts';
import type { Phrase } from '../../rules/core/phrase.ts';
import type { Actor, GameEvent } from '../../rules/core/play.ts';
import type { UndoRole } from '../../rules/core/ruleset.ts';

export interface StoredEntry extends Entry {
  /** Which of the scene's seeds its dice came from. */
  seed: number;
  /**
   * Where some of it is for staff alone: the salt, and the public form of its parts other than the events. Once an
   * erasure has changed the rest, `hash` is the one that it had.
   */
  secret?: ({ salt: string; hash?: string | undefined } & Parts) | undefined;
}

/** Joined by `/`. One that starts with `/` is within the scene's state. A list where a key holds a `/` itself. */
type PackedPath = string | string[];
type PackedPatch = [PackedPath, to: unknown] | [PackedPath, from: unknown, to: unknown, removed?: 1];
type Clocks = NonNullable<Pending['clocks']>;
type PackedClock = [name: string, seconds: number | null, step: string, rest?: object];

type Rare = Partial<Pick<StoredEntry, 'seed' | 'reason' | 'undoes' | 'reads' | 'secret'> & Omit<Pending, 'clocks'>>;

export type Packed = [
  at: number,
  version: number,
  /** A player is just their character. */
  actor: string | Actor,
  command: string,
  args: Args,
  undo: UndoRole,
  /** The number of its first die, then each die's sides and face. A loaded face is negative. */
  dice: number[],
  /** What is said is just its phrase. */
  events: (Phrase | GameEvent)[],
  patches: PackedPatch[],
  clocks: PackedClock[],
  rare: Rare,
];

const STATE = 'scene/state/';

function packPatch({ path, from, to }: Patch): PackedPatch {
  const joined = path.join('/');
  const short = joined.startsWith(STATE) ? joined.slice(STATE.length - 1) : joined;
  const packed = path.some((key) => key.includes('/')) ? path : short;
  if (from === undefined) return [packed, to];
  return to === undefined ? [packed, from, null, 1] : [packed, from, to];
}

function unpackPatch([packed, ...sides]: PackedPatch): Patch {
  const path =
    typeof packed === 'string' ? (packed.startsWith('/') ? STATE + packed.slice(1) : packed).split('/') : packed;
  const [first, second, removed] = sides;
  if (sides.length === 1) return { path, to: first };
  return removed ? { path, from: first } : { path, from: first, to: second };
}

function packDice(dice: Thrown[]): number[] {
  if (dice.length === 0) return [];
  const packed = [dice.find((die) => 'n' in die)?.n ?? 0];
  for (const die of dice) packed.push(die.sides, 'loaded' in die ? -die.face : die.face);
  return packed;
}

function unpackDice([first = 0, ...pairs]: number[]): Thrown[] {
  const dice: Thrown[] = [];
  for (let at = 0, n = first; at < pairs.length; at += 2) {
    const [sides = 0, face = 0] = pairs.slice(at, at + 2);
    dice.push(face < 0 ? { sides, face: -face, loaded: true } : { sides, face, n: n++ });
  }
  return dice;
}

function packClock([name, { seconds, next, ...others }]: [string, Clocks[string]]): PackedClock {
  const rest = next.data === null ? others : { ...others, data: next.data };
  return Object.keys(rest).length > 0 ? [name, seconds, next.kind, rest] : [name, seconds, next.kind];
}

function unpackClock([name, seconds, kind, rest = {}]: PackedClock): [string, Clocks[string]] {
  const { data = null, ...others } = rest as { data?: unknown };
  return [name, { seconds, next: { kind, data }, ...others }];
}

export function pack(entry: StoredEntry): Packed {
  const { actor, reason, undoes, reads, secret, pending: { clocks = {}, steps, prompts } = {} } = entry;
  const seed = entry.seed || undefined;
  return [
    entry.at,
    entry.version,
    actor.kind === 'player' && actor.character && Object.keys(actor).length === 2 ? actor.character : actor,
    entry.command,
    entry.args,
    entry.undo,
    packDice(entry.dice),
    entry.events.map((event) => (event.type === 'say' && typeof event.text !== 'string' ? event.text : event)),
    entry.patches.map(packPatch),
    Object.entries(clocks).map(packClock),
    { seed, reason, undoes, steps, prompts, reads: Object.keys(reads).length > 0 ? reads : undefined, secret },
  ];
}

/** What is inside each field is hashed with its keys in this order, so the order can never change. */
export function unpack(seq: number, packed: Packed): StoredEntry {
  const [at, version, actor, command, args, undo, dice, events, patches, running, rare] = packed;
  const { seed = 0, reason, undoes, steps, prompts, reads = {}, secret } = rare;
  const clocks = running.length > 0 ? Object.fromEntries(running.map(unpackClock)) : undefined;
  return {
    form: ENTRY_FORM,
    seq,
    at,
    version,
    actor: typeof actor === 'string' ? { kind: 'player', character: actor } : actor,
    command,
    args,
    reason,
    undo,
    undoes,
    pending: steps || prompts || clocks ? { steps, prompts, clocks } : undefined,
    reads,
    dice: unpackDice(dice),
    events: events.map((event) => ('type' in event ? event : { type: 'say', text: event })),
    patches: patches.map(unpackPatch),
    seed,
    secret,
  };
}
