/** The storage port on better-sqlite3. */
import Database from 'better-sqlite3';
import type { Sql, SqlValue, Sync } from '../../store/sql.ts';

export class SqliteFile implements Sql {
  readonly database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<SqlValue[]>>();
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;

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

  run(query: string, parameters: readonly SqlValue[] = []): void {
    this.#prepared(query).run(...parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    return this.#transaction(work) as Result;
  }

  close(): void {
    this.database.close();
  }
}
