/** A sim's database together with what its tables' owners have cached. A sim has one writer, so that is sound. */
import type { Sql, SqlValue, Sync } from './sql.ts';

export class Store implements Sql {
  /** Rises with every write and every rollback. */
  revision = 0;
  readonly #sql: Sql;
  /** Each cache's entries, at its number. */
  #caches: Map<unknown, unknown>[] = [];

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  all(query: string, parameters?: readonly SqlValue[]): unknown[] {
    return this.#sql.all(query, parameters);
  }

  /** A statement from outside any table's owner may change anything, so every cache is emptied. */
  run(query: string, parameters?: readonly SqlValue[]): void {
    this.forget();
    this.#sql.run(query, parameters);
  }

  /** For a table's owner, which keeps its own caches true. */
  write(query: string, parameters: readonly SqlValue[]): void {
    this.revision++;
    this.#sql.run(query, parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    const { revision } = this;
    try {
      return this.#sql.transaction(work);
    } catch (error) {
      // A refusal that wrote nothing leaves the caches true. After an error, SQLite may have rolled back more.
      if (error instanceof Error || this.revision !== revision) this.forget();
      throw error;
    }
  }

  entriesOf(cache: number): Map<unknown, unknown> {
    this.#caches[cache] ??= new Map();
    return this.#caches[cache];
  }

  forget(): void {
    this.revision++;
    this.#caches = [];
  }
}

const MOST_ENTRIES = 1024;
let cachesMade = 0;

/** Values by key, loaded once for each database. Whoever makes one keeps it true; a rollback empties it. */
export class Cache<Key, Value> {
  readonly #number = cachesMade++;
  readonly #load: (store: Store, key: Key) => Value;

  constructor(load: (store: Store, key: Key) => Value) {
    this.#load = load;
  }

  get(store: Store, key: Key): Value {
    const entries = store.entriesOf(this.#number);
    const cached = entries.get(key);
    if (cached !== undefined || entries.has(key)) return cached as Value;
    const value = this.#load(store, key);
    this.set(store, key, value);
    return value;
  }

  /** Without loading it. */
  peek(store: Store, key: Key): Value | undefined {
    return store.entriesOf(this.#number).get(key) as Value | undefined;
  }

  set(store: Store, key: Key, value: Value): void {
    const entries = store.entriesOf(this.#number);
    if (entries.size >= MOST_ENTRIES && !entries.has(key)) entries.clear();
    entries.set(key, value);
  }

  drop(store: Store, key: Key): void {
    store.entriesOf(this.#number).delete(key);
  }

  clear(store: Store): void {
    const entries = store.entriesOf(this.#number);
    // Clearing makes a new table, even of an empty map.
    if (entries.size > 0) entries.clear();
  }
}
