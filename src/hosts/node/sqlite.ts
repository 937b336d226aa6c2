/** The storage port on better-sqlite3. */
import Database from 'better-sqlite3';
import type { Sql, SqlValue, Sync } from '../../store/sql.ts';

export class SqliteFile implements Sql {
  readonly database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<SqlValue[]>>();
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;
  #depth = 0;

  constructor(path: string) {
    this.database = new Database(path);
    this.database.pragma('journal_mode = WAL');
    // Not kept in the file, and the default for WAL would let a power cut take moves that were answered.
    this.database.pragma('synchronous = FULL');
    this.#transaction = this.database.transaction((work) => work());
  }

  #prepared(query: string): Database.Statement<SqlValue[]> {
    let statement = this.#statements.get(query);
    if (!statement) {
      statement = this.database.prepare(query);
      this.#statements.set(query, statement);
    }
    return statement;
  }

  all(query: string, parameters: readonly SqlValue[] = []): unknown[] {
    return this.#prepared(query).all(...parameters);
  }

  /** A full disk makes SQLite roll everything back. Whoever caught that error must not write on outside any transaction. */
  #checkStillOpen(): void {
    if (this.#depth > 0 && !this.database.inTransaction) throw new Error('The transaction was rolled back');
  }

  run(query: string, parameters: readonly SqlValue[] = []): void {
    this.#checkStillOpen();
    this.#prepared(query).run(...parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    this.#checkStillOpen();
    this.#depth++;
    try {
      return this.#transaction(work) as Result;
    } finally {
      this.#depth--;
    }
  }

  close(): void {
    this.database.close();
  }
}
