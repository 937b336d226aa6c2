/** Reads and writes whole tables, whatever the schema's version, so a new migration needs no change here. */
import type { Sql, SqlValue } from './sql.ts';

export type AnyRow = Record<string, SqlValue>;

export interface TableShape {
  name: string;
  columns: string[];
  /** The columns that put its rows in order. */
  key: string[];
}

const PAGE = 50;

const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');
const marks = (names: string[]): string => names.map(() => '?').join(', ');

/** Those of the sim, without SQLite's own or a host's. */
export function tablesOf(sql: Sql): TableShape[] {
  const tables = sql.all("SELECT name, sql FROM sqlite_master WHERE type = 'table' ORDER BY name") as {
    name: string;
    sql: string;
  }[];
  return tables
    .filter(({ name }) => !/^(sqlite_|_|schemaVersion$)/.test(name))
    .map(({ name, sql: definition }) => {
      const columns = sql.all(`PRAGMA table_info("${name}")`) as { name: string; pk: number }[];
      const primary = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
      const key = /WITHOUT ROWID\s*$/.test(definition) ? primary.map((column) => column.name) : ['rowid'];
      return { name, columns: columns.map((column) => column.name), key };
    });
}

export function lastRowid(sql: Pick<Sql, 'all'>, { name }: TableShape): number {
  const [row] = sql.all(`SELECT max(rowid) AS last FROM "${name}"`) as { last: number | null }[];
  return row?.last ?? 0;
}

/** Each page is a query of its own, so no cursor stays open between two. */
export function* pagesOf(
  sql: Pick<Sql, 'all'>,
  { name, columns, key }: TableShape,
  untilRowid?: number,
): Generator<AnyRow[]> {
  const place = key.map((column, at) => `"${column}" AS "#${at}"`).join(', ');
  const within = untilRowid === undefined ? '1' : 'rowid <= ?';
  for (let after: SqlValue[] = []; ; ) {
    const onward = after.length > 0 ? `(${quoted(key)}) > (${marks(key)})` : '1';
    const rows = sql.all(
      `SELECT ${quoted(columns)}, ${place} FROM "${name}" WHERE ${onward} AND ${within} ORDER BY ${quoted(key)} LIMIT ${PAGE}`,
      untilRowid === undefined ? after : [...after, untilRowid],
    ) as AnyRow[];
    const last = rows.at(-1);
    if (!last) return;
    after = key.map((_, at) => last[`#${at}`] ?? null);
    yield rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column] ?? null])));
  }
}

export function insertRow(sql: Sql, { name, columns }: TableShape, row: AnyRow): void {
  sql.run(
    `INSERT INTO "${name}" (${quoted(columns)}) VALUES (${marks(columns)})`,
    columns.map((column) => row[column] ?? null),
  );
}
