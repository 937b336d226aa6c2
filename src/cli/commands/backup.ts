import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, open, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline as pipe, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Failure, reasonOf } from '../../hosts/node/failure.ts';
import { SqliteFile } from '../../hosts/node/sqlite.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { About } from '../../sim/sim.ts';
import { type Command, print } from './command.ts';
import { Refused, type Server, simPath, WHERE, withServer } from './server.ts';

/** Unpacked, if it is gzipped. */
async function read(path: string): Promise<ReadableStream<Uint8Array>> {
  const start = Buffer.alloc(2);
  try {
    const file = await open(path);
    await file.read(start, 0, 2, 0).finally(() => file.close());
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  const bytes = createReadStream(path);
  // An error reaches the reader through the stream, so the callback has nothing to do.
  const text = start.toString('hex') === '1f8b' ? pipe(bytes, createGunzip(), () => {}) : bytes;
  return Readable.toWeb(text) as ReadableStream;
}

/** Imports it into a database that is then thrown away, to know that it is whole before anything depends on it. */
async function rehearse(path: string, shown = path): Promise<About> {
  const { importSim } = await import('../../store/import.ts');
  const scratch = new SqliteFile('');
  try {
    const outcome = await importSim(scratch, await read(path));
    if (isRefusal(outcome)) throw new Failure(outcome.message.replace(/^file:/, () => shown));
    return outcome;
  } finally {
    scratch.close();
  }
}

/** The file takes its name only once it is known to be whole. */
export async function download(server: Server, sim: string, path: string): Promise<void> {
  if ((await stat(path).catch(() => undefined))?.isFile() === false)
    throw new Failure(`Cannot write to ${path}: it is not a file.`);
  const { body } = await server.send('GET', simPath(sim, '/export'));
  const draft = `${path}.partial`;
  try {
    const packing = path.endsWith('.gz') ? [createGzip()] : [];
    await pipeline([Readable.from(body ?? []), ...packing, createWriteStream(draft, { mode: 0o600, flush: true })]);
    await rehearse(draft, 'What the server sent');
    await rename(draft, path);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot export to ${path}: ${reasonOf(error)}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

export async function upload(server: Server, path: string): Promise<About> {
  return server.ask('POST', '/api/sims/import', await read(path));
}

const refusedAs = (error: unknown, code: string): boolean => error instanceof Refused && error.error === code;

async function has(server: Server, sim: string): Promise<boolean> {
  try {
    await server.ask('GET', simPath(sim));
    return true;
  } catch (error) {
    if (refusedAs(error, 'not-found')) return false;
    throw error;
  }
}

/** A whole file can still be refused, by a proxy or an older server, so the sim that it replaces is saved first. */
async function replace(server: Server, sim: string, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'obelisk-'));
  const former = join(folder, `${sim}.ndjson`);
  let onlyCopy = false;
  try {
    await download(server, sim, former).catch((error) => {
      throw new Failure(`${reasonOf(error)}\nNothing was changed. To do without a copy of "${sim}", delete it first.`);
    });
    await server.delete(sim);
    await upload(server, path).catch(async (error) => {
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
    await withServer(options, (server) => download(server, sim, out));
    return print(`Exported "${sim}" to ${out}. It holds the sim's keys, so keep it private.`);
  },
};

export const importCommand: Command = {
  takes: 'FILE',
  options: ['replace', ...WHERE],
  about: 'Make a sim from an export or a backup',
  async run([path = ''], options) {
    const { id, name } = await rehearse(path);
    await withServer({ ...options, mayBeNew: true }, async (server) => {
      if (options.replace && (await has(server, id))) return replace(server, id, path);
      await upload(server, path).catch((error) => {
        throw refusedAs(error, 'sim-exists')
          ? new Failure(`${error.message} To put this in its place, add --replace.`)
          : error;
      });
    });
    return print(`Imported "${id}" (${name}).`);
  },
};
