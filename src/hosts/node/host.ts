/** The sims of one Node server: a SQLite file for each, in one folder. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { frontApp } from '../../http/app.ts';
import { type Deployment, type Host, type SimEnv, type SimHandle, simExists } from '../../http/host.ts';
import { simApp } from '../../http/sim-app.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { foundSim } from '../../sim/devices/keys.ts';
import { Sim, type Surroundings } from '../../sim/sim.ts';
import { importSim } from '../../store/import.ts';
import { migrate } from '../../store/migrate.ts';
import { Failure, reasonOf } from './failure.ts';
import { GroupCommit } from './group-commit.ts';
import { SocketPages, simToWatch, turnAway } from './live.ts';
import { readScripts } from './scripts.ts';
import { SqliteFile } from './sqlite.ts';

export interface NodeHostOptions extends Deployment, Partial<Surroundings> {
  /** With none, the sims live in memory. */
  data?: string;
  admits?(code: string): boolean;
}

export interface NodeHost {
  fetch(request: Request): Promise<Response>;
  /** For the command line and for tests. */
  sim(id: string): Sim | undefined;
  /** Opens and migrates each. Newest first. */
  everySim(): Sim[];
  /** Takes a connection that asks to be a live page. */
  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void;
  /** Closes the live pages' sockets, which would otherwise keep a server from stopping. */
  hangUp(): void;
  close(): void;
}

interface OpenSim extends SimHandle {
  sim: Sim;
  file: SqliteFile;
  commits: GroupCommit;
  env: SimEnv;
  live: SocketPages;
}

function migrated(path: string): SqliteFile {
  let file: SqliteFile | undefined;
  try {
    file = new SqliteFile(path);
    migrate(file);
    return file;
  } catch (error) {
    file?.close();
    throw new Failure(`Cannot open ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

export function nodeHost(options: NodeHostOptions): NodeHost {
  const { data, secret, publicUrl, now = Date.now, report = console.error, newSeed, admits = () => false } = options;
  const folder = data && join(data, 'sims');
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const pathOf = (id: string, ending = 'sqlite'): string => (folder ? join(folder, `${id}.${ending}`) : ':memory:');
  const sims = new Map<string, OpenSim>();
  const importing = new Set<string>();

  const open = (id: string, file = migrated(pathOf(id))): OpenSim => {
    const commits = new GroupCommit(file, () => env.sim.sql.forget());
    const publish = (): void => live.changed();
    const env: SimEnv = {
      sim: new Sim(commits, { now, report, newSeed, publish }),
      secret,
      publicUrl,
      scripts: readScripts,
    };
    const handle = (request: Request): Promise<Response> => commits.durably(() => simApp.fetch(request, env));
    const live = new SocketPages({ read: handle, report });
    const opened = { sim: env.sim, file, commits, handle, env, live };
    sims.set(id, opened);
    return opened;
  };
  const get = (id: string): OpenSim | undefined => {
    const opened = sims.get(id) ?? (folder && existsSync(pathOf(id)) ? open(id) : undefined);
    return opened?.sim.meta('about') ? opened : undefined;
  };
  const taken = (id: string): boolean => importing.has(id) || get(id) !== undefined;
  const everySim = (): Sim[] => {
    const born = (id: string): number => statSync(pathOf(id)).birthtimeMs;
    const ids = folder
      ? readdirSync(folder)
          .flatMap((name) => /^([a-z0-9-]+)\.sqlite$/.exec(name)?.[1] ?? [])
          .sort((a, b) => born(a) - born(b))
      : [...sims.keys()];
    return ids.flatMap((id) => get(id)?.sim ?? []).reverse();
  };
  const erase = (path: string): void => {
    if (folder) for (const ending of ['', '-wal', '-shm']) rmSync(path + ending, { force: true });
  };
  const remove = (id: string): void => {
    sims.get(id)?.live.hangUp();
    sims.get(id)?.commits.close();
    sims.delete(id);
    erase(pathOf(id));
  };

  // The file takes the sim's name only once it is whole.
  const bringIn: Host['sims']['import'] = async (id, body) => {
    if (taken(id)) return simExists(id);
    const draft = pathOf(id, 'importing');
    erase(draft);
    const file = new SqliteFile(draft);
    importing.add(id);
    try {
      const about = await importSim(file, body);
      if (isRefusal(about)) return about;
      remove(id);
      if (folder) {
        file.close();
        renameSync(draft, pathOf(id));
      }
      open(id, folder ? undefined : file);
      return about;
    } finally {
      importing.delete(id);
      if (sims.get(id)?.file !== file) file.close();
      erase(draft);
    }
  };

  const app = frontApp({
    secret,
    publicUrl,
    now,
    report,
    admits,
    sims: {
      get,
      create: async (about) =>
        taken(about.id) ? undefined : foundSim((sims.get(about.id) ?? open(about.id)).sim, about),
      list: async () => everySim().map(({ about }) => about),
      import: bringIn,
      async delete(id) {
        if (!get(id)) return false;
        remove(id);
        return true;
      },
    },
  });
  return {
    fetch: async (request) => app.fetch(request),
    sim: (id) => get(id)?.sim,
    everySim,
    upgrade(request, connection, head) {
      const opened = get(simToWatch(request) ?? '');
      if (opened) opened.live.open(opened.env, request, connection, head).catch(report);
      else turnAway(connection, 404);
    },
    hangUp() {
      for (const { live } of sims.values()) live.hangUp();
    },
    close() {
      for (const { commits } of sims.values()) commits.close();
      sims.clear();
    },
  };
}
