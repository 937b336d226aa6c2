/** Kysely builds and types each statement once, and the storage port runs its text from then on. */
import { type Compilable, DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { SqlValue } from './sql.ts';
import type { Row, Tables } from './tables.ts';

/** Only for building: its `execute` would do nothing. */
export const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

const HOLE = '\0';
/** Stands in for the parameters while a statement is built: each property is a marker that holds its own name. */
const holes = new Proxy({}, { get: (_, name) => `${HOLE}${String(name)}` });

/** Returns a function from the parameters to the statement's text and values. */
export function compiledOnce<Parameters>(
  build: (parameters: Parameters) => Compilable,
): (parameters: Parameters) => [string, SqlValue[]] {
  let compiled: { text: string; binders: ((parameters: Parameters) => SqlValue)[] } | undefined;
  return (parameters) => {
    if (!compiled) {
      const built = build(holes as Parameters).compile();
      const binders = built.parameters.map((value) => {
        const name = typeof value === 'string' && value.startsWith(HOLE) ? value.slice(1) : undefined;
        return (given: Parameters) => (name ? given[name as keyof Parameters] : value) as SqlValue;
      });
      compiled = { text: built.sql, binders };
    }
    return [compiled.text, compiled.binders.map((bind) => bind(parameters))];
  };
}

/** Columns and the values they must equal. */
export type Where<Table extends keyof Tables> = { [Column in keyof Row<Table>]?: NonNullable<Row<Table>[Column]> };

type AnyRow = Record<string, SqlValue>;
/** For statements whose columns are those of an object given at run time. */
export const anyTable = builder as unknown as Kysely<Record<string, AnyRow>>;

/** Kysely keeps the order of the columns, so a row's values are the parameters as they stand. */
export const columnsOf = (row: object): AnyRow => Object.fromEntries(Object.keys(row).map((column) => [column, HOLE]));

const texts = new Map<string, string>();

/** The text of a statement on the columns of these objects. It is built once for each verb, table and set of columns. */
export function textOf(verb: string, table: string, objects: object[], build: () => Compilable): string {
  const key = `${verb} ${table} ${objects.map(Object.keys).join(' ')}`;
  const text = texts.get(key) ?? build().compile().sql;
  texts.set(key, text);
  return text;
}
