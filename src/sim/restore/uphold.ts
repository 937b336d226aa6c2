/** Brings a restored sim up to its last standing, so that it lets nobody back in and says nothing twice. */

import { skipAnnouncementsTo } from '../../features/community/announcements.ts';
import { type Hook, hooksOf, replaceHooks } from '../../features/discord/hooks.ts';
import { dropPost, waitingPosts } from '../../features/discord/outbox.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { findKey, insertKey, updateKey } from '../../store/keys.ts';
import { parseLine } from '../../store/parse-line.ts';
import { find, select } from '../../store/query.ts';
import { changePerson, personOf } from '../people/presence.ts';
import { banEnd, recordBan } from '../people/remarks.ts';
import type { Sim } from '../sim.ts';
import { clearAfterBan } from '../staff/bans.ts';
import { ERASED_NAME } from '../staff/erase.ts';
import { atLeast, changeStaff, revokeStaff, stafferOf } from '../staff/roles.ts';
import { withdrawPageLinks, withdrawTickets } from '../staff/tickets.ts';
import type { Work } from '../work.ts';
import { bansIn, STAFF_TICKETS, type Standing } from './standing.ts';

/** What a backup would have undone, and did not. */
export interface Upheld {
  staff: string[];
  keys: number;
  bans: number;
}

/** What a backup brings back, for staff to decide on again. */
export interface Returned {
  liftedBans: number;
  erased: CharacterId[];
}

function upholdRevocations(sim: Sim, { revoked }: Standing): Omit<Upheld, 'bans'> {
  const keys = revoked.keys.filter((id) => findKey(sim.sql, id)?.revokedAt === null);
  for (const id of keys) updateKey(sim.sql, id, { revokedAt: sim.host.now() });
  const staff = revoked.staff.flatMap((id) => stafferOf(sim, id) ?? []);
  for (const { id } of staff) revokeStaff(sim, id);
  const later = {
    staff: revoked.staff.filter((id) => !find(sim.sql, 'staff', { id })),
    keys: revoked.keys.filter((id) => !findKey(sim.sql, id)),
  };
  if (later.staff.length + later.keys.length > 0) sim.setMeta('revokedLater', later);
  return { staff: staff.map(({ name }) => name), keys: keys.length };
}

/** Lower roles and signings out. */
function upholdStaff(sim: Sim, standing: Standing): void {
  for (const { id, role, session } of standing.staff) {
    const member = stafferOf(sim, id);
    if (member) changeStaff(sim, id, { session, role: atLeast(role, member.role) ? member.role : role });
  }
}

/** One that has merely run out says nothing of the others for its subject. */
function upholdTickets(sim: Sim, { tickets }: Standing): void {
  for (const kind of STAFF_TICKETS)
    for (const { hash, subject, expiresAt } of select(sim.sql, 'tickets', { kind }))
      if (expiresAt > sim.host.now() && !tickets.includes(hash)) withdrawTickets(sim, kind, subject);
}

/** Each with its latest reason and end. */
function upholdBans(work: Work, { bans }: Standing): number {
  const { sim, now } = work;
  const undone = bans.filter(
    ({ avatar, reason, until }) => personOf(sim, avatar).banned !== reason || banEnd(sim, avatar) !== until,
  );
  for (const { avatar, reason, until } of undone) {
    changePerson(sim, personOf(sim, avatar), { banned: reason });
    recordBan(work, avatar, { kind: 'ban', text: reason, by: 'A restore', until });
    withdrawPageLinks(sim, avatar);
  }
  const inForce = undone.filter(({ until }) => until === null || until > now);
  for (const { avatar } of inForce) clearAfterBan(work, avatar);
  return inForce.length;
}

/** A channel that was removed may have leaked, and what was said or posted has been heard. */
function upholdOutgoing(sim: Sim, { hooks, posts, at }: Standing): void {
  // The standing may have been read from a damaged file.
  const asBackedUp = ({ id }: Hook): Hook[] => hooksOf(sim.sql).filter((hook) => hook.id === id);
  replaceHooks(
    sim,
    hooks.flatMap((hook) => (parseLine(hook.topics) ? hook : asBackedUp(hook))),
  );
  for (const post of waitingPosts(sim))
    if (!posts.some(({ n, at }) => n === post.n && at === post.at)) dropPost(sim, post);
  skipAnnouncementsTo(sim, at + (sim.meta('clockOffset') ?? 0));
}

/** A revocation is for good. The rest may have been changed since, in a file that is newer than what was noted. */
export function uphold(work: Work, standing: Standing, exportedAt: number): { upheld: Upheld; returned: Returned } {
  const { sim, now } = work;
  const revoked = upholdRevocations(sim, standing);
  if (exportedAt > standing.at) return { upheld: { ...revoked, bans: 0 }, returned: { liftedBans: 0, erased: [] } };
  for (const key of standing.enrollKeys) if (!findKey(sim.sql, key.id)) insertKey(sim.sql, key);
  if (standing.currentEnrollKey) sim.setMeta('enrollKey', standing.currentEnrollKey);
  upholdStaff(sim, standing);
  upholdTickets(sim, standing);
  upholdOutgoing(sim, standing);
  const stillBanned = new Set(standing.bans.map(({ avatar }) => avatar));
  const lifted = bansIn(sim).filter(({ avatar, until }) => !stillBanned.has(avatar) && (until === null || until > now));
  const erased = standing.erased.filter((id) => (work.character(id)?.name ?? ERASED_NAME) !== ERASED_NAME);
  return { upheld: { ...revoked, bans: upholdBans(work, standing) }, returned: { liftedBans: lifted.length, erased } };
}
