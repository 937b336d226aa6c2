/** The right to write one table. A module claims it with `ownTable` and does not export it, so all that can happen to a table is in one file. */
import type { Compilable, DeleteQueryBuilder, Insertable, UpdateQueryBuilder } from 'kysely';
import { anyTable, columnsOf, compiledOnce, textOf, type Where } from './compile.ts';
import { find } from './query.ts';
import { cached, type Read, type Store } from './store.ts';
import type { Row, Tables } from './tables.ts';

type Column<Name extends keyof Tables> = keyof Row<Name> & string;
type Write<Parameters> = (store: Store, parameters: Parameters) => void;

class Table<Name extends keyof Tables> {
  readonly #name: string;
  #rows: { load: object; key: Column<Name> } | undefined;

  constructor(name: Name) {
    this.#name = name;
  }

  /** Reads a row by a unique column. It is cached, and a write to one row leaves the others so. */
  rowsBy<Key extends Column<Name>>(key: Key): Read<Row<Name>[Key], Row<Name> | undefined> {
    const load = (store: Store, value: unknown): Row<Name> | undefined =>
      find(store, this.#name as Name, { [key]: value } as Where<Name>);
    this.#rows = { load, key };
    return cached(load);
  }

  insert(store: Store, row: Insertable<Tables[Name]>): void {
    const table = this.#name;
    const text = textOf('insert', table, [row], () => anyTable.insertInto(table).values(columnsOf(row)));
    const rows = this.#rows && store.answersTo(this.#rows.load);
    store.write(text, Object.values(row), { table }, rows);
    if (this.#rows) rows?.values.delete((row as Row<Name>)[this.#rows.key]);
  }

  /** Takes the place of any row that has one of its unique values. */
  replace(store: Store, row: Insertable<Tables[Name]>): void {
    const table = this.#name;
    const text = textOf('replace', table, [row], () => anyTable.replaceInto(table).values(columnsOf(row)));
    store.write(text, Object.values(row), { table });
  }

  update(store: Store, where: Where<Name>, changes: Partial<Row<Name>>): void {
    const table = this.#name;
    const text = textOf('update', table, [changes, where], () =>
      anyTable
        .updateTable(table)
        .set(columnsOf(changes))
        .where((eb) => eb.and(columnsOf(where))),
    );
    const parameters = [...Object.values(changes as object), ...Object.values(where as object)];
    const change = { table, columns: Object.keys(changes) };
    const { load, key } = this.#rows ?? {};
    const oneRow = load && key && String(Object.keys(where)) === key && !(key in changes);
    const rows = oneRow ? store.answersTo(load) : undefined;
    store.write(text, parameters, change, rows);
    const row = key && rows?.values.get(where[key]);
    // A copy, since whoever read the row may still hold it.
    if (row) rows?.values.set(where[key], { ...row, ...changes });
  }

  remove(store: Store, where: Where<Name>): void {
    const table = this.#name;
    const text = textOf('delete', table, [where], () =>
      anyTable.deleteFrom(table).where((eb) => eb.and(columnsOf(where))),
    );
    store.write(text, Object.values(where as object), { table });
  }

  /** An update with any condition. As with `query`, `build` is called once. */
  updating<Parameters>(
    build: (update: UpdateQueryBuilder<Tables, Name, Name, unknown>, parameters: Parameters) => Compilable,
  ): Write<Parameters> {
    const bound = compiledOnce((given: Parameters) => build(anyTable.updateTable(this.#name) as never, given));
    return (store, parameters) => store.write(...bound(parameters), { table: this.#name });
  }

  /** A deletion with any condition. */
  deleting<Parameters>(
    build: (deletion: DeleteQueryBuilder<Tables, Name, unknown>, parameters: Parameters) => Compilable,
  ): Write<Parameters> {
    const bound = compiledOnce((given: Parameters) => build(anyTable.deleteFrom(this.#name) as never, given));
    return (store, parameters) => store.write(...bound(parameters), { table: this.#name });
  }
}

const claimed = new Set<string>();

/** An import and the check for damage read these through, since whoever edits an export can seal it again. Only `meta` has bare values. */
export const JSON_COLUMNS: { [Table in keyof Tables]?: (keyof Tables[Table])[] } = {
  meta: ['value'],
  atlas: ['data'],
  catalog: ['data'],
  replies: ['body'],
  characters: ['sheet', 'build'],
  shared: ['data'],
  scenes: ['seeds', 'data'],
  entries: ['json'],
};

/** `json` adds to `JSON_COLUMNS`, for a feature's table. */
export function ownTable<Name extends keyof Tables>(name: Name, json?: (keyof Tables[Name])[]): Table<Name> {
  if (claimed.has(name)) throw new Error(`The table ${name} already has an owner`);
  claimed.add(name);
  if (json) Object.assign(JSON_COLUMNS, { [name]: json });
  return new Table(name);
}
