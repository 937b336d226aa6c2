/** The staff themselves: invitations, roles, signing out, pairing a HUD, and the log of what they did. */
import { z } from 'zod';
import { words } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { randomHex } from '../../sim/crypto.ts';
import { uuid } from '../../sim/people/characters.ts';
import type { Staffer } from '../../sim/requester.ts';
import type { Sim } from '../../sim/sim.ts';
import { audit } from '../../sim/staff/audit.ts';
import { addStaff, changeStaff, ROLES, revokeStaff, SERVER_OWNER, stafferOf } from '../../sim/staff/roles.ts';
import { searchAudit } from '../../sim/staff/search-audit.ts';
import { type ShownAct, showAct } from '../../sim/staff/show-audit.ts';
import {
  goodUntil,
  issueSealed,
  type SealedTicket,
  spendTicket,
  unsealed,
  withdrawTickets,
} from '../../sim/staff/tickets.ts';
import { allStaff, auditPage } from '../../store/lists.ts';
import { select } from '../../store/query.ts';
import type { Role, Row } from '../../store/tables.ts';
import type { SimEnv } from '../host.ts';
import { DONE, pageBefore, route, rowsBefore, searchQuery, whole } from '../route.ts';
import { BAD_TOKEN, signToken, TOKEN_SECONDS } from '../tokens.ts';

/** Or they could give themselves a way in that outlasts their place on the real sim's staff. */
const ONLY_A_GUEST = refuse('not-allowed', 'You are a guest in this practice sim, so you cannot add to its staff.');

/** Owners manage everyone, and admins manage DMs. */
function checkRank({ id, role }: Staffer, other: Role): Refusal | undefined {
  if (id === null) return ONLY_A_GUEST;
  return role === 'owner' || other === 'dm'
    ? undefined
    : refuse('not-allowed', 'Only an owner can manage admins and owners.');
}

function managed(sim: Sim, staff: Staffer, id: string): Row<'staff'> | Refusal {
  const member = stafferOf(sim, id);
  if (!member) return refuse('not-found', 'There is nobody on the staff with that id.');
  if (id === SERVER_OWNER) return refuse('not-allowed', "The server's owner is the owner of every sim on it.");
  return checkRank(staff, member.role) ?? member;
}

interface Invited {
  id: string;
  address: string;
  ticket: SealedTicket;
}

function invite({ sim, secret }: SimEnv, address: string, { id }: Row<'staff'>): Invited {
  withdrawTickets(sim, 'invitation', id);
  return { id, address, ticket: issueSealed(sim, secret, 'invitation', id) };
}

async function showInvitation(
  { id, address, ticket }: Invited,
  { sim, secret }: SimEnv,
): Promise<{ id: string; code: string; url: string; expiresAt: number }> {
  const { code, expiresAt } = unsealed(secret, ticket);
  return { id, code, url: `${address}/#/invitation/${sim.about.id}/${code}`, expiresAt };
}

export const teamRoutes = [
  route({
    method: 'GET',
    path: '/staff',
    access: 'admin',
    evenIfMoved: true,
    summary: 'The staff, with those who have been revoked',
    handle: ({ sim }) =>
      whole(
        allStaff.all(sim.sql, {}).map(({ id, name, role, avatar, createdAt, revokedAt, joined }) => {
          const pairedHuds = select(sim.sql, 'keys', { staff: id }).filter((key) => key.revokedAt === null).length;
          const runsServer = id === SERVER_OWNER;
          const invitation = { joined: joined === 1 || runsServer, invitedUntil: goodUntil(sim, 'invitation', id) };
          return { id, name, role, avatar, createdAt, revokedAt, pairedHuds, runsServer, ...invitation };
        }),
      ),
  }),
  route({
    method: 'POST',
    path: '/staff',
    access: 'admin',
    summary: 'Invite someone. The link signs them in once, within a week',
    body: z.strictObject({ name: words(60), role: z.enum(ROLES) }),
    status: 201,
    handle({ sim, env, staff, body, address, log }) {
      const refusal = checkRank(staff, body.role);
      if (refusal) return refusal;
      const member = addStaff(sim, body.name, body.role);
      log('Invited staff', member.id, `${body.name}, as ${body.role}`);
      return invite(env, address, member);
    },
    finish: showInvitation,
  }),
  route({
    method: 'POST',
    path: '/staff/:id/invitation',
    access: 'admin',
    summary: 'A new link for someone who has signed out, or has another browser',
    status: 201,
    handle({ sim, env, staff, params, address, log }) {
      const member = managed(sim, staff, params.id);
      if (isRefusal(member)) return member;
      log('Made a sign-in link', member.id, member.name);
      return invite(env, address, member);
    },
    finish: showInvitation,
  }),
  route({
    method: 'PATCH',
    path: '/staff/:id',
    access: 'admin',
    summary: 'Change a role, or say which avatar is theirs, so that acts on their own fights are flagged',
    body: z.strictObject({ role: z.enum(ROLES).optional(), avatar: uuid.optional() }),
    handle({ sim, staff, params, body, log }) {
      const member = managed(sim, staff, params.id);
      if (isRefusal(member)) return member;
      const refusal = body.role && checkRank(staff, body.role);
      if (refusal) return refusal;
      changeStaff(sim, member.id, { role: body.role ?? member.role, avatar: body.avatar ?? member.avatar });
      log('Changed staff', member.id, `${member.name}: ${JSON.stringify(body)}`);
      return DONE;
    },
  }),
  route({
    method: 'DELETE',
    path: '/staff/:id',
    access: 'admin',
    evenIfMoved: true,
    summary: "Revoke someone's tokens, links and paired HUDs",
    handle({ sim, staff, params, log }) {
      const member = managed(sim, staff, params.id);
      if (isRefusal(member)) return member;
      revokeStaff(sim, member.id);
      log('Revoked staff', member.id, member.name);
      return DONE;
    },
  }),
  route({
    method: 'GET',
    path: '/invitation',
    access: 'invitation',
    summary: 'Whom an invitation is for, without spending it',
    handle({ sim, link }) {
      const member = stafferOf(sim, link.subject);
      return member ? { id: member.id, name: member.name, role: member.role } : BAD_TOKEN;
    },
  }),
  route({
    method: 'POST',
    path: '/sign-in',
    access: 'invitation',
    summary: 'Spend an invitation, and get a token that is good for 30 days',
    handle({ sim, work, link }) {
      const member = stafferOf(sim, spendTicket(sim, 'invitation', link.code) ?? '');
      if (member) changeStaff(sim, member.id, { joined: 1 });
      if (member) audit(work, member, 'Signed in', member.id);
      return member ?? BAD_TOKEN;
    },
    finish: async ({ id, role, session }, { sim, secret }) => ({
      token: await signToken(
        secret,
        { sim: sim.about.id, role, sub: id, session },
        TOKEN_SECONDS.signIn,
        sim.host.now(),
      ),
    }),
  }),
  route({
    method: 'POST',
    path: '/sign-out',
    access: 'dm',
    summary: 'Make every token that your invitations gave you worthless',
    evenIfMoved: true,
    handle({ sim, staff, log }) {
      if (staff.id === null || staff.id === SERVER_OWNER)
        return refuse(
          'not-invited',
          "This token came of no invitation. It works until it expires, or the server's secret is changed.",
        );
      changeStaff(sim, staff.id, { session: randomHex(8) });
      log('Signed out', staff.id);
      return DONE;
    },
  }),
  route({
    method: 'POST',
    path: '/pairing',
    access: 'dm',
    summary: 'A code that gives one HUD your powers, typed there as "/7 pair CODE" within ten minutes',
    status: 201,
    handle({ sim, env, staff, log }) {
      if (staff.id === null) return ONLY_A_GUEST;
      const member = stafferOf(sim, staff.id) ?? addStaff(sim, staff.name, staff.role, staff.id);
      log('Made a pairing code', member.id);
      return issueSealed(sim, env.secret, 'pairing', member.id);
    },
    finish: async (ticket, { secret }) => unsealed(secret, ticket),
  }),
  route({
    method: 'GET',
    path: '/audit',
    access: 'admin',
    summary: 'What staff have done. `flagged` marks an act on a scene or sheet of their own',
    query: searchQuery,
    handle({ sim, query, work }) {
      const show = (row: Row<'audit'>): ShownAct => showAct(work, row);
      if (query.q === '') return pageBefore(query, (page) => auditPage.all(sim.sql, page), show);
      const { rows, stoppedAt } = searchAudit(work, query.q, rowsBefore(query));
      const { items, next } = pageBefore(query, () => rows, show);
      return { items, next: next ?? stoppedAt?.toString() ?? null };
    },
  }),
] as const;
