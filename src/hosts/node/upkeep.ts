/** What a Node server does by the clock, players or none: it prunes, and keeps a backup for each day. */
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Sim } from '../../sim/sim.ts';
import { keepTime } from '../../sim/unit-of-work.ts';
import { exportSim } from '../../store/export.ts';
import { reasonOf } from './failure.ts';
import type { NodeHost } from './host.ts';
import type { Log } from './log.ts';

export const BACKUPS_KEPT = 14;
const HOUR = 3600_000;
/** One name for all, so that the next backup clears up after a server that was killed. */
const DRAFT = 'backup.partial';

/** A backup is an export, so that either host can restore it. */
async function backUp(sim: Sim, backups: string, day: string, log: Log, signal?: AbortSignal): Promise<void> {
  const { id } = sim.about;
  const path = join(backups, day, `${id}.ndjson.gz`);
  if (existsSync(path)) return;
  // Outside the day's folder, so that a day with no whole backup has none, and pushes no older day out.
  const draft = join(backups, DRAFT);
  await mkdir(backups, { recursive: true, mode: 0o700 });
  try {
    const file = exportSim(sim.sql, id, sim.host.now());
    await pipeline(file, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }), { signal });
    await mkdir(join(backups, day), { recursive: true, mode: 0o700 });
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

/** `signal` abandons the round. The next one makes the backups that it did not. */
export async function upkeep(
  host: NodeHost,
  data: string,
  log: Log,
  now = Date.now(),
  signal?: AbortSignal,
): Promise<void> {
  const backups = join(data, 'backups');
  const day = new Date(now).toISOString().slice(0, 10);
  let failed = false;
  for (const id of host.everySim().map(({ about }) => about.id)) {
    if (signal?.aborted) return;
    try {
      // It may have been deleted or replaced while another was being saved.
      const sim = host.sim(id);
      if (!sim) continue;
      keepTime(sim);
      await backUp(sim, backups, day, log, signal);
    } catch (error) {
      if (signal?.aborted) return log('info', 'backup-abandoned', { sim: id });
      failed = true;
      log('error', 'backup-failed', { sim: id, reason: reasonOf(error) });
    }
  }
  // Days of failures must not push out the last good backups.
  if (!failed) await rotate(backups);
}

/** Now and every hour. Returns what stops it, which does not wait for a backup: a large one takes minutes. */
export function keepUp(host: NodeHost, data: string, log: Log): () => Promise<void> {
  const stop = new AbortController();
  let round = Promise.resolve();
  const next = (): void => {
    round = round
      .then(() => upkeep(host, data, log, Date.now(), stop.signal))
      .catch((error) => log('error', 'backup-failed', { reason: reasonOf(error) }));
  };
  const timer = setInterval(next, HOUR);
  next();
  return () => {
    clearInterval(timer);
    stop.abort();
    return round;
  };
}
