/** The sims of one Node server: a SQLite file for each, in one folder. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { frontApp } from '../../http/app.ts';
import type { Deployment, Host, SimHandle } from '../../http/host.ts';
import { simApp } from '../../http/sim-app.ts';
import { foundSim } from '../../sim/keys.ts';
import { Sim } from '../../sim/sim.ts';
import { migrate } from '../../store/migrate.ts';
import { readScripts } from './scripts.ts';
import { SqliteFile } from './sqlite.ts';

export interface NodeHostOptions extends Deployment {
  /** With none, the sims live in memory. */
  data?: string;
  now?(): number;
  report?(error: unknown): void;
  admits?(code: string): boolean;
}

export interface NodeHost {
  fetch(request: Request): Promise<Response>;
  /** For the command line and for tests. */
  sim(id: string): Sim | undefined;
  close(): void;
}

interface OpenSim extends SimHandle {
  sim: Sim;
  file: SqliteFile;
}

export function nodeHost(options: NodeHostOptions): NodeHost {
  const { data, secret, publicUrl, now = Date.now, report = console.error, admits = () => false } = options;
  const folder = data && join(data, 'sims');
  if (folder) mkdirSync(folder, { recursive: true });
  const pathOf = (id: string): string => (folder ? join(folder, `${id}.sqlite`) : ':memory:');
  const sims = new Map<string, OpenSim>();

  const open = (id: string): OpenSim => {
    const file = new SqliteFile(pathOf(id));
    migrate(file);
    const env = { sim: new Sim(file, { now, report }), secret, publicUrl, scripts: readScripts };
    const opened = { sim: env.sim, file, handle: (request: Request) => simApp.fetch(request, env) };
    sims.set(id, opened);
    return opened;
  };
  const get = (id: string): OpenSim | undefined => {
    const opened = sims.get(id) ?? (folder && existsSync(pathOf(id)) ? open(id) : undefined);
    return opened?.sim.meta('about') ? opened : undefined;
  };
  const ids = (): string[] =>
    folder ? readdirSync(folder).flatMap((name) => /^(.+)\.sqlite$/.exec(name)?.[1] ?? []) : [...sims.keys()];

  const host: Host = {
    secret,
    publicUrl,
    now,
    report,
    admits,
    sims: {
      get,
      create: async (about) =>
        get(about.id) ? undefined : foundSim((sims.get(about.id) ?? open(about.id)).sim, about),
      list: async () =>
        ids()
          .flatMap((id) => get(id)?.sim.about ?? [])
          .reverse(),
    },
  };
  const app = frontApp(host);
  return {
    fetch: async (request) => app.fetch(request),
    sim: (id) => get(id)?.sim,
    close() {
      for (const { file } of sims.values()) file.close();
      sims.clear();
    },
  };
}
