import { dropOldLines } from '../store/lines.ts';
import { dropOldPresence } from '../store/people.ts';
import { dropOldReplies } from '../store/replies.ts';
import { dropOldStones } from '../store/stones.ts';
import type { Sim } from './sim.ts';
import { dropOldTickets } from './staff/tickets.ts';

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
  dropOldReplies(sim.sql, { before: now - REMEMBER_MS });
  dropOldTickets(sim.sql, { before: now });
  dropOldPresence(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  dropOldStones(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  dropOldLines(sim.sql, sim.now() - KEEP_LINES_MS);
  sim.setMeta('prunedAt', now);
}
