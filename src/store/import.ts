/** Fills an empty database from an export. */

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { isRefusal, type Refusal } from '../shared/refusal.ts';
import { type AnyRow, insertRow, type TableShape, tablesOf } from './dump.ts';
import { BadFile, cutOff, damaged, headingOf, IMPORT_LIMITS, linesOf } from './export-file.ts';
import { migrate } from './migrate.ts';
import { parseLine } from './parse-line.ts';
import type { Sql } from './sql.ts';
import { JSON_COLUMNS } from './table.ts';
import type { Tables } from './tables.ts';

const rowLine = z.object({ table: z.string(), row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])) });
const lastLine = z.object({ sha256: z.string() });
const about = z.object({ id: z.string(), name: z.string(), practice: z.boolean() });

/** They are true of the copy that was left behind, and not of this one. */
const LEFT_BEHIND = ['movedTo', 'moveHeld', 'movedAt'];

function unreadableColumn(table: string, row: AnyRow): string | undefined {
  const columns: string[] = JSON_COLUMNS[table as keyof Tables] ?? [];
  return columns.find((column) => {
    // The schema says whether it may be null, and an older one may lack it.
    if (row[column] === null || row[column] === undefined) return false;
    const value = parseLine(`${row[column]}`);
    return table === 'meta' ? value === undefined : typeof value !== 'object' || value === null;
  });
}

class Intake {
  readonly #sql: Sql;
  readonly #hash = createHash('sha256');
  #id: string | undefined;
  #tables = new Map<string, TableShape>();
  #lines = 0;
  #whole = false;
  /** Told only once the checksum holds, since a file that was garbled on its way needs other advice. */
  #misedit: string | undefined;
  /** A database is a sim once it has this row, so it goes in last. */
  #about: { table: TableShape; row: AnyRow } | undefined;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  take(line: string): void {
    this.#lines++;
    if (this.#whole) throw damaged('it goes on after its checksum');
    if (this.#id === undefined) this.#begin(line);
    else this.#read(parseLine(line));
    if (!this.#whole) this.#hash.update(`${line}\n`);
  }

  #begin(line: string): void {
    const heading = headingOf(line);
    if (isRefusal(heading)) throw new BadFile(heading);
    this.#id = heading.id;
    migrate(this.#sql, heading.schema);
    this.#tables = new Map(tablesOf(this.#sql).map((table) => [table.name, table]));
  }

  #read(value: unknown): void {
    const { table: name = '', row } = rowLine.safeParse(value).data ?? {};
    if (!row) {
      const sum = lastLine.safeParse(value).data?.sha256;
      if (sum === undefined) throw damaged(`line ${this.#lines} is cut off or garbled`);
      if (sum !== this.#hash.digest('hex')) throw damaged('its checksum does not match, so it has been changed');
      this.#whole = true;
      return;
    }
    const table = this.#tables.get(name);
    if (!table || `${Object.keys(row).sort()}` !== `${table.columns.toSorted()}`)
      throw damaged(`line ${this.#lines} is not a row of any table`);
    const unreadable = unreadableColumn(name, row);
    if (unreadable) this.#misedit ??= `on line ${this.#lines}, "${unreadable}" is not the JSON that ${name} must hold`;
    if (name === 'meta' && row.key === 'about') this.#about = { table, row };
    else if (name !== 'meta' || !LEFT_BEHIND.includes(`${row.key}`)) this.#insert(table, row);
  }

  #insert(table: TableShape, row: AnyRow): void {
    try {
      insertRow(this.#sql, table, row);
    } catch (error) {
      // Anything else, such as a full disk, is no fault of the file's.
      if (!/constraint|mismatch|too big/i.test(`${error}`)) throw error;
      throw damaged(`line ${this.#lines} does not fit the table ${table.name}`);
    }
  }

  finish(): z.output<typeof about> {
    if (!this.#whole) throw cutOff();
    if (this.#misedit) throw damaged(this.#misedit);
    const found = about.safeParse(parseLine(`${this.#about?.row.value}`)).data;
    if (!this.#about || !found || found.id !== this.#id) throw damaged('it does not hold the sim that it names');
    this.#insert(this.#about.table, this.#about.row);
    migrate(this.#sql);
    return found;
  }
}

/**
 * No transaction can wait on the network, so if this fails the database is no sim, and the host must discard it.
 * `rest` is awaited after each chunk.
 */
export async function importSim(
  sql: Sql,
  file: ReadableStream<Uint8Array>,
  most = IMPORT_LIMITS.file,
  rest?: () => Promise<void>,
): Promise<z.output<typeof about> | Refusal> {
  const intake = new Intake(sql);
  try {
    for await (const lines of linesOf(file, most)) {
      sql.transaction(() => {
        for (const line of lines) intake.take(line);
      });
      await rest?.();
    }
    return sql.transaction(() => intake.finish());
  } catch (error) {
    if (error instanceof BadFile) return error.refusal;
    throw error;
  }
}
