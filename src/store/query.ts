/** Kysely builds and types each query once; the port runs it. The builder is out of reach elsewhere, as its `execute` would do nothing. */
import {
  type Compilable,
  DummyDriver,
  type Insertable,
  Kysely,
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

type Loose = Record<string, SqlValue>;
const plain = builder as unknown as Kysely<Record<string, Loose>>;
const shapes = new Map<string, Query<Loose, unknown>>();

/** One compiled query for each set of columns. */
function shaped(name: string, build: (hole: (column: string) => string) => Compilable): Query<Loose, unknown> {
  let found = shapes.get(name);
  if (!found) {
    found = query<unknown, Loose>(() => build((column) => `${HOLE}${column}`));
    shapes.set(name, found);
  }
  return found;
}

const filled = (row: object, hole: (column: string) => string, prefix = ''): Loose =>
  Object.fromEntries(Object.keys(row).map((column) => [column, hole(prefix + column)]));

export function insert<Table extends keyof Tables>(sql: Sql, table: Table, row: Insertable<Tables[Table]>): void {
  shaped(`insert ${table} ${Object.keys(row)}`, (hole) =>
    plain.insertInto(table as string).values(filled(row, hole)),
  ).run(sql, row as Loose);
}

/** Takes the place of any row with the same key. */
export function replace<Table extends keyof Tables>(sql: Sql, table: Table, row: Insertable<Tables[Table]>): void {
  shaped(`replace ${table} ${Object.keys(row)}`, (hole) =>
    plain.replaceInto(table as string).values(filled(row, hole)),
  ).run(sql, row as Loose);
}

/** Columns and the values they must equal. */
type Where<Table extends keyof Tables> = { [Column in keyof Row<Table>]?: NonNullable<Row<Table>[Column]> };

export function select<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): Row<Table>[] {
  return shaped(`select ${table} ${Object.keys(where)}`, (hole) =>
    plain
      .selectFrom(table as string)
      .selectAll()
      .where((eb) => eb.and(filled(where, hole))),
  ).all(sql, where as Loose) as Row<Table>[];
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
  const parameters = { ...changes } as Loose;
  for (const [column, value] of Object.entries(where)) parameters[`where ${column}`] = value as SqlValue;
  shaped(`update ${table} ${Object.keys(parameters)}`, (hole) =>
    plain
      .updateTable(table as string)
      .set(filled(changes, hole))
      .where((eb) => eb.and(filled(where, hole, 'where '))),
  ).run(sql, parameters);
}

export function remove<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): void {
  shaped(`delete ${table} ${Object.keys(where)}`, (hole) =>
    plain.deleteFrom(table as string).where((eb) => eb.and(filled(where, hole))),
  ).run(sql, where as Loose);
}
