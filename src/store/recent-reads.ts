/**
 * Remembers what small queries answered, until a write could change the answer. Most requests are polls, and between
 * two moves each asks the same few questions. It is sound because a sim's database has one writer: its own server.
 */
import type { Sql, SqlValue, Sync } from './sql.ts';
import { type Statement, statementOf } from './statement.ts';
import type { Tables } from './tables.ts';

const POLLED: ReadonlySet<string> = new Set<keyof Tables>([
  'keys',
  'people',
  'characters',
  'scenes',
  'members',
  'asked',
  'stones',
  'lines',
  'staff',
]);
const MOST_ROWS = 16;
const MOST_ANSWERS = 256;

/** SQLite keeps no NaN, and no half of a surrogate pair. */
const storedAsGiven = (value: SqlValue): boolean =>
  typeof value === 'string' ? value.isWellFormed() : value === null || Number.isFinite(value);

/** What one query answered, by its parameters. */
class Answers extends Map<SqlValue, object[]> {
  readonly #read: Statement;

  constructor(read: Statement) {
    super();
    this.#read = read;
  }

  /** After a write to a table that the query reads. */
  follow({ sets, key }: Statement, parameters: readonly SqlValue[]): void {
    const { names, key: readBy } = this.#read;
    if (sets && key && key === readBy && !sets.includes(key) && parameters.every(storedAsGiven))
      this.#amend(sets, parameters);
    else if (!sets || !names || sets.some((column) => names.has(column))) this.clear();
  }

  /** In copies, since whoever read a row may still hold it. */
  #amend(columns: string[], parameters: readonly SqlValue[]): void {
    const id = parameters.at(-1) ?? null;
    const amended = this.get(id)?.map((row) => {
      const copy: Record<string, unknown> = { ...row };
      for (const [at, column] of columns.entries()) copy[column] = parameters[at];
      return copy;
    });
    if (amended) this.set(id, amended);
  }
}

export class RecentReads implements Sql {
  readonly #sql: Sql;
  /** Null for a query that is not worth remembering. */
  readonly #byQuery = new Map<string, Answers | null>();
  readonly #byTable = new Map<string, Answers[]>();

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  #answersTo(query: string): Answers | null {
    let answers = this.#byQuery.get(query);
    if (answers === undefined) {
      const read = statementOf(query);
      const { tables } = read;
      answers = tables.length > 0 && tables.every((table) => POLLED.has(table)) ? new Answers(read) : null;
      this.#byQuery.set(query, answers);
      if (answers) for (const table of tables) this.#byTable.set(table, [...(this.#byTable.get(table) ?? []), answers]);
    }
    return answers;
  }

  all(query: string, parameters: readonly SqlValue[] = []): unknown[] {
    const answers = this.#answersTo(query);
    if (!answers) return this.#sql.all(query, parameters);
    const key = parameters.length > 1 ? JSON.stringify(parameters) : (parameters[0] ?? null);
    let rows = answers.get(key);
    if (!rows) {
      rows = this.#sql.all(query, parameters) as object[];
      if (answers.size >= MOST_ANSWERS) answers.clear();
      if (rows.length <= MOST_ROWS) answers.set(key, rows);
    }
    return rows.slice();
  }

  run(query: string, parameters: readonly SqlValue[] = []): void {
    try {
      this.#sql.run(query, parameters);
    } catch (error) {
      this.forget();
      throw error;
    }
    const write = statementOf(query);
    const [table] = write.tables;
    if (table === undefined) this.forget();
    for (const answers of this.#byTable.get(table ?? '') ?? []) if (answers.size > 0) answers.follow(write, parameters);
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    try {
      return this.#sql.transaction(work);
    } catch (error) {
      this.forget();
      throw error;
    }
  }

  forget(): void {
    for (const answers of this.#byQuery.values()) answers?.clear();
  }
}
