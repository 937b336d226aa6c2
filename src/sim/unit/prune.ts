/** Forgets what is old. */
import { settleGathered } from '../../store/gathered.ts';
import { dropDeadKeys } from '../../store/keys.ts';
import { dropOldLines } from '../../store/lines.ts';
import { dropOldPresence } from '../../store/people.ts';
import { dropOldReplies } from '../../store/replies.ts';
import { scenesInPlay, scenesOpenedSince } from '../../store/scenes.ts';
import { dropOldStones } from '../../store/stones.ts';
import { catalogVersion, dropCatalogBefore } from '../content/catalog.ts';
import type { Sim } from '../sim.ts';
import { dropClosedCalls } from '../staff/calls.ts';
import { dropOldTickets } from '../staff/tickets.ts';
import { storedScene } from '../stored.ts';

const HOUR = 3600_000;
const DAY = 24 * HOUR;

/** How long a resend gets the first reply. */
export const REMEMBER_MS = DAY;
const KEEP_PRESENCE_MS = DAY;
/** Long enough for a notice to wait for someone who plays every other week. */
const KEEP_LINES_MS = 30 * DAY;

/** How long dead keys, closed calls and the catalog of a fight that is over are kept. */
const KEEP_SPENT_MS = 30 * DAY;

/** These read whole tables, and so run once a day. */
function dropSpent(sim: Sim): void {
  dropDeadKeys(sim.sql, { before: sim.host.now() - KEEP_SPENT_MS });
  dropClosedCalls(sim.sql, { before: sim.now() - KEEP_SPENT_MS });
  dropUnusedCatalog(sim, sim.now() - KEEP_SPENT_MS);
}

export function prune(sim: Sim): void {
  const now = sim.host.now();
  const last = sim.meta('prunedAt') ?? 0;
  if (Math.abs(now - last) < HOUR) return;
  dropOldReplies(sim.sql, { before: now - REMEMBER_MS });
  dropOldTickets(sim.sql, { before: now });
  settleGathered(sim.sql, sim.now() - HOUR);
  sim.lastSeen.forgetBefore(sim.now() - HOUR);
  dropOldPresence(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  dropOldStones(sim.sql, { before: sim.now() - KEEP_PRESENCE_MS });
  dropOldLines(sim.sql, sim.now() - KEEP_LINES_MS);
  if (Math.floor(now / DAY) !== Math.floor(last / DAY)) dropSpent(sim);
  sim.setMeta('prunedAt', now);
}

/** Keeps every version that a fight may still read. Fights opened since `openedSince` count though they are over, since an undo may reopen them. */
function dropUnusedCatalog(sim: Sim, openedSince: number): void {
  const [latest, floor] = [catalogVersion(sim), sim.meta('catalogFloor') ?? 0];
  if (latest <= floor) return;
  const rows = [...scenesInPlay.all(sim.sql, {}), ...scenesOpenedSince.all(sim.sql, { since: openedSince })];
  const oldest = rows.reduce((version, row) => {
    const { state } = storedScene(sim, row).scene;
    return Math.min(version, (state === null ? undefined : sim.games.of(row).catalogVersion?.(state)) ?? latest);
  }, latest);
  if (oldest > floor) dropCatalogBefore(sim, oldest);
}
