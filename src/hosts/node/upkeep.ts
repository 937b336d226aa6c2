/** What a Node server does by the clock, players or none: it looks for damage, prunes, and keeps a backup for each day. */
import { keepTime } from '../../sim/unit/unit-of-work.ts';
import { Backups } from './backups.ts';
import { reasonOf } from './failure.ts';
import type { NodeHost } from './host.ts';
import type { Log } from './log.ts';

const HOUR = 3600_000;

/** `signal` abandons the round. The next one makes the backups that it did not. */
export async function upkeep(
  { shelf, notes, backupFailures }: NodeHost,
  data: string,
  log: Log,
  now = Date.now(),
  signal?: AbortSignal,
): Promise<void> {
  const backups = new Backups(data);
  const day = new Date(now).toISOString().slice(0, 10);

  async function tend(id: string): Promise<void> {
    await shelf.check(id);
    // It may have been deleted or replaced while another was being saved.
    const opened = shelf.get(id);
    if (!opened) return;
    const { sim, commits, env } = opened;
    const damaged = shelf.problemOf(id) !== undefined;
    shelf.noteStanding(id);
    await commits.durably(() => damaged || keepTime(sim));
    if (backups.daysOf(id).includes(day)) return;
    await backups.make(env, day, damaged, signal);
    log('info', 'backed-up', { sim: id, path: backups.pathOf(id, day) });
  }

  backupFailures.clear();
  for (const id of shelf.ids()) {
    if (signal?.aborted) return;
    try {
      await tend(id);
    } catch (error) {
      if (signal?.aborted) return log('info', 'backup-abandoned', { sim: id });
      // A damaged sim is reported as that.
      if (!shelf.problemOf(id)) backupFailures.set(id, reasonOf(error));
      log('error', 'backup-failed', { sim: id, reason: reasonOf(error) });
    }
  }
  await backups.rotate(shelf.ids());
  notes.prune();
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
