import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, reasonOf } from '../../hosts/node/failure.ts';
import type { Imported } from '../../sim/restore/take-in.ts';
import { type Command, interruptible, print } from './command.ts';
import { refusedAs, type Server, simPath, WHERE, withServer } from './server.ts';
import { checkWhole, download, upload, warnOfCost } from './transfer.ts';

/** A damaged one needs no replacing: an import takes its place, and the server keeps its file. */
async function hasSound(server: Server, sim: string): Promise<boolean> {
  if ((await server.health()).damaged.some(({ id }) => id === sim)) return false;
  return (await server.sims()).some(({ id }) => id === sim);
}

/** A whole file can still be refused, by a proxy or an older server, so the sim that it replaces is saved first. */
async function replace(server: Server, sim: string, path: string, signal: AbortSignal): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'obelisk-'));
  const former = join(folder, `${sim}.ndjson`);
  let onlyCopy = false;
  try {
    await download(server, sim, former, signal).catch((error) => {
      const advice = signal.aborted ? '' : ` To do without a copy of "${sim}", delete it first.`;
      throw new Failure(`${reasonOf(error)}\nNothing was changed.${advice}`);
    });
    // From here on Ctrl+C is not heeded, since finishing is the shortest way to have a sim again.
    await server.delete(sim, { keepPractice: true });
    return await upload(server, path).catch(async (error) => {
      onlyCopy = await upload(server, former).then(
        () => false,
        () => true,
      );
      const outcome = onlyCopy ? `is deleted there, and kept in ${former}: import that` : 'is back as it was';
      throw new Failure(`${reasonOf(error)}\n"${sim}" ${outcome}.`);
    });
  } finally {
    if (!onlyCopy) await rm(folder, { recursive: true, force: true });
  }
}

export const exportCommand: Command = {
  takes: 'SIM',
  options: ['out', ...WHERE],
  about: 'Save a whole sim as one file, gzipped if its name ends in .gz',
  async run([sim = ''], { out = `${sim}-${new Date().toISOString().slice(0, 10)}.ndjson`, ...options }) {
    await withServer(options, (server) => interruptible((signal) => download(server, sim, out, signal)));
    return print(`Exported "${sim}" to ${out}. It holds the sim's keys, so keep it private.`);
  },
};

export const importCommand: Command = {
  takes: 'FILE',
  options: ['replace', 'yes', ...WHERE],
  about: 'Make a sim from an export or a backup',
  async run([path = ''], options) {
    const { id, name } = await checkWhole(path);
    const notes = await withServer({ ...options, mayBeNew: true }, async (server) => {
      await warnOfCost(server, path, options.yes);
      if (options.replace && (await hasSound(server, id)))
        return interruptible((signal) => replace(server, id, path, signal));
      return upload(server, path).catch((error) => {
        throw refusedAs(error, 'sim-exists')
          ? new Failure(`${error.message} To put this in its place, add --replace.`)
          : error;
      });
    });
    return print(`Imported "${id}" (${name}).`, ...notes);
  },
};

export const restore: Command = {
  takes: 'SIM',
  options: WHERE,
  about: "Put a damaged sim's last good backup in its place",
  async run([sim = ''], options) {
    const { exportedAt, notes } = await withServer(options, async (server) => {
      await server.health('check');
      return server.ask<Imported>('POST', simPath(sim, '/restore'));
    });
    return print(`Restored "${sim}" as it was at ${new Date(exportedAt).toISOString()}.`, ...notes);
  },
};
