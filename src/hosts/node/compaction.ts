/** Rewrites a sim's file, so that no deleted row is left in its free pages or its write-ahead log. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SqliteFile } from './sqlite.ts';
import { sqliteLibrary } from './sqlite-library.ts';

// VACUUM makes a copy of the whole database, which may not fit in memory.
const COMPACT = `
  const { workerData: { library, path } } = require('node:worker_threads');
  const file = new (require(library))(path, { fileMustExist: true });
  try {
    file.exec('PRAGMA synchronous = FULL; PRAGMA temp_store = FILE; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // The library's own kind of error loses its message between threads.
    throw Object.assign(new Error(error.message), { code: error.code });
  } finally {
    file.close();
  }
`;

/** In another thread, since a large file takes seconds. No transaction may be open. */
export async function compactFile({ database }: SqliteFile): Promise<void> {
  if (database.memory) return;
  const workerData = { library: sqliteLibrary().path, path: database.name };
  await once(new Worker(COMPACT, { eval: true, workerData, execArgv: [] }), 'exit');
}
