/** A whole sim as NDJSON: a heading, a line for each row, and last the SHA-256 of all the lines before. */
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { lastRowid, pagesOf, type TableShape, tablesOf } from './dump.ts';
import { schemaVersion } from './migrate.ts';
import type { Sql } from './sql.ts';

export const EXPORT_FORMAT = 'obelisk-sim';

/** Most of a sim by far. Its rows never change or go, so they can be read later and still be of one moment. */
const JOURNAL = 'entries';

function* textOf(sql: Pick<Sql, 'all'>, table: TableShape, untilRowid?: number): Generator<Buffer> {
  for (const rows of pagesOf(sql, table, untilRowid))
    yield Buffer.from(rows.map((row) => `${JSON.stringify({ table: table.name, row })}\n`).join(''));
}

/** A database as it was at one moment, which can be read while play goes on. */
export interface Snapshot extends Pick<Sql, 'all'> {
  /** Lets other requests be answered. */
  makeWay(): Promise<void>;
  close(): void;
}

/** All but the journal must be read at one moment. It waits compressed, as a Durable Object has little memory. */
function* packed(sql: Pick<Sql, 'all'>, tables: TableShape[]): Generator<Uint8Array> {
  for (const table of tables)
    for (const text of textOf(sql, table)) yield Uint8Array.from(deflateRawSync(text, { level: 1 }));
}

/** It does not wait for the export's reader, since SQLite cannot empty its log while a snapshot is open. */
async function readThrough(snapshot: Snapshot, tables: TableShape[]): Promise<Uint8Array[]> {
  const pages: Uint8Array[] = [];
  try {
    for (const page of packed(snapshot, tables)) {
      pages.push(page);
      await snapshot.makeWay();
    }
    return pages;
  } finally {
    snapshot.close();
  }
}

/** The sim as it is at this call, however long the reader takes. With no `snapshot`, all but the journal is read at once. */
export function exportSim(sql: Sql, id: string, now: number, snapshot?: Snapshot): AsyncGenerator<Uint8Array> {
  const heading = { format: EXPORT_FORMAT, schema: schemaVersion(sql), id, exportedAt: new Date(now).toISOString() };
  const tables = tablesOf(sql);
  const others = tables.filter(({ name }) => name !== JOURNAL);
  const journal = tables
    .filter(({ name }) => name === JOURNAL)
    .map((one) => textOf(sql, one, lastRowid(snapshot ?? sql, one)));
  const held = snapshot ? readThrough(snapshot, others) : Promise.resolve([...packed(sql, others)]);
  // The reader meets a failure below, unless it has gone.
  held.catch(() => {});

  async function* body(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(`${JSON.stringify(heading)}\n`);
    for (const page of await held) yield inflateRawSync(page);
    for (const pages of journal) yield* pages;
  }
  return withChecksum(body());
}

async function* withChecksum(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
}
