/** A restored sim is its file, and what was withdrawn after that file was made. */

import { findKey, insertKey } from '../../store/keys.ts';
import { find, textsIn } from '../../store/query.ts';
import type { Role } from '../../store/tables.ts';
import { type Decision, keepDecision } from '../decisions.ts';
import { revokeKey } from '../devices/keys.ts';
import { ERASURE, erasureIn, hashOfName } from '../people/erasures.ts';
import { findPlayer } from '../people/players.ts';
import { changePerson, personOf } from '../people/presence.ts';
import { banEnd, recordBan } from '../people/remarks.ts';
import type { Sim } from '../sim.ts';
import { clearAfterBan } from '../staff/bans.ts';
import { erasePerson } from '../staff/erase.ts';
import { atLeast, changeStaff, revokeStaff, stafferOf } from '../staff/roles.ts';
import { isStaffTicket, withdrawPageLinks, withdrawTickets } from '../staff/tickets.ts';
import type { Work } from '../work.ts';
import type { Ban, Standing } from './standing.ts';

/** What a backup would have undone, and did not. */
export interface Upheld {
  staff: string[];
  keys: number;
  bans: number;
  erased: number;
}

/** Those made after the file, and so not in it. */
export const decidedSince = (sim: Sim, { decisions }: Standing, exportedAt: number): Decision[] =>
  decisions.filter(
    ({ kind, subject, at }) => at >= exportedAt && find(sim.sql, 'decisions', { kind, subject })?.at !== at,
  );

function upholdEnrollKeys(sim: Sim, { enrollKeys, currentEnrollKey }: Standing, exportedAt: number): void {
  for (const key of enrollKeys.filter(({ id, createdAt }) => createdAt >= exportedAt && !findKey(sim.sql, id))) {
    insertKey(sim.sql, key);
    if (key.id === currentEnrollKey) sim.setMeta('enrollKey', key.id);
  }
}

function upholdAccess(sim: Sim, decisions: Decision[]): Pick<Upheld, 'staff' | 'keys'> {
  const upheld = { staff: [] as string[], keys: 0 };
  for (const { kind, subject, detail } of decisions) {
    const member = stafferOf(sim, subject);
    if (isStaffTicket(kind)) withdrawTickets(sim, kind, subject);
    else if (kind === 'key-revoked' && findKey(sim.sql, subject)?.revokedAt === null) {
      revokeKey(sim, subject);
      upheld.keys++;
    } else if (member && kind === 'staff-revoked') {
      revokeStaff(sim, subject);
      upheld.staff.push(member.name);
    } else if (member && kind === 'session') changeStaff(sim, subject, { session: detail });
    else if (member && kind === 'role' && atLeast(member.role, detail as Role))
      changeStaff(sim, subject, { role: detail as Role });
  }
  return upheld;
}

function upholdErasures(work: Work, decisions: Decision[]): number {
  const { sim } = work;
  const erased = new Set(decisions.flatMap((one) => (one.kind === ERASURE ? erasureIn(one).hashes : [])));
  if (erased.size === 0) return 0;
  const names = [...textsIn(sim.sql, 'people', 'avatar'), ...textsIn(sim.sql, 'characters', 'username')];
  let count = 0;
  for (const name of names.filter((one) => erased.has(hashOfName(sim, one)))) {
    const person = findPlayer(work, name);
    if (!person) continue;
    // They may be in a fight in the backup. A moment's ban takes them out of it.
    const { banned } = person;
    changePerson(sim, person, { banned: 'Erased' });
    clearAfterBan(work, person.avatar);
    erasePerson(work, { ...person, banned });
    count++;
  }
  return count;
}

/** Each with its latest reason and end, and the date that it had. */
function upholdBans(work: Work, bans: Ban[]): number {
  const { sim, now } = work;
  let inForce = 0;
  for (const { avatar, reason, until, at } of bans) {
    if (reason === null || (personOf(sim, avatar).banned === reason && banEnd(sim, avatar) === until)) continue;
    changePerson(sim, personOf(sim, avatar), { banned: reason });
    const then = at + (sim.meta('clockOffset') ?? 0);
    recordBan({ sim, now: then }, avatar, { kind: 'ban', text: reason, by: 'A restore', until });
    withdrawPageLinks(sim, avatar);
    if (until !== null && until <= now) continue;
    clearAfterBan(work, avatar);
    inForce++;
  }
  return inForce;
}

/** `decisions` are those of `decidedSince`. */
export function uphold(work: Work, standing: Standing, decisions: Decision[], exportedAt: number): Upheld {
  const { sim } = work;
  upholdEnrollKeys(sim, standing, exportedAt);
  const access = upholdAccess(sim, decisions);
  const erased = upholdErasures(work, decisions);
  const bans = upholdBans(
    work,
    standing.bans.filter(({ at }) => at >= exportedAt),
  );
  // Last, so that each keeps the date that it had, by which the next restore judges it.
  for (const decision of decisions) keepDecision(sim, decision);
  return { ...access, bans, erased };
}
