/** The storage port on better-sqlite3. */
import type Database from 'better-sqlite3';
import type { Sql, SqlValue, Sync } from '../../store/sql.ts';
import { openDatabase } from './sqlite-library.ts';

const WHOLE = { begin: 'BEGIN', commit: 'COMMIT', rollBack: 'ROLLBACK' };
const NESTED = { begin: 'SAVEPOINT work', commit: 'RELEASE work', rollBack: 'ROLLBACK TO work; RELEASE work' };
type Level = typeof WHOLE;

export class SqliteFile implements Sql {
  readonly database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<SqlValue[]>>();
  /** The transactions under way, one inside the other. */
  #depth = 0;
  /** Those of them that SQLite knows of. None begins before its first write, so one that only reads costs nothing. */
  readonly #begun: Level[] = [];

  constructor(path: string) {
    this.database = openDatabase(path);
    try {
      this.database.pragma('journal_mode = WAL');
      // Not kept in the file, and the default for WAL would let a power cut take moves that were answered.
      this.database.pragma('synchronous = FULL');
      // Or the pages that a savepoint sets aside would go to a temporary file.
      this.database.pragma('temp_store = MEMORY');
    } catch (error) {
      this.database.close();
      throw error;
    }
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

  /** A full disk makes SQLite roll everything back. Whoever caught that error must not write on, nor seem to commit. */
  #checkStillOpen(): void {
    if (this.#begun.length > 0 && !this.database.inTransaction) throw new Error('The transaction was rolled back');
  }

  run(query: string, parameters: readonly SqlValue[] = []): void {
    this.#checkStillOpen();
    while (this.#begun.length < this.#depth) {
      const level = this.database.inTransaction ? NESTED : WHOLE;
      this.#prepared(level.begin).run();
      this.#begun.push(level);
    }
    this.#prepared(query).run(...parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    const at = this.#depth++;
    try {
      const result = work();
      this.#checkStillOpen();
      const level = this.#begun[at];
      if (level) this.#prepared(level.commit).run();
      return result;
    } catch (error) {
      const level = this.#begun[at];
      if (level && this.database.inTransaction) this.database.exec(level.rollBack);
      throw error;
    } finally {
      if (this.#begun.length > --this.#depth) this.#begun.pop();
    }
  }

  close(): void {
    this.database.close();
  }
}
