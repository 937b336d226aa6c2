/** The storage port on better-sqlite3. */

import { setImmediate as nextTurn } from 'node:timers/promises';
import type Database from 'better-sqlite3';
import type { Snapshot } from '../../store/export.ts';
import type { Sql, SqlValue, Sync } from '../../store/sql.ts';
import { openDatabase } from './sqlite-library.ts';

/** The two ways to end a transaction that has begun. */
interface Level {
  commit(): void;
  rollBack(): void;
}

/** SQLite would keep up to 16 MB of each sim's pages for good, though the system's own cache has them too. */
const KEEP_PAGES_MS = 2000;
/** A prepared statement takes up to 15 KB, and a sim has hundreds. One is dropped if a whole round of this goes by without it. */
const ROUND_MS = 15_000;

export class SqliteFile implements Sql {
  readonly database: Database.Database;
  #statements = new Map<string, Database.Statement<SqlValue[]>>();
  #lastRound = { ended: performance.now(), statements: this.#statements };
  /** The transactions under way, one inside the other. */
  #depth = 0;
  /** Those of them that SQLite knows of. None begins before its first write, so one that only reads costs nothing. */
  readonly #begun: Level[] = [];
  readonly #snapshots = new Set<Database.Database>();
  #releasing: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.database = openDatabase(path);
    try {
      this.database.pragma('journal_mode = WAL');
      // Not kept in the file, and the default for WAL would let a power cut take moves that were answered.
      this.database.pragma('synchronous = FULL');
      // Twice the default, for a log of 8 MB. A page that keeps changing is copied to the file half as often.
      this.database.pragma('wal_autocheckpoint = 2000');
      // Or the pages that a savepoint sets aside would go to a temporary file.
      this.database.pragma('temp_store = MEMORY');
    } catch (error) {
      this.database.close();
      throw error;
    }
  }

  /** Pages that have been changed stay until they are committed. */
  readonly #release = (): void => {
    this.#releasing = undefined;
    if (this.database.open) this.database.exec('PRAGMA shrink_memory');
    if (performance.now() - this.#lastRound.ended < ROUND_MS) return;
    this.#lastRound = { ended: performance.now(), statements: this.#statements };
    this.#statements = new Map();
  };

  #prepared(query: string): Database.Statement<SqlValue[]> {
    this.#releasing ??= setTimeout(this.#release, KEEP_PAGES_MS).unref();
    let statement = this.#statements.get(query);
    if (!statement) {
      statement = this.#lastRound.statements.get(query) ?? this.database.prepare(query);
      this.#statements.set(query, statement);
    }
    return statement;
  }

  all(query: string, parameters: readonly SqlValue[] = []): unknown[] {
    return this.#prepared(query).all(...parameters);
  }

  /** A full disk makes SQLite roll everything back. Whoever caught that error must not write on, nor seem to commit. */
  #checkStillOpen(): void {
    if (this.#begun.length > 0 && !this.database.inTransaction) throw new Error('The transaction was rolled back');
  }

  #execute(query: string, parameters: readonly SqlValue[] = []): void {
    this.#prepared(query).run(...parameters);
  }

  #begin(): Level {
    if (!this.database.inTransaction) {
      this.#execute('BEGIN');
      return { commit: () => this.#execute('COMMIT'), rollBack: () => this.#execute('ROLLBACK') };
    }
    this.#execute('SAVEPOINT work');
    return {
      commit: () => this.#execute('RELEASE work'),
      rollBack: () => {
        this.#execute('ROLLBACK TO work');
        this.#execute('RELEASE work');
      },
    };
  }

  run(query: string, parameters: readonly SqlValue[] = []): void {
    this.#checkStillOpen();
    while (this.#begun.length < this.#depth) this.#begun.push(this.#begin());
    this.#execute(query, parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    const at = this.#depth++;
    try {
      const result = work();
      this.#checkStillOpen();
      this.#begun[at]?.commit();
      return result;
    } catch (error) {
      if (this.database.inTransaction) this.#begun[at]?.rollBack();
      throw error;
    } finally {
      if (this.#begun.length > --this.#depth) this.#begun.pop();
    }
  }

  /** What has been committed so far, on a connection of its own. */
  snapshot(): Snapshot {
    const reader = openDatabase(this.database.name, { readonly: true });
    const close = (): void => {
      this.#snapshots.delete(reader);
      reader.close();
    };
    this.#snapshots.add(reader);
    // A transaction takes its moment from its first read.
    reader.exec('BEGIN; SELECT 1 FROM sqlite_master');
    return {
      all: (query, parameters = []) => reader.prepare(query).all(...parameters),
      makeWay: () => nextTurn(),
      close,
    };
  }

  close(): void {
    for (const reader of this.#snapshots) reader.close();
    clearTimeout(this.#releasing);
    this.database.close();
  }
}
