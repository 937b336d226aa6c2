/** Who is shut out of a sim. A server keeps this beside the sim, so that an earlier backup lets none of them back in. */
import type { AvatarId, KeyId } from '../../shared/ids.ts';
import { findKey, insertKey, updateKey } from '../../store/keys.ts';
import { lastLine } from '../../store/lines.ts';
import { query, select } from '../../store/query.ts';
import type { Row } from '../../store/tables.ts';
import type { Key } from '../devices/keys.ts';
import { changePerson, personOf } from '../people/presence.ts';
import type { Sim } from '../sim.ts';
import { atLeast, changeStaff, revokeStaff, stafferOf } from '../staff/roles.ts';
import { withdrawPageLinks, withdrawTickets } from '../staff/tickets.ts';

export interface Standing {
  /** When this was noted, or when the sim stopped taking changes here if it had moved away. */
  at: number;
  publicUrl: string | null;
  lastLine: number;
  /** All of them, since the HUDs now in the giver may hold one that is newer than the backup. */
  enrollKeys: Key[];
  currentEnrollKey: KeyId | undefined;
  revokedKeys: KeyId[];
  staff: Pick<Row<'staff'>, 'id' | 'role' | 'session' | 'revokedAt'>[];
  /** The hashes of those not yet used. */
  invitations: string[];
  bans: { avatar: AvatarId; banned: string | null }[];
}

/** What a backup would have undone, and did not. */
export interface Upheld {
  staff: string[];
  keys: number;
  bans: number;
}

const revokedKeys = query((db) => db.selectFrom('keys').select('id').where('revokedAt', 'is not', null));
const everyMember = query((db) => db.selectFrom('staff').select(['id', 'role', 'session', 'revokedAt']));
const bans = query((db) => db.selectFrom('people').select(['avatar', 'banned']).where('banned', 'is not', null));

export function standingOf(sim: Sim): Standing {
  return {
    at: sim.meta('movedTo') ? (sim.meta('movedAt') ?? 0) : sim.host.now(),
    publicUrl: sim.settings.publicUrl,
    lastLine: lastLine(sim.sql),
    enrollKeys: select(sim.sql, 'keys', { kind: 'enroll' }),
    currentEnrollKey: sim.meta('enrollKey'),
    revokedKeys: revokedKeys.all(sim.sql, {}).map(({ id }) => id),
    staff: everyMember.all(sim.sql, {}),
    invitations: select(sim.sql, 'tickets', { kind: 'invitation' }).map(({ hash }) => hash),
    bans: bans.all(sim.sql, {}),
  };
}

/** Another sim may have had the same id, but never the same keys. */
export const isStandingOf = (sim: Sim, { enrollKeys }: Standing): boolean =>
  enrollKeys.some(({ id }) => findKey(sim.sql, id));

function upholdRevocations(sim: Sim, standing: Standing): Omit<Upheld, 'bans'> {
  const keys = standing.revokedKeys.filter((id) => findKey(sim.sql, id)?.revokedAt === null);
  for (const id of keys) updateKey(sim.sql, id, { revokedAt: sim.host.now() });
  const staff = standing.staff.flatMap(({ id, revokedAt }) => (revokedAt === null ? [] : (stafferOf(sim, id) ?? [])));
  for (const { id } of staff) revokeStaff(sim, id);
  return { staff: staff.map(({ name }) => name), keys: keys.length };
}

/** Lower roles, signings out and used invitations. */
function upholdStaff(sim: Sim, standing: Standing): void {
  for (const { id, role, session } of standing.staff) {
    const member = stafferOf(sim, id);
    if (member) changeStaff(sim, id, { session, role: atLeast(role, member.role) ? member.role : role });
  }
  for (const { hash, subject } of select(sim.sql, 'tickets', { kind: 'invitation' }))
    if (!standing.invitations.includes(hash)) withdrawTickets(sim, 'invitation', subject);
}

function upholdBans(sim: Sim, standing: Standing): number {
  const undone = standing.bans.filter(({ avatar }) => personOf(sim, avatar).banned === null);
  for (const { avatar, banned } of undone) {
    changePerson(sim, personOf(sim, avatar), { banned });
    withdrawPageLinks(sim, avatar);
  }
  return undone.length;
}

/** A revocation is for good. The rest may have been changed since, in a file that is newer than what was noted. */
export function uphold(sim: Sim, standing: Standing, exportedAt: number): Upheld {
  const revoked = upholdRevocations(sim, standing);
  if (exportedAt > standing.at) return { ...revoked, bans: 0 };
  for (const key of standing.enrollKeys) if (!findKey(sim.sql, key.id)) insertKey(sim.sql, key);
  if (standing.currentEnrollKey) sim.setMeta('enrollKey', standing.currentEnrollKey);
  upholdStaff(sim, standing);
  return { ...revoked, bans: upholdBans(sim, standing) };
}
