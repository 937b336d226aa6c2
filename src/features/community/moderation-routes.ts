/** Keeping order: approving characters, and a person's notes, warnings, bans and history. */

import { z } from 'zod';
import type { RouteCall } from '../../http/route.ts';
import { DONE, numberIn, route, whole } from '../../http/route.ts';
import { moment, words } from '../../shared/input.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { liftErasedBan } from '../../sim/people/erasures.ts';
import { findPlayer, NO_SUCH_PLAYER } from '../../sim/people/players.ts';
import { changePerson, personOf, usernameOf } from '../../sim/people/presence.ts';
import { addRemark, banLeft, recordBan, removeRemark } from '../../sim/people/remarks.ts';
import { clearAfterBan } from '../../sim/staff/bans.ts';
import { atLeast } from '../../sim/staff/roles.ts';
import type { Person } from '../../sim/work.ts';
import { find } from '../../store/query.ts';
import { decideApproval } from './approval.ts';
import { historyOf } from './history.ts';

type PersonCall = Pick<RouteCall<'/:avatar'>, 'work' | 'params'>;

/** One who awaits a HUD gets a row of their own here, to which what is said of them can belong. */
function personIn({ work, params }: PersonCall): Person | Refusal {
  const person = findPlayer(work, params.avatar);
  return person ? personOf(work.sim, person.avatar) : NO_SUCH_PLAYER;
}

function remarkRoute<const Kind extends 'note' | 'warning'>(kind: Kind, summary: string) {
  return route({
    method: 'POST',
    path: `/people/:avatar/${kind}s`,
    access: 'dm',
    summary,
    body: z.strictObject({ text: words(800) }),
    status: 201,
    handle({ work, params, staff, body, log }) {
      const person = personIn({ work, params: params as PersonCall['params'] });
      if (isRefusal(person)) return person;
      const refusal = addRemark(work, person.avatar, kind, body.text, staff.name);
      if (!refusal) log(kind === 'note' ? 'Wrote a note' : 'Gave a warning', person.avatar);
      return refusal ?? DONE;
    },
  });
}

export const moderationRoutes = [
  route({
    method: 'POST',
    path: '/characters/:id/approval',
    access: 'dm',
    summary: 'Approve a new character, or send it back. Its player gets the `remark`',
    body: z.strictObject({ approved: z.boolean(), remark: words(300, 0).default('') }),
    handle({ work, params, body, log }) {
      if (!work.undeleted(params.id)) return refuse('not-found', 'There is no such character.');
      const refusal = decideApproval(work, params.id, body.approved, body.remark);
      if (!refusal) log(body.approved ? 'Approved a character' : 'Sent a character back', params.id, body.remark);
      return refusal ?? DONE;
    },
  }),
  route({
    method: 'GET',
    path: '/people/:avatar/history',
    access: 'dm',
    summary:
      "A person's notes, warnings, bans, characters, calls and latest scenes, and for admins what staff did to their sheets",
    handle({ work, params, staff }) {
      const person = findPlayer(work, params.avatar);
      return person ? whole(historyOf(work, person, atLeast(staff.role, 'admin'))) : NO_SUCH_PLAYER;
    },
  }),
  remarkRoute('note', 'Write a note on a person, which only staff read'),
  remarkRoute('warning', 'Warn a person. Their HUD tells them, now or when they next wear it'),
  route({
    method: 'DELETE',
    path: '/remarks/:id',
    access: 'admin',
    summary: 'Delete a note or a warning',
    handle({ sim, params, log }) {
      const remark = find(sim.sql, 'remarks', { n: numberIn(params.id) });
      if (remark?.kind !== 'note' && remark?.kind !== 'warning')
        return refuse('not-found', 'There is no such note or warning.');
      removeRemark(sim, remark.n);
      log(`Deleted a ${remark.kind}`, remark.avatar);
      return DONE;
    },
  }),
  route({
    method: 'PUT',
    path: '/people/:avatar/ban',
    access: 'admin',
    summary: "Refuse all of an avatar's requests, and tell them why. With `until`, the ban ends by itself",
    body: z.object({ reason, until: moment.nullable().default(null) }),
    handle({ sim, work, params, staff, body: { reason, until }, log }) {
      const person = personIn({ work, params });
      if (isRefusal(person)) return person;
      if (until !== null && until <= work.now) return invalid('until', 'is in the past');
      const left = until === null ? undefined : (until - work.now) / 1000;
      if (person.banned === reason && banLeft(work, person.avatar) === left) return DONE;
      changePerson(sim, person, { banned: reason });
      recordBan(work, person.avatar, { kind: 'ban', text: reason, by: staff.name, until });
      clearAfterBan(work, person.avatar);
      log('Banned', person.avatar, reason);
      return DONE;
    },
  }),
  route({
    method: 'DELETE',
    path: '/people/:avatar/ban',
    access: 'admin',
    summary: 'Lift a ban, also from someone who has been erased',
    handle({ sim, work, params, staff, log }) {
      const wasErased = liftErasedBan(sim, usernameOf(params.avatar) ?? '');
      if (wasErased) log("Lifted an erased person's ban", '');
      const person = personIn({ work, params });
      if (isRefusal(person)) return wasErased ? DONE : person;
      if (person.banned === null) return DONE;
      changePerson(sim, person, { banned: null });
      recordBan(work, person.avatar, { kind: 'ban-lifted', text: '', by: staff.name, until: null });
      log('Lifted a ban', person.avatar);
      return DONE;
    },
  }),
] as const;
