import type { AvatarId } from '../../shared/ids.ts';
import { releaseNpcs } from '../../store/characters.ts';
import { unpairKeys } from '../../store/keys.ts';
import { select } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import type { Role, Row } from '../../store/tables.ts';
import { randomHex } from '../crypto.ts';
import { noteDecision } from '../decisions.ts';
import type { Staffer } from '../requester.ts';
import type { Sim } from '../sim.ts';
import { withdrawPracticeLinks } from './tickets.ts';

const staff = ownTable('staff');
const findMember = staff.rowsBy('id');

/** Highest first. */
export const ROLES = ['owner', 'admin', 'dm'] as const;

export function atLeast(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) <= ROLES.indexOf(needed);
}

/** Undefined once they have been revoked. */
export function stafferOf(sim: Sim, id: string): (Staffer & Row<'staff'>) | undefined {
  const row = findMember(sim.sql, id);
  return row?.revokedAt === null ? row : undefined;
}

export function addStaff(sim: Sim, name: string, role: Role, id = `staff-${randomHex(4)}`): Row<'staff'> {
  const row = {
    id,
    name,
    role,
    avatar: null,
    session: randomHex(8),
    joined: 0 as const,
    createdAt: sim.host.now(),
    revokedAt: null,
  };
  staff.insert(sim.sql, row);
  return row;
}

/** The id on each sim's list of whoever runs the server. */
export const SERVER_OWNER = 'server-owner';

export function changeStaff(
  sim: Sim,
  id: string,
  changes: Partial<Pick<Row<'staff'>, 'role' | 'avatar' | 'session' | 'joined'>>,
): void {
  const { role, session } = changes;
  if (role && role !== findMember(sim.sql, id)?.role) noteDecision(sim, 'role', id, role);
  if (session) noteDecision(sim, 'session', id, session);
  staff.update(sim.sql, { id }, changes);
}

/** Their tokens and links stop working, and their paired HUDs become ordinary ones. */
export function revokeStaff(sim: Sim, id: string): void {
  staff.update(sim.sql, { id }, { revokedAt: sim.host.now() });
  noteDecision(sim, 'staff-revoked', id);
  withdrawPracticeLinks(sim, id);
  for (const key of select(sim.sql, 'keys', { staff: id })) releaseNpcs(sim.sql, key.id);
  unpairKeys(sim.sql, id);
}

export const forgetStaffAvatar = (sim: Sim, avatar: AvatarId): void =>
  staff.update(sim.sql, { avatar }, { avatar: null });
