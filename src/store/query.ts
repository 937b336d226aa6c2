/** Reading. Anyone may read a table; only its owner writes it (see table.ts). */
import { type Compilable, type Kysely, type RawBuilder, sql as raw } from 'kysely';
import { anyTable, builder, columnsOf, compiledOnce, textOf, type Where } from './compile.ts';
import type { Sql } from './sql.ts';
import type { Row, Tables } from './tables.ts';

export interface Query<Parameters, Result> {
  all(sql: Sql, parameters: Parameters): Result[];
  one(sql: Sql, parameters: Parameters): Result | undefined;
}

/** `build` is called once, so it may pass its parameters to the builder but never look at them. */
export function query<Result, Parameters = Record<string, never>>(
  build: (db: Pick<Kysely<Tables>, 'selectFrom'>, parameters: Parameters) => Compilable<Result>,
): Query<Parameters, Result> {
  const bound = compiledOnce((parameters: Parameters) => build(builder, parameters));
  return {
    all: (sql, parameters) => sql.all(...bound(parameters)) as Result[],
    one: (sql, parameters) => sql.all(...bound(parameters))[0] as Result | undefined,
  };
}

/** Written into the query, since SQLite prepares a statement anew at each call if its limit is a parameter. */
export const rows = (count: number): RawBuilder<number> => raw.lit(count);

export function select<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): Row<Table>[] {
  const text = textOf('select', table, [where], () =>
    anyTable
      .selectFrom(table as string)
      .selectAll()
      .where((eb) => eb.and(columnsOf(where))),
  );
  return sql.all(text, Object.values(where as object)) as Row<Table>[];
}

export function find<Table extends keyof Tables>(sql: Sql, table: Table, where: Where<Table>): Row<Table> | undefined {
  return select(sql, table, where)[0];
}

/** Each text that a column holds, once. */
export function textsIn<Table extends keyof Tables>(
  sql: Sql,
  table: Table,
  column: keyof Row<Table> & string,
): string[] {
  const statement = anyTable
    .selectFrom(table as string)
    .select(column as string)
    .distinct()
    .compile();
  return (sql.all(statement.sql) as Record<string, string | null>[]).flatMap((row) => row[column] || []);
}
