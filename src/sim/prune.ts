/**
 * Forgets what is no longer needed. It rides on requests that write anyway, and the hosts call it when there are none.
 */
import { lastLine } from '../store/lines.ts';
import { dropOldLines, dropOldPresence, dropOldReplies, dropOldStones, dropOldTickets } from '../store/prune.ts';
import type { Sim } from './sim.ts';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

/** How long a resend gets the first reply. */
export const REMEMBER_MS = DAY;
const KEEP_PRESENCE_MS = DAY;
/** Long enough for a notice to wait for someone who plays every other week. */
const KEEP_LINES_MS = 30 * DAY;

export function prune(sim: Sim): void {
  const now = sim.host.now();
  if (Math.abs(now - (sim.meta('prunedAt') ?? 0)) < HOUR) return;
  dropOldReplies.run(sim.sql, { before: now - REMEMBER_MS });
  dropOldTickets.run(sim.sql, { before: now });
  dropOldPresence.run(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  dropOldStones.run(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  // The last line stays, or SQLite would use its number again and cursors would skip new lines.
  dropOldLines.run(sim.sql, { before: sim.now() - KEEP_LINES_MS, last: lastLine.one(sim.sql, {})?.n ?? 0 });
  sim.setMeta('prunedAt', now);
}
