/** A sim's database, with the answers that were cached from it. A sim has one writer, so every write passes through here. */
import { deepStrictEqual } from 'node:assert';
import { kept } from '../shared/remembered.ts';
import type { Sql, SqlValue, Sync } from './sql.ts';

/** What a statement changes: a table's rows, or only these columns of them. */
export interface Change {
  table: string;
  columns?: readonly string[];
}

export type Read<Key, Value, Context = void> = (store: Store, key: Key, context: Context) => Value;

const MOST_ANSWERS = 1024;
const UNDER_TEST = process.env.NODE_ENV === 'test';

/** One question's answers, by key. */
export class Answers {
  readonly values = new Map<unknown, unknown>();
  /** Every word of the statements that found them, and so every table and column that they depend on. */
  readonly words = new Set<string>();
  readonly statements = new Set<string>();
  /** Under test: the keys that have outlived a write to one of those tables, and are compared when next asked for. */
  doubted: Set<unknown> | undefined;

  /** True if it is new. */
  noteStatement(statement: string): boolean {
    if (this.statements.has(statement)) return false;
    this.statements.add(statement);
    for (const word of statement.match(/\w+|\*/g) ?? []) this.words.add(word);
    return true;
  }

  noteChange({ columns }: Change, rowByRow: boolean): void {
    const { words, values } = this;
    if (values.size === 0) return;
    if (!rowByRow && (!columns || words.has('*') || columns.some((column) => words.has(column)))) values.clear();
    if (UNDER_TEST) this.doubted = new Set(values.keys());
  }
}

export class Store implements Sql {
  /** Rises with every write and every rollback. */
  revision = 0;
  readonly #sql: Sql;
  #answers = new Map<object, Answers>();
  /** Those whose statements name each table, as far as that has been asked. */
  #readers = new Map<string, Answers[]>();
  /** The questions that are being answered now, one inside the other. */
  readonly #loading: Answers[] = [];

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  all(query: string, parameters?: readonly SqlValue[]): unknown[] {
    this.#dependOn(query);
    return this.#sql.all(query, parameters);
  }

  /** A statement from outside any table's owner may change anything, so every answer is dropped. */
  run(query: string, parameters?: readonly SqlValue[]): void {
    this.forget();
    this.#sql.run(query, parameters);
  }

  /** For a table's owner. It drops the answers that depend on `change`, except those of `mended`, which the owner corrects. */
  write(query: string, parameters: readonly SqlValue[], change: Change, mended?: Answers): void {
    this.revision++;
    this.#sql.run(query, parameters);
    for (const answers of this.#readersOf(change.table)) answers.noteChange(change, answers === mended);
  }

  #readersOf(table: string): Answers[] {
    return kept(this.#readers, table, () => [...this.#answers.values()].filter(({ words }) => words.has(table)));
  }

  #dependOn(statement: string): void {
    if (this.#loading.at(-1)?.noteStatement(statement)) this.#readers.clear();
  }

  transaction<Result>(work: () => Sync<Result>): Result {
    const { revision } = this;
    try {
      return this.#sql.transaction(work);
    } catch (error) {
      // A refusal that wrote nothing leaves the answers true. After an error, SQLite may have rolled back more.
      if (error instanceof Error || this.revision !== revision) this.forget();
      throw error;
    }
  }

  answersTo(question: object): Answers {
    return kept(this.#answers, question, () => new Answers());
  }

  #load<Value, Key, Context>(load: Read<Key, Value, Context>, key: Key, context: Context): Value {
    this.#loading.push(this.answersTo(load));
    try {
      return load(this, key, context);
    } finally {
      this.#loading.pop();
    }
  }

  answer<Value, Key, Context>(load: Read<Key, Value, Context>, key: Key, context: Context): Value {
    const { values, statements, doubted } = this.answersTo(load);
    let value = values.get(key) as Value;
    if (value === undefined && !values.has(key)) {
      if (values.size >= MOST_ANSWERS) values.clear();
      value = this.#load(load, key, context);
      values.set(key, value);
    } else if (doubted?.delete(key)) deepStrictEqual(value, this.#load(load, key, context));
    // A question that asks another depends on all that the other does.
    if (this.#loading.length > 0) for (const statement of statements) this.#dependOn(statement);
    return value;
  }

  forget(): void {
    this.revision++;
    this.#answers.clear();
    this.#readers.clear();
  }
}

/**
 * Keeps the answers of `load`, by key. They must follow from the database alone: `context` is only a means to work them
 * out. They are dropped by a rollback, by a row that comes or goes in a table that its statements name, and by an update of
 * a column that they name. Under test, one that outlives a write to such a table is compared with the database.
 */
export const cached =
  <Value, Key = void, Context = void>(load: Read<Key, Value, Context>): Read<Key, Value, Context> =>
  (store, key, context) =>
    store.answer(load, key, context);

/** Working notes about a sim, which their owner changes in place. After a rollback they are made anew. */
export function notes<Value>(make: (store: Store) => Value): (store: Store) => Value {
  return (store) => kept(store.answersTo(make).values, undefined, () => make(store)) as Value;
}
