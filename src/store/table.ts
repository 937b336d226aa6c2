/**
 * The right to write one table. A module claims it with `ownTable` and does not export it, so all that can happen to a
 * table is in one file, and what that file caches stays true.
 */
import type { Compilable, DeleteQueryBuilder, Insertable, UpdateQueryBuilder } from 'kysely';
import { anyTable, columnsOf, compiledOnce, Shape, type Where } from './compile.ts';
import { find } from './query.ts';
import { Cache, type Store } from './store.ts';
import type { Row, Tables } from './tables.ts';

type Column<Name extends keyof Tables> = keyof Row<Name> & string;
type Read<Key, Value> = (store: Store, key: Key) => Value;
type Write<Parameters> = (store: Store, parameters: Parameters) => void;
type Clearable = Pick<Cache<unknown, unknown>, 'clear'>;

class Table<Name extends keyof Tables> {
  readonly #name: Name;
  readonly #shapes = new Shape();
  readonly #lookups: { cache: Clearable; columns: readonly string[] }[] = [];
  #rows: { cache: Cache<unknown, Row<Name> | undefined>; key: Column<Name> } | undefined;

  constructor(name: Name) {
    this.#name = name;
  }

  /** Reads a row by a unique column, through a cache that follows each write. */
  rowsBy<Key extends Column<Name>>(key: Key): Read<Row<Name>[Key], Row<Name> | undefined> {
    const cache = new Cache((store, value: unknown) => find(store, this.#name, { [key]: value } as Where<Name>));
    this.#rows = { cache, key };
    return (store, value) => cache.get(store, value);
  }

  /** Caches a question about this table, until a row comes or goes or one of `columns` changes. */
  lookup<Value, Key = void>(columns: readonly Column<Name>[], load: Read<Key, Value>): Read<Key, Value> {
    const cache = new Cache(load);
    this.clears(cache, columns);
    return (store, key) => cache.get(store, key);
  }

  /** As `lookup`, for a cache of a question about several tables. An owner may export this, since it writes nothing. */
  readonly clears = (cache: Clearable, columns: readonly Column<Name>[]): void => {
    this.#lookups.push({ cache, columns });
  };

  insert(store: Store, row: Insertable<Tables[Name]>): void {
    this.#put(store, 'insertInto', row);
    this.#rows?.cache.drop(store, (row as Row<Name>)[this.#rows.key]);
  }

  /** Takes the place of any row that has one of its unique values. */
  replace(store: Store, row: Insertable<Tables[Name]>): void {
    this.#put(store, 'replaceInto', row);
    this.#rows?.cache.clear(store);
  }

  #put(store: Store, verb: 'insertInto' | 'replaceInto', row: object): void {
    const shape = this.#shapes.with(verb).withColumns(row);
    shape.text ??= anyTable[verb](this.#name as string)
      .values(columnsOf(row))
      .compile().sql;
    store.write(shape.text, Object.values(row));
    for (const { cache } of this.#lookups) cache.clear(store);
  }

  update(store: Store, where: Where<Name>, changes: Partial<Row<Name>>): void {
    const shape = this.#shapes.with('update').withColumns(changes).with('where').withColumns(where);
    shape.text ??= anyTable
      .updateTable(this.#name as string)
      .set(columnsOf(changes))
      .where((eb) => eb.and(columnsOf(where)))
      .compile().sql;
    store.write(shape.text, Object.values(changes as object).concat(Object.values(where as object)));
    for (const { cache, columns } of this.#lookups) if (columns.some((column) => column in changes)) cache.clear(store);
    if (!this.#rows) return;
    const { cache, key } = this.#rows;
    const oneRow = key in where && !(key in changes) && Object.keys(where).length === 1;
    const cached = oneRow ? cache.peek(store, where[key]) : undefined;
    // A copy, since whoever read the row may still hold it.
    if (cached) cache.set(store, where[key], { ...cached, ...changes });
    else if (!oneRow) cache.clear(store);
  }

  remove(store: Store, where: Where<Name>): void {
    const shape = this.#shapes.with('delete').withColumns(where);
    shape.text ??= anyTable
      .deleteFrom(this.#name as string)
      .where((eb) => eb.and(columnsOf(where)))
      .compile().sql;
    this.#writeAnyRows(store, shape.text, Object.values(where as object));
  }

  /** An update with any condition. As with `query`, `build` is called once. */
  updating<Parameters>(
    build: (update: UpdateQueryBuilder<Tables, Name, Name, unknown>, parameters: Parameters) => Compilable,
  ): Write<Parameters> {
    const bound = compiledOnce((given: Parameters) =>
      build(anyTable.updateTable(this.#name as string) as never, given),
    );
    return (store, parameters) => this.#writeAnyRows(store, ...bound(parameters));
  }

  /** A deletion with any condition. */
  deleting<Parameters>(
    build: (deletion: DeleteQueryBuilder<Tables, Name, unknown>, parameters: Parameters) => Compilable,
  ): Write<Parameters> {
    const bound = compiledOnce((given: Parameters) => build(anyTable.deleteFrom(this.#name as string) as never, given));
    return (store, parameters) => this.#writeAnyRows(store, ...bound(parameters));
  }

  #writeAnyRows(store: Store, ...statement: Parameters<Store['write']>): void {
    store.write(...statement);
    this.#rows?.cache.clear(store);
    for (const { cache } of this.#lookups) cache.clear(store);
  }
}

const claimed = new Set<string>();

export function ownTable<Name extends keyof Tables>(name: Name): Table<Name> {
  if (claimed.has(name)) throw new Error(`The table ${name} already has an owner`);
  claimed.add(name);
  return new Table(name);
}
