/** The journal's entries. docs/journal.md gives the format and its reasons. */
import type { Hashes, Thrown } from '../../dice/stream.ts';
import type { Args } from './form.ts';
import type { Patch } from './patch.ts';
import type { Pending } from './pending.ts';
import type { Actor, GameEvent } from './play.ts';
import type { UndoRole } from './ruleset.ts';

/** The form of the entries that are written now. */
export const ENTRY_FORM = 2;

/** One command that a scene accepted. */
export interface Entry {
  /** The first release's entries have none. Their patches also follow the scene's steps, prompts and clocks. */
  form?: typeof ENTRY_FORM | undefined;
  /** Counts from 1 in each scene. */
  seq: number;
  at: number;
  /** Of the rules. */
  version: number;
  actor: Actor;
  command: string;
  args: Args;
  /** What staff gave as their reason. */
  reason?: string | undefined;
  undo: UndoRole;
  /** The entries that this one took back. */
  undoes?: number[] | undefined;
  /** For a move: what the scene was waiting for before it, which an undo puts back. */
  pending?: Pending | undefined;
  /** The sheets and outside facts that it read, where they differ from what earlier entries left. */
  reads: Record<string, unknown>;
  dice: Thrown[];
  events: GameEvent[];
  /** Each path starts with `scene`, or with a key of `reads`. */
  patches: Patch[];
}

/** The parts of an entry that can hold what only staff may read. */
export type Parts = Partial<Pick<Entry, 'args' | 'reads' | 'events' | 'patches'>>;

/** An entry as a record holds it. Its own fields are what anyone may read. */
export interface RecordedEntry extends Entry {
  scene: string;
  /** The hash of the entry before; empty in the first. */
  prev: string;
  ruleset: string;
  practice?: true | undefined;
  /** The hash of the seed behind its dice. */
  seal: string;
  /** The SHA-256 of the JSON of `private`, whose salt keeps anyone from guessing at it. */
  privateHash?: string | undefined;
  /** Only in staff's copy: the whole of each part that the entry shows less of. */
  private?: ({ salt: string } & Parts) | undefined;
}

/** The SHA-256 of its JSON, with the keys in the order given and without `private`. */
export function hashOf(hashes: Hashes, entry: RecordedEntry): string {
  return hashes.sha256(JSON.stringify(entry.private ? { ...entry, private: undefined } : entry));
}

/** The entry with `parts` in place of its own. Reads are replaced one by one. */
export function withParts<Whole extends Entry>(entry: Whole, { args, reads, events, patches }: Parts): Whole {
  return {
    ...entry,
    args: args ?? entry.args,
    reads: reads ? { ...entry.reads, ...reads } : entry.reads,
    events: events ?? entry.events,
    patches: patches ?? entry.patches,
  };
}
