/** Up to 0.2.0 every HUD held the enrollment key, so any key that came of one may be a thief's. */
import type { AvatarId } from '../../shared/ids.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { type Key, revokeKey } from '../../sim/devices/keys.ts';
import type { Sim } from '../../sim/sim.ts';
import { withdrawPageLinks } from '../../sim/staff/tickets.ts';
import { keysPage } from '../../store/lists.ts';
import { select } from '../../store/query.ts';

/** The commands by which a thief could do harm that lasts. */
const PARTING = ['give', 'swap', 'drop', 'sell', 'deposit', 'delete-character'];

const NOT_VOUCHED = refuse(
  'not-allowed',
  'This HUD is too old to give, sell, drop or delete anything. Get the new one from the giver: your characters stay.',
);

export const checkKey = (sim: Sim, key: Key, command: string): Refusal | undefined =>
  !key.vouched && PARTING.includes(command) && sim.meta('givers') ? NOT_VOUCHED : undefined;

/** Returns how many were not yet revoked. */
export function revoke(sim: Sim, keys: Key[]): number {
  const live = keys.filter(({ revokedAt }) => revokedAt === null);
  for (const { id } of live) revokeKey(sim, id);
  return live.length;
}

/** The enrollment keys that were in HUDs, and still work. */
export const exposedKeys = (sim: Sim): Key[] =>
  keysPage.enrollment
    .all(sim.sql, { text: '', offset: 0, limit: -1 })
    .filter(({ vouched, revokedAt }) => !vouched && revokedAt === null);

/** A prop's key acts for nobody, and stays. */
export function revokeOldKeysOf(sim: Sim, owner: AvatarId): void {
  const old = select(sim.sql, 'keys', { owner }).filter(({ vouched, kind }) => !vouched && kind !== 'prop');
  if (revoke(sim, old) > 0) withdrawPageLinks(sim, owner);
}
