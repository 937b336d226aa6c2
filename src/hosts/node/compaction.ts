/** Rewrites a sim's file, so that no deleted row is left in its free pages or its write-ahead log. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SqliteFile } from './sqlite.ts';
import { sqliteLibrary } from './sqlite-library.ts';

// VACUUM makes a copy of the whole database, which may not fit in memory.
const COMPACT = `
  const { parentPort, workerData: { library, path, vacuum } } = require('node:worker_threads');
  const file = new (require(library))(path, { fileMustExist: true });
  let busy;
  try {
    file.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = FILE');
    if (vacuum) file.exec('VACUUM');
    file.pragma('busy_timeout = 0');
    [{ busy }] = file.pragma('wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // The library's own kind of error loses its message between threads.
    throw Object.assign(new Error(error.message), { code: error.code });
  } finally {
    file.close();
  }
  parentPort.postMessage(!busy);
`;

const TRY_AGAIN_MS = 1000;

interface Compacting {
  file: SqliteFile;
  /** Runs `write` while the sim itself writes nothing. */
  borrow(write: () => Promise<boolean>): Promise<boolean>;
  report(error: unknown): void;
}

/** In another thread, since a large file takes seconds. False if a reader kept the log from being emptied. */
async function inThread({ database }: SqliteFile, vacuum: boolean): Promise<boolean> {
  const workerData = { library: sqliteLibrary().path, path: database.name, vacuum };
  const [emptied] = await once(new Worker(COMPACT, { eval: true, workerData, execArgv: [] }), 'message');
  return emptied;
}

/**
 * SQLite cannot empty the log while a read is open, so that part is tried again, in the background, until it can. False
 * if the file was not rewritten.
 */
export async function compact(compacting: Compacting, vacuum = true): Promise<boolean> {
  const { file, borrow, report } = compacting;
  if (file.database.memory || !file.database.open) return false;
  try {
    if (!(await borrow(() => inThread(file, vacuum)))) setTimeout(compact, TRY_AGAIN_MS, compacting, false).unref();
    return file.database.open;
  } catch (error) {
    if (file.database.open) report(error);
    return false;
  }
}
