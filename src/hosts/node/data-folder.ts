/** What the data folder holds beside the sims: the root secret, the lock, and a note of where its server listens. */
import { accessSync, constants, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type Database from 'better-sqlite3';
import { randomHex } from '../../sim/crypto.ts';
import { codeOf, Failure, reasonOf } from './failure.ts';
import { syncFolderOf } from './folder-sync.ts';
import { openDatabase } from './sqlite-library.ts';

export interface RunningServer {
  pid: number;
  url: string;
  secretFromEnvironment: boolean;
}

export interface Lock {
  /** Tells the command line where to send its changes. */
  announce(server: RunningServer): void;
  release(): void;
}

const unusable = (data: string, error: unknown): Failure =>
  error instanceof Failure
    ? error
    : new Failure(`Cannot use the data folder ${resolve(data)}: ${reasonOf(error)}. Choose another with --data.`);

function prepare(data: string): void {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    accessSync(data, constants.W_OK);
  } catch (error) {
    throw unusable(data, error);
  }
}

/** `OBELISK_SECRET`, or else the folder's own, which is made when first wanted. */
export function rootSecret(data: string): string {
  if (process.env.OBELISK_SECRET) return process.env.OBELISK_SECRET;
  prepare(data);
  const path = join(data, 'secret');
  const draft = `${path}.${process.pid}`;
  let secret: string;
  try {
    if (!existsSync(path)) {
      // Linking is atomic and never overwrites, so two first runs at once end up with the same secret.
      writeFileSync(draft, `${randomHex(32)}\n`, { mode: 0o600, flush: true });
      linkSync(draft, path);
      syncFolderOf(path);
    }
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw unusable(data, error);
  } finally {
    rmSync(draft, { force: true });
  }
  try {
    secret = readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw unusable(data, error);
  }
  if (!secret) throw new Failure(`${resolve(path)} is empty. Delete it, and a new secret will be made.`);
  return secret;
}

/** Undefined while another process has it. It is SQLite's file lock, which the system frees however its holder ends. */
export function lockFolder(data: string): Lock | undefined {
  prepare(data);
  let file: Database.Database | undefined;
  try {
    file = openDatabase(join(data, 'lock'), { timeout: 0 });
    file.pragma('journal_mode = MEMORY');
    file.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    file?.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw unusable(data, error);
  }
  const note = join(data, 'server.json');
  rmSync(note, { force: true });
  return {
    announce: (server) => writeFileSync(note, JSON.stringify(server)),
    release() {
      rmSync(note, { force: true });
      file.close();
    },
  };
}

/** Only to be believed while someone holds the lock: a server that was killed leaves its note behind. */
export function runningServer(data: string): RunningServer | undefined {
  try {
    return JSON.parse(readFileSync(join(data, 'server.json'), 'utf8')) as RunningServer;
  } catch {
    return undefined;
  }
}
