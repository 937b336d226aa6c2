/** Carrying an export between a file and a server. */
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Failure, reasonOf } from '../../hosts/node/failure.ts';
import { importWarning } from '../../shared/import-cost.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { Imported } from '../../sim/restore/take-in.ts';
import type { About } from '../../sim/sim.ts';
import { IMPORT_LIMITS, linesOf } from '../../store/export-file.ts';
import { confirm } from './command.ts';
import { type Server, simPath } from './server.ts';

/** It is slow to load, and most commands never need it. */
const backups = () => import('../../hosts/node/backups.ts');

/** Unpacked, if it is gzipped. */
async function read(path: string): Promise<ReadableStream<Uint8Array>> {
  const start = Buffer.alloc(2);
  try {
    const file = await open(path);
    await file.read(start, 0, 2, 0).finally(() => file.close());
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  if (start.toString('hex') === '1f8b') return (await backups()).unpacked(path);
  return Readable.toWeb(createReadStream(path)) as ReadableStream;
}

/** Throws unless the file would import. */
export async function checkWhole(path: string, shown = path, signal?: AbortSignal): Promise<About> {
  const file = (await read(path)).pipeThrough(new TransformStream(), { signal });
  const outcome = await (await backups()).rehearse(file);
  signal?.throwIfAborted();
  if (isRefusal(outcome)) throw new Failure(`${shown} ${outcome.problem ?? `is refused. ${outcome.message}`}`);
  return outcome;
}

/** The file takes its name only once it is known to be whole. */
export async function download(server: Server, sim: string, path: string, signal: AbortSignal): Promise<void> {
  if ((await stat(path).catch(() => undefined))?.isFile() === false)
    throw new Failure(`Cannot write to ${path}: it is not a file.`);
  const { body } = await server.send('GET', simPath(sim, '/export'), undefined, signal);
  const draft = `${path}.partial`;
  try {
    const packing = path.endsWith('.gz') ? [createGzip()] : [];
    const file = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline([Readable.from(body ?? []), ...packing, file], { signal });
    await checkWhole(draft, 'What the server sent', signal);
    await rename(draft, path);
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof Failure ? error : new Failure(`Cannot export to ${path}: ${reasonOf(error)}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** Says what an import would cost on a host that counts rows, and asks whether to go on if there is someone to ask. */
export async function warnOfCost(server: Server, path: string, yes = false, signal?: AbortSignal): Promise<void> {
  const { freeRowsADay } = await server.health();
  if (!freeRowsADay) return;
  let lines = 0;
  for await (const some of linesOf(await read(path), IMPORT_LIMITS.file)) lines += some.length;
  const warning = importWarning(lines, freeRowsADay);
  if (warning) console.error(warning);
  if (!warning || yes || !process.stdin.isTTY) return;
  if (!(await confirm('Go on?', signal))) throw new Failure('Nothing was imported.');
}

export async function upload(server: Server, path: string, signal?: AbortSignal): Promise<string[]> {
  const imported = await server.ask<Imported>('POST', '/api/sims/import', await read(path), signal);
  return imported.notes;
}
