/** Who is on a sim's staff. */
import { find, insert } from '../../store/query.ts';
import type { Role, Row } from '../../store/tables.ts';
import { randomHex } from '../crypto.ts';
import type { Sim } from '../sim.ts';
import type { Staffer } from './audit.ts';

/** Highest first. */
export const ROLES = ['owner', 'admin', 'dm'] as const;

export function atLeast(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) <= ROLES.indexOf(needed);
}

/** Undefined once they have been revoked. */
export function stafferOf(sim: Sim, id: string): (Staffer & Row<'staff'>) | undefined {
  const row = find(sim.sql, 'staff', { id });
  return row?.revokedAt === null ? row : undefined;
}

export function addStaff(sim: Sim, name: string, role: Role, id = `staff-${randomHex(4)}`): Row<'staff'> {
  const row = { id, name, role, avatar: null, session: randomHex(8), createdAt: sim.host.now(), revokedAt: null };
  insert(sim.sql, 'staff', row);
  return row;
}

/** The id on each sim's list of whoever runs the server. */
export const SERVER_OWNER = 'server-owner';
