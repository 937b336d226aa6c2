/** A whole sim as NDJSON: a heading, a line for each row, and last the SHA-256 of all the lines before. */
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { lastRowid, pagesOf, type TableShape, tablesOf } from './dump.ts';
import { schemaVersion } from './migrate.ts';
import type { Sql } from './sql.ts';

export const EXPORT_FORMAT = 'obelisk-sim';

/** Most of a sim by far. Its rows never change or go, so they can be read later and still be of one moment. */
const JOURNAL = 'entries';

function* textOf(sql: Sql, table: TableShape, untilRowid?: number): Generator<Buffer> {
  for (const rows of pagesOf(sql, table, untilRowid))
    yield Buffer.from(rows.map((row) => `${JSON.stringify({ table: table.name, row })}\n`).join(''));
}

/** The sim as it is at this call, however long the reader takes and whatever is played meanwhile. */
export function exportSim(sql: Sql, id: string, now: number): Generator<Uint8Array> {
  const heading = { format: EXPORT_FORMAT, schema: schemaVersion(sql), id, exportedAt: new Date(now).toISOString() };
  const tables = tablesOf(sql);
  const journal = tables.filter(({ name }) => name === JOURNAL).map((one) => textOf(sql, one, lastRowid(sql, one)));
  // The rest must be read now. It waits compressed, as a Durable Object has little memory.
  const held: Uint8Array[] = [];
  for (const table of tables.filter(({ name }) => name !== JOURNAL))
    for (const text of textOf(sql, table)) held.push(Uint8Array.from(deflateRawSync(text, { level: 1 })));

  function* body(): Generator<Uint8Array> {
    yield Buffer.from(`${JSON.stringify(heading)}\n`);
    for (const page of held) yield inflateRawSync(page);
    for (const pages of journal) yield* pages;
  }
  return withChecksum(body());
}

function* withChecksum(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  const hash = createHash('sha256');
  for (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
}
