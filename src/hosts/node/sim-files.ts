/** The sims' SQLite files in a data folder. A file takes a sim's name only once it is whole. */

import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { migrate, schemaVersion } from '../../store/migrate.ts';
import { Backups } from './backups.ts';
import { codeOf, reasonOf } from './failure.ts';
import { renameDurably } from './folder-sync.ts';
import { SqliteFile } from './sqlite.ts';

const PARTS = ['', '-wal', '-shm'];

function erase(path: string): void {
  for (const part of PARTS) rmSync(path + part, { force: true });
}

const PROBLEMS: [RegExp, string][] = [
  [/^ENOENT/, 'its file is gone'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'its file is cut off or garbled'],
  [/^EACCES/, 'its file belongs to another user, as after a command run with sudo. Try chown before any restore'],
  [/^(SQLITE_FULL|ENOSPC)/, 'the disk is full. Make room and run the doctor before any restore'],
];

/** What an error says of the sim whose file was being read. */
export const problemShownBy = (error: unknown): string =>
  PROBLEMS.find(([code]) => code.test(codeOf(error)))?.[1] ?? reasonOf(error);

export class SimFiles {
  readonly backups: Backups;
  readonly #data: string;

  constructor(data: string) {
    this.#data = data;
    this.backups = new Backups(data);
    mkdirSync(join(data, 'sims'), { recursive: true, mode: 0o700 });
  }

  pathOf(id: string, ending = 'sqlite'): string {
    return join(this.#data, 'sims', `${id}.${ending}`);
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  /** It changes whenever the file is written or replaced, and no copy keeps it. */
  stampOf(id: string): string | undefined {
    return statSync(this.pathOf(id), { bigint: true, throwIfNoEntry: false })?.ctimeNs.toString();
  }

  /** Oldest first. */
  ids(): string[] {
    const born = (id: string): number => statSync(this.pathOf(id), { throwIfNoEntry: false })?.birthtimeMs ?? 0;
    return readdirSync(join(this.#data, 'sims'))
      .flatMap((name) => /^([a-z0-9-]+)\.sqlite$/.exec(name)?.[1] ?? [])
      .sort((a, b) => born(a) - born(b));
  }

  /** Migrated. Throws if it is no sim's database. */
  open(id: string): SqliteFile {
    // SQLite would take it for a new database, and throw away the log beside it.
    if (statSync(this.pathOf(id)).size === 0) throw new Error('its file is empty');
    // SQLite would open it for reading only, and then every move would fail.
    accessSync(this.pathOf(id), constants.R_OK | constants.W_OK);
    const file = new SqliteFile(this.pathOf(id));
    try {
      if (schemaVersion(file) === 0) throw new Error('its file holds no sim');
      migrate(file);
      // The log of a server that was stopped during an erasure may still hold what was erased.
      file.database.pragma('wal_checkpoint(TRUNCATE)');
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  draft(id: string): SqliteFile {
    this.dropDraft(id);
    return new SqliteFile(this.pathOf(id, 'importing'));
  }

  dropDraft(id: string): void {
    erase(this.pathOf(id, 'importing'));
  }

  /** The draft must be closed. */
  adoptDraft(id: string): void {
    this.erase(id);
    renameDurably(this.pathOf(id, 'importing'), this.pathOf(id));
  }

  erase(id: string): void {
    erase(this.pathOf(id));
  }

  /** A damaged file may hold play that no backup has, so it is kept for whoever can recover it. */
  setAside(id: string, now: number): void {
    const folder = join(this.#data, 'damaged');
    for (const part of PARTS.filter((ending) => existsSync(this.pathOf(id) + ending))) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      renameSync(this.pathOf(id) + part, join(folder, `${id}-${Math.floor(now / 1000)}.sqlite${part}`));
    }
  }
}
