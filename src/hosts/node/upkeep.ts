/** What a Node server does by the clock, players or none: it prunes, and keeps a backup for each day. */
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { prune } from '../../sim/prune.ts';
import type { Sim } from '../../sim/sim.ts';
import { exportSim } from '../../store/export.ts';
import { reasonOf } from './failure.ts';
import type { NodeHost } from './host.ts';
import type { Log } from './log.ts';

export const BACKUPS_KEPT = 14;
const HOUR = 3600_000;

/** A backup is an export, so that either host can restore it. */
async function backUp(sim: Sim, folder: string, log: Log): Promise<void> {
  const { id } = sim.about;
  const path = join(folder, `${id}.ndjson.gz`);
  if (existsSync(path)) return;
  const draft = `${path}.partial`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    const file = exportSim(sim.sql, id, sim.host.now());
    await pipeline(file, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  log('info', 'backed-up', { sim: id, path });
}

async function rotate(backups: string): Promise<void> {
  const days = (await readdir(backups).catch(() => [])).filter((name) => /^\d{4}-\d\d-\d\d$/.test(name)).sort();
  for (const day of days.slice(0, -BACKUPS_KEPT)) await rm(join(backups, day), { recursive: true });
}

export async function upkeep(host: NodeHost, data: string, log: Log, now = Date.now()): Promise<void> {
  const backups = join(data, 'backups');
  let failed = false;
  for (const sim of host.everySim()) {
    const { id } = sim.about;
    try {
      sim.transaction(() => prune(sim));
      await backUp(sim, join(backups, new Date(now).toISOString().slice(0, 10)), log);
    } catch (error) {
      failed = true;
      log('error', 'backup-failed', { sim: id, reason: reasonOf(error) });
    }
  }
  // Days of failures must not push out the last good backups.
  if (!failed) await rotate(backups);
}

/** Now and every hour. Returns what stops it, once any round under way is done. */
export function keepUp(host: NodeHost, data: string, log: Log): () => Promise<void> {
  let round = Promise.resolve();
  const next = (): void => {
    round = round
      .then(() => upkeep(host, data, log))
      .catch((error) => log('error', 'backup-failed', { reason: reasonOf(error) }));
  };
  const timer = setInterval(next, HOUR);
  next();
  return () => {
    clearInterval(timer);
    return round;
  };
}
