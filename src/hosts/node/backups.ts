/** The daily backups in a data folder. Each is an export, so that either host can restore it. */

import { createReadStream, createWriteStream, existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline as pipe, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { SimEnv } from '../../http/host.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { About } from '../../sim/sim.ts';
import { exportSim } from '../../store/export.ts';
import { importSim } from '../../store/import.ts';
import { find } from '../../store/query.ts';
import { renameDurably, syncFolderOf } from './folder-sync.ts';
import { SqliteFile } from './sqlite.ts';
import { makeWay } from './turns.ts';

export const BACKUPS_KEPT = 14;
const ENDING = '.ndjson.gz';

/** An error reaches the reader through the stream, so the callback has nothing to do. */
export const unpacked = (path: string): ReadableStream<Uint8Array> =>
  Readable.toWeb(pipe(createReadStream(path), createGunzip(), () => {})) as ReadableStream;

/** Imports a file into a database that is then thrown away, to know that it is whole before anything depends on it. */
export async function rehearse(file: ReadableStream<Uint8Array>): Promise<(About & { identity: unknown }) | Refusal> {
  const scratch = new SqliteFile('');
  try {
    const about = await importSim(scratch, file, undefined, makeWay);
    return isRefusal(about)
      ? about
      : { ...about, identity: JSON.parse(find(scratch, 'meta', { key: 'identity' })?.value ?? 'null') };
  } finally {
    scratch.close();
  }
}

export class Backups {
  readonly #folder: string;
  /** By path and time of writing, since the panel asks again and again while a sim is damaged. */
  readonly #rehearsals = new Map<string, ReturnType<typeof rehearse>>();

  constructor(data: string) {
    this.#folder = join(data, 'backups');
  }

  pathOf(id: string, day: string): string {
    return join(this.#folder, day, id + ENDING);
  }

  /** Newest first. */
  #days(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .filter((name) => /^\d{4}-\d\d-\d\d$/.test(name))
      .sort()
      .reverse();
  }

  /** Newest first. */
  daysOf(id: string): string[] {
    return this.#days().filter((day) => existsSync(this.pathOf(id, day)));
  }

  /** The newest day whose backup would import, and is of the sim with that identity if that is known. */
  async lastGoodDay(id: string, identity: string | undefined): Promise<string | null> {
    for (const day of this.daysOf(id)) {
      const path = this.pathOf(id, day);
      const version = `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`;
      const rehearsal = this.#rehearsals.get(version) ?? rehearse(unpacked(path));
      this.#rehearsals.set(version, rehearsal);
      const found = await rehearsal.catch((error) => {
        this.#rehearsals.delete(version);
        throw error;
      });
      if (!isRefusal(found) && found.id === id && (!identity || found.identity === identity)) return day;
    }
    return null;
  }

  /** For when another sim takes the id, so that they are not taken for that one's. */
  setAside(id: string, now: number): void {
    for (const day of this.daysOf(id))
      renameSync(this.pathOf(id, day), this.pathOf(`${id}.deleted-${Math.floor(now / 1000)}`, day));
  }

  /** A `doubtful` sim's backup counts only if it imports again. */
  async make({ sim, snapshot }: SimEnv, day: string, doubtful: boolean, signal?: AbortSignal): Promise<void> {
    const { id } = sim.about;
    const file = exportSim(sim.sql, id, sim.host.now(), snapshot?.());
    // One name for all, so that the next backup clears up after a server that was killed. It is outside the day's
    // folder, so that a day with no whole backup has none, and pushes no older day out.
    const draft = join(this.#folder, 'backup.partial');
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    try {
      await pipeline(file, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }), { signal });
      const outcome = doubtful && (await rehearse(unpacked(draft)));
      if (isRefusal(outcome)) throw new Error('its export would not import again');
      await mkdir(join(this.#folder, day), { recursive: true, mode: 0o700 });
      renameDurably(draft, this.pathOf(id, day));
      syncFolderOf(join(this.#folder, day));
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** Each of these sims keeps its own latest backups, however old. Any other backup is deleted after `BACKUPS_KEPT` newer days. */
  async rotate(sims: string[]): Promise<void> {
    const kept = new Set(
      sims.flatMap((id) =>
        this.daysOf(id)
          .slice(0, BACKUPS_KEPT)
          .map((day) => this.pathOf(id, day)),
      ),
    );
    for (const day of this.#days().slice(BACKUPS_KEPT)) {
      const folder = join(this.#folder, day);
      const paths = (await readdir(folder)).map((name) => join(folder, name));
      const unwanted = paths.some((path) => kept.has(path)) ? paths.filter((path) => !kept.has(path)) : [folder];
      for (const path of unwanted) await rm(path, { recursive: true });
    }
  }
}
