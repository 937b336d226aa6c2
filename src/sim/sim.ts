import { isRefusal, type Refusal } from '../shared/refusal.ts';
import { find, replace } from '../store/query.ts';
import { RecentReads } from '../store/recent-reads.ts';
import type { Sql, Sync } from '../store/sql.ts';
import { Throttle } from './devices/throttle.ts';
import { Documents } from './documents.ts';
import { type Settings, settingsSchema } from './settings.ts';

export interface About {
  id: string;
  name: string;
  practice: boolean;
}

/** What a sim keeps once, by name. */
interface Meta {
  about: About;
  /** Only those that staff have set. */
  settings: Record<string, unknown>;
  /** A practice sim's clock, against real time. */
  clockOffset: number;
  loadedDice: number[];
  /** The address that scripts are sent to, once the sim lives elsewhere. */
  movedTo: string | null;
  /** The sim has not yet arrived at that address, so scripts are kept waiting. */
  moveHeld: boolean;
  prunedAt: number;
  /** The id of the one that new scripts get. */
  enrollKey: string;
  /** Where staff have lately stood to mark a corner, newest first. */
  marks: { by: string; at: number; region: string; position: [number, number, number] }[];
}

export interface Surroundings {
  /** Real time, in milliseconds. */
  now(): number;
  /** A fault of ours that did not fail the request. */
  report(error: unknown): void;
  /** The secret behind a scene's dice. No server gives this: it lets a test play the same game twice. */
  newSeed?(): string;
}

/** One sim's database, with what is worth keeping in memory between requests. */
export class Sim {
  readonly sql: RecentReads;
  readonly host: Surroundings;
  readonly documents = new Documents();
  readonly throttle = new Throttle();
  readonly #kept = new Map<string, unknown>();
  readonly #meta = new Map<keyof Meta, unknown>();

  constructor(sql: Sql, host: Surroundings) {
    this.sql = new RecentReads(sql);
    this.host = host;
  }

  /** Loads what rarely changes once. Whoever changes it calls `forget`. */
  kept<Value>(name: string, load: () => Value): Value {
    if (!this.#kept.has(name)) this.#kept.set(name, load());
    return this.#kept.get(name) as Value;
  }

  forget(): void {
    this.#kept.clear();
    this.#meta.clear();
    this.sql.forget();
  }

  meta<Key extends keyof Meta>(key: Key): Meta[Key] | undefined {
    if (!this.#meta.has(key)) {
      const row = find(this.sql, 'meta', { key });
      this.#meta.set(key, row && JSON.parse(row.value));
    }
    return this.#meta.get(key) as Meta[Key] | undefined;
  }

  setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    replace(this.sql, 'meta', { key, value: JSON.stringify(value) });
    this.forget();
  }

  get about(): About {
    const about = this.meta('about');
    if (!about) throw new Error('This sim has not been founded');
    return about;
  }

  get settings(): Settings {
    return this.kept('settings', () => settingsSchema.parse(this.meta('settings') ?? {}));
  }

  /** The sim's clock: real time, unless a practice sim's has been set. */
  now(): number {
    return Math.floor(this.host.now()) + (this.meta('clockOffset') ?? 0);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    try {
      return this.sql.transaction(work);
    } catch (error) {
      this.forget();
      throw error;
    }
  }

  /** A transaction that a refusal rolls back too. */
  attempt<Result>(work: () => Sync<Result | Refusal>): Result | Refusal {
    try {
      return this.transaction<Result | Refusal>(() => {
        const result = work();
        if (isRefusal(result)) throw result;
        return result;
      });
    } catch (thrown) {
      if (isRefusal(thrown) && !(thrown instanceof Error)) return thrown;
      throw thrown;
    }
  }
}
