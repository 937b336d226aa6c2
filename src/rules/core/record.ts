/** A scene's journal as it leaves the server: whole for staff, and with less for everyone else. */
import type { Entry, RecordedEntry } from './entry.ts';
import { isAloud } from './secrets.ts';

interface Heading {
  scene: string;
  kind: string;
  ruleset: string;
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

/** What anyone may read of a record. `names` is left for the caller to narrow. */
export function publicRecord(record: SceneRecord): SceneRecord | Excerpt {
  if (record.entries.every(({ form }) => form))
    return { ...record, entries: record.entries.map(({ private: _, ...entry }) => entry) };
  const { head: _, ...heading } = record;
  const entries = record.entries.map(({ seq, at, actor, command, reason, undoes, seal, dice, events }) => ({
    ...{ seq, at, actor, command, reason, undoes, seal, dice },
    events: events.filter(isAloud),
  }));
  return { ...heading, format: 'excerpt', entries };
}
