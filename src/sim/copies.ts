/** Telling one copy of a sim from another, and which of them is the one in use. */
import type { Sim } from './sim.ts';

/** The entries of the audit log that leave nothing that a move must carry. They are stored, so their words must stay. */
export const MOVING_ACTS = {
  exported: 'Exported the sim',
  held: 'Held the sim for a move',
  calledOff: 'Called off the move',
  sentOn: 'Sent scripts to a new address',
};
const IGNORED = Object.values(MOVING_ACTS);

const LAST_CHANGE = `SELECT max(
  (SELECT coalesce(max(at), 0) FROM replies WHERE owner NOT LIKE 'staff %'),
  (SELECT coalesce(max(movedAt), 0) - ? FROM scenes),
  (SELECT coalesce(max(at), 0) - ? FROM audit WHERE action NOT IN (${IGNORED.map(() => '?')}))
) AS at`;

/** When players or staff last changed anything, in real time. An earlier export lacks that change. */
export function lastChange(sim: Sim): number {
  const offset = sim.meta('clockOffset') ?? 0;
  const [{ at }] = sim.sql.all(LAST_CHANGE, [offset, offset, ...IGNORED]) as [{ at: number }];
  // Staff who are revoked on a copy that has moved are no part of what moved.
  const movedAt = sim.meta('movedTo') && !sim.meta('moveHeld') ? sim.meta('movedAt') : undefined;
  return Math.min(at, movedAt ?? at);
}

/** When it stopped taking changes here, if it has. */
export const heldAt = (sim: Sim): number | null => (sim.meta('movedTo') ? (sim.meta('movedAt') ?? 0) : null);

/** Whether anything has been done here since the sim was imported. */
export const isChangedCopy = (sim: Sim): boolean => lastChange(sim) > (sim.meta('imported')?.at ?? Infinity);

const PROGRESS = 'SELECT (SELECT coalesce(max(rowid), 0) FROM entries) + (SELECT coalesce(max(n), 0) FROM audit) AS n';

/** Rises with each move and each act of staff, and never falls. */
export const progressOf = (sim: Sim): number => (sim.sql.all(PROGRESS) as [{ n: number }])[0].n;
