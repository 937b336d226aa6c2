import type { Thrown } from '../../dice/stream.ts';
import type { Args } from './form.ts';
import type { Patch } from './patch.ts';
import type { Actor, GameEvent } from './play.ts';
import type { UndoRole } from './ruleset.ts';

/** One command as the journal keeps it. Its hash is the SHA-256 of its JSON, with the keys in the order stored. */
export interface Entry {
  scene: string;
  /** Counts from 1 in each scene. */
  seq: number;
  /** The hash of the entry before; empty in the first. */
  prev: string;
  at: number;
  ruleset: string;
  version: number;
  practice?: true;
  actor: Actor;
  command: string;
  args: Args;
  /** What staff gave as their reason. */
  reason?: string;
  undo: UndoRole;
  /** The entries that this one took back. */
  undoes?: number[];
  /** The hash of the seed behind its dice. */
  seal: string;
  /** The sheets and outside facts that it read, where they differ from what earlier entries left. */
  reads: Record<string, unknown>;
  dice: Thrown[];
  events: GameEvent[];
  /** Each path starts with `scene`, or with a key of `reads`. */
  patches: Patch[];
}
