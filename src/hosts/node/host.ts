/** The sims of one Node server, behind the routes: a SQLite file for each, in one folder. */

import { BUILT_IN } from '../../app/built-in.ts';
import { frontApp } from '../../app/front.ts';
import { type Deployment, type Host, type SimHandle, simDamaged } from '../../http/host.ts';
import { json } from '../../http/json.ts';
import type { Sim, Surroundings } from '../../sim/sim.ts';
import { Throttle } from '../../sim/throttle.ts';
import { type Backups, unpacked } from './backups.ts';
import type { Log } from './log.ts';
import { NoteFolder } from './notes.ts';
import { openSim } from './open-sim.ts';
import { SimFiles } from './sim-files.ts';
import { SimShelf } from './sim-shelf.ts';

export interface NodeHostOptions extends Deployment, Partial<Pick<Surroundings, 'now' | 'report' | 'newSeed'>> {
  /** With none, the sims live in memory. */
  data?: string;
  /** Whether a sim's heavy requests make way for the other sims. For a server, with a data folder. */
  fair?: boolean;
  log?: Log;
  admits?(code: string): boolean;
}

export interface NodeHost {
  fetch(request: Request): Promise<Response>;
  shelf: SimShelf;
  notes: NoteFolder;
  /** Why the latest try at a sim's daily backup failed, by its id. */
  backupFailures: Map<string, string>;
  /** For the command line and for tests. */
  sim(id: string): Sim | undefined;
  /** Opens and migrates each, and leaves out those too damaged for that. Newest first. */
  everySim(): Sim[];
  /** Closes the live pages' sockets, which would otherwise keep a server from stopping. */
  hangUp(): void;
  close(): void;
}

function filesOf(shelf: SimShelf, backups: Backups, failures: NodeHost['backupFailures']): Host['files'] {
  return {
    damaged: () =>
      Promise.all(
        shelf.damaged().map(async (damage) => ({ ...damage, lastBackup: await shelf.lastGoodBackup(damage.id) })),
      ),
    unsaved: () => [...failures].map(([id, reason]) => ({ id, reason })),
    async check() {
      for (const id of shelf.ids()) await shelf.check(id);
    },
    backupOf: (id, day) => unpacked(backups.pathOf(id, day)),
  };
}

export function nodeHost(options: NodeHostOptions): NodeHost {
  const { data, secret, publicUrl, now = Date.now, report = console.error, newSeed, fair = false } = options;
  const { callsOut, discordOrigin, admits = () => false, log = () => {} } = options;
  const files = data ? new SimFiles(data) : undefined;
  const notes = new NoteFolder(data, now);
  const shelf = new SimShelf({
    files,
    notes,
    log,
    surroundings: { ...BUILT_IN, now, report, newSeed },
    open: (file, surroundings) => openSim(file, { secret, publicUrl, callsOut, discordOrigin }, surroundings, fair),
  });
  const backupFailures = new Map<string, string>();
  const everySim = (): Sim[] => shelf.ids().flatMap((id) => shelf.get(id)?.sim ?? []);
  const apology = (id: string): SimHandle | undefined =>
    shelf.problemOf(id) ? { handle: () => json(simDamaged(id)) } : undefined;

  const app = frontApp({
    secret,
    publicUrl,
    now,
    report,
    admits,
    notes,
    throttle: new Throttle(),
    files: files && filesOf(shelf, files.backups, backupFailures),
    sims: {
      get: (id) => shelf.get(id) ?? apology(id),
      create: async (about) => shelf.create(about),
      list: async () => everySim().map(({ about }) => about),
      import: (id, file, provenance) => shelf.import(id, file, provenance),
      standing: async (id) => shelf.standing(id),
      // In its turn, since another thread may be writing the file.
      delete: async (id) => shelf.get(id)?.env.sharing?.inTurn(() => shelf.delete(id)) ?? shelf.delete(id),
    },
  });
  return {
    fetch: (request) => Promise.resolve(app.fetch(request)),
    shelf,
    notes,
    backupFailures,
    sim: (id) => shelf.get(id)?.sim,
    everySim,
    hangUp: () => shelf.hangUp(),
    close: () => shelf.close(),
  };
}
