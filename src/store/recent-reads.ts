/**
 * Remembers what small queries answered until a table that they read is written to. Most requests are polls, and between
 * two moves each asks the same few questions. It is sound because a sim's database has one writer: its own server.
 */
import type { Sql, SqlValue, Sync } from './sql.ts';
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

const named = new Map<string, string[]>();

/** Kysely quotes the name of every table. A statement written by hand names none, and is taken to touch any. */
function tablesIn(query: string): string[] {
  let tables = named.get(query);
  if (!tables) {
    tables = [...query.matchAll(/\b(?:from|join|into|update) "(\w+)"/g)].map(([, table]) => table ?? '');
    named.set(query, tables);
  }
  return tables;
}

type Answers = Map<SqlValue, unknown[]>;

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
      const tables = tablesIn(query);
      answers = tables.length > 0 && tables.every((table) => POLLED.has(table)) ? new Map() : null;
      this.#byQuery.set(query, answers);
      if (answers) for (const table of tables) this.#byTable.set(table, [...(this.#byTable.get(table) ?? []), answers]);
    }
    return answers;
  }

  all(query: string, parameters: readonly SqlValue[] = []): unknown[] {
    const answers = this.#answersTo(query);
    if (!answers) return this.#sql.all(query, parameters);
    const key = parameters.length === 1 ? (parameters[0] ?? null) : JSON.stringify(parameters);
    let rows = answers.get(key);
    if (!rows) {
      rows = this.#sql.all(query, parameters);
      if (answers.size >= MOST_ANSWERS) answers.clear();
      if (rows.length <= MOST_ROWS) answers.set(key, rows);
    }
    return rows.slice();
  }

  run(query: string, parameters?: readonly SqlValue[]): void {
    const [table] = tablesIn(query);
    if (table === undefined) this.forget();
    for (const answers of this.#byTable.get(table ?? '') ?? []) if (answers.size > 0) answers.clear();
    this.#sql.run(query, parameters);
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
