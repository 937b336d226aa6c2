/**
 * Kysely builds and types each query once; the port runs it. The builder is out of reach elsewhere, as its `execute`
 * would do nothing.
 */
import {
  type Compilable,
  DummyDriver,
  type Insertable,
  Kysely,
  type RawBuilder,
  sql as raw,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Sql, SqlValue } from './sql.ts';
import type { Row, Tables } from './tables.ts';

const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

const HOLE = '\0';
/** Stands in for the parameters while a query is built: each property is a marker that holds its own name. */
const holes = new Proxy({}, { get: (_, name) => `${HOLE}${String(name)}` });

type Builder = Pick<Kysely<Tables>, 'selectFrom' | 'insertInto' | 'replaceInto' | 'updateTable' | 'deleteFrom'>;

export interface Query<Parameters, Result> {
  all(sql: Sql, parameters: Parameters): Result[];
  one(sql: Sql, parameters: Parameters): Result | undefined;
  run(sql: Sql, parameters: Parameters): void;
}

/** `build` is called once, so it may pass its parameters to the builder but never look at them. */
export function query<Result, Parameters = Record<string, never>>(
  build: (db: Builder, parameters: Parameters) => Compilable<Result>,
): Query<Parameters, Result> {
  let compiled: { text: string; binders: ((parameters: Parameters) => SqlValue)[] } | undefined;
  const bound = (parameters: Parameters): [string, SqlValue[]] => {
    if (!compiled) {
      const built = build(builder, holes as Parameters).compile();
      const binders = built.parameters.map((value) => {
        const name = typeof value === 'string' && value.startsWith(HOLE) ? value.slice(1) : undefined;
        return (given: Parameters) => (name ? given[name as keyof Parameters] : value) as SqlValue;
      });
      compiled = { text: built.sql, binders };
    }
    return [compiled.text, compiled.binders.map((bind) => bind(parameters))];
  };
  return {
    all: (sql, parameters) => sql.all(...bound(parameters)) as Result[],
    one: (sql, parameters) => sql.all(...bound(parameters))[0] as Result | undefined,
    run: (sql, parameters) => sql.run(...bound(parameters)),
  };
}

/** Written into the query, since SQLite prepares a statement anew at each call if its limit is a parameter. */
export const rows = (count: number): RawBuilder<number> => raw.lit(count);

type Loose = Record<string, SqlValue>;
const plain = builder as unknown as Kysely<Record<string, Loose>>;

/** A tree with a branch for each verb, table and column, so that finding a query's text builds no string. */
class Shape {
  text: string | undefined;
  readonly #branches = new Map<string, Shape>();

  with(name: string): Shape {
    let branch = this.#branches.get(name);
    if (!branch) {
      branch = new Shape();
      this.#branches.set(name, branch);
    }
    return branch;
  }

  withColumns(row: object): Shape {
    let shape: Shape = this;
    for (const column in row) shape = shape.with(column);
    return shape;
  }
}

const SHAPES = new Shape();

/** Kysely keeps the order of the columns, so a row's values are the parameters as they stand. */
const columnsOf = (row: object): Loose => Object.fromEntries(Object.keys(row).map((column) => [column, HOLE]));

function put(sql: Sql, verb: 'insertInto' | 'replaceInto', table: string, row: object): void {
  const shape = SHAPES.with(verb).with(table).withColumns(row);
  shape.text ??= plain[verb](table).values(columnsOf(row)).compile().sql;
  sql.run(shape.text, Object.values(row));
}

export function insert<Table extends keyof Tables>(sql: Sql, table: Table, row: Insertable<Tables[Table]>): void {
  put(sql, 'insertInto', table, row);
}

/** Takes the place of any row with the same key. */
export function replace<Table extends keyof Tables>(sql: Sql, table: Table, row: Insertable<Tables[Table]>): void {
  put(sql, 'replaceInto', table, row);
}

/** Columns and the values they must equal. */
type Where<Table extends keyof Tables> = { [Column in keyof Row<Table>]?: NonNullable<Row<Table>[Column]> };

export function select<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): Row<Table>[] {
  const shape = SHAPES.with('select').with(table).withColumns(where);
  shape.text ??= plain
    .selectFrom(table as string)
    .selectAll()
    .where((eb) => eb.and(columnsOf(where)))
    .compile().sql;
  return sql.all(shape.text, Object.values(where as Loose)) as Row<Table>[];
}

export function find<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): Row<Table> | undefined {
  return select(sql, table, where)[0];
}

export function update<Table extends keyof Tables>(
  sql: Sql,
  table: Table,
  where: Where<Table>,
  changes: Partial<Row<Table>>,
): void {
  const shape = SHAPES.with('update').with(table).withColumns(changes).with('where').withColumns(where);
  shape.text ??= plain
    .updateTable(table as string)
    .set(columnsOf(changes))
    .where((eb) => eb.and(columnsOf(where)))
    .compile().sql;
  sql.run(shape.text, [...Object.values(changes as Loose), ...Object.values(where as Loose)]);
}

export function remove<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): void {
  const shape = SHAPES.with('delete').with(table).withColumns(where);
  shape.text ??= plain
    .deleteFrom(table as string)
    .where((eb) => eb.and(columnsOf(where)))
    .compile().sql;
  sql.run(shape.text, Object.values(where as Loose));
}
