/** A scene's journal as it leaves the server: whole for staff, and with less for everyone else. */
import type { Entry, RecordedEntry } from './entry.ts';
import { isAloud } from './secrets.ts';

interface Heading {
  scene: string;
  kind: string;
  ruleset: string;
  /** The definition of a sim's own game, as it was when the scene began. It is checked by the replay, and not by a hash. */
  game?: unknown;
  practice: boolean;
  /** Outside the hashes, so that a person can be erased. */
  names: Record<string, string>;
  seeds: string[];
}

export interface SceneRecord extends Heading {
  /** 1 if all its entries are the first release's. */
  format: 1 | 2;
  entries: RecordedEntry[];
  /** The hash of the last entry. */
  head: string;
}

export type Heard = Pick<Entry, 'seq' | 'at' | 'actor' | 'command' | 'reason' | 'undoes' | 'dice' | 'events'> & {
  seal: string;
};

/**
 * What a bystander saw, and no hash: the first release's entries hold private things with no salt, so their hashes
 * would let someone test a guess.
 */
export interface Excerpt extends Heading {
  format: 'excerpt';
  entries: Heard[];
}

export const withoutPrivate = ({ private: _, ...entry }: RecordedEntry): RecordedEntry => entry;

export function asHeard({ seq, at, actor, command, reason, undoes, seal, dice, events }: RecordedEntry): Heard {
  return { seq, at, actor, command, reason, undoes, seal, dice, events: events.filter(isAloud) };
}
