/**
 * better-sqlite3, in the version that this Node can run. Version 13 carries its own binaries, so it needs no compiler
 * and no install script, but it crashes a Node without Node-API 10. Those get version 12, which is built on installing.
 */
import { createRequire } from 'node:module';
import type Database from 'better-sqlite3';
import { Failure, reasonOf } from './failure.ts';

const PREBUILT = Number(process.versions.napi) >= 10;

const REMEDY = PREBUILT
  ? 'Install Obelisk again. Its SQLite is built for Linux, macOS and Windows, on x64 and arm64.'
  : 'On this Node it has to be compiled while Obelisk is installed, which takes python3, make and g++, and npm must ' +
    'run install scripts. Install those and then Obelisk again, or use Node 24, which needs none of them.';

const require = createRequire(import.meta.url);
let loaded: { library: typeof Database; path: string } | undefined;

/** `path` lets another thread load the same one. */
export function sqliteLibrary(): { library: typeof Database; path: string } {
  if (loaded) return loaded;
  try {
    const path = require.resolve(PREBUILT ? 'better-sqlite3-prebuilt' : 'better-sqlite3');
    const library: typeof Database = require(path);
    // The binary is loaded only with the first database.
    new library(':memory:').close();
    loaded = { library, path };
    return loaded;
  } catch (error) {
    const [cause] = reasonOf(error).split(/\.?\s*(?:Tried:|\n)/);
    throw new Failure(`SQLite cannot be loaded on Node ${process.version}: ${cause}.\n${REMEDY}`, { cause: error });
  }
}

export function openDatabase(path: string, options?: Database.Options): Database.Database {
  const database = new (sqliteLibrary().library)(path, options);
  // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this changes nothing.
  database.pragma('fullfsync = ON');
  return database;
}
