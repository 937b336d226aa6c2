/** Who may use a staff route. */

import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { sceneOfProof } from '../sim/play/proof.ts';
import type { Staffer } from '../sim/requester.ts';
import type { Sim } from '../sim/sim.ts';
import { atLeast, ROLES, SERVER_OWNER, stafferOf } from '../sim/staff/roles.ts';
import { readTicket } from '../sim/staff/tickets.ts';
import type { Role } from '../store/tables.ts';
import type { SimEnv } from './host.ts';
import type { Access, Route, RouteCall } from './route.ts';
import { BAD_TOKEN, claimsOf, EVERY_SIM } from './tokens.ts';

export const isRole = (access: Access): access is Role => (ROLES as readonly string[]).includes(access);

/** Whoever follows a link is nobody to the audit log, and has no role's powers. */
const GUEST: Staffer = { id: null, name: 'A link', role: 'dm', avatar: null };

export type Admitted = Pick<RouteCall, 'staff' | 'link'>;

export async function admit(
  { sim, secret }: SimEnv,
  token: string,
  { access, isPublished }: Pick<Route, 'access' | 'isPublished'>,
): Promise<Admitted | Refusal> {
  if (access === 'published')
    return isPublished?.(sim, token) ? { staff: GUEST, link: { code: token, subject: token } } : BAD_TOKEN;
  if (!isRole(access)) {
    const subject = access === 'proof' ? sceneOfProof(sim, token) : readTicket(sim, access, token);
    return subject === undefined ? BAD_TOKEN : { staff: GUEST, link: { code: token, subject } };
  }
  const claims = await claimsOf(secret, token, sim.host.now());
  if (isRefusal(claims)) return claims;
  if (claims.sim !== EVERY_SIM && claims.sim !== sim.about.id)
    return refuse('wrong-sim', 'That token is for another sim.');
  const member = claims.sub === undefined ? undefined : stafferOf(sim, claims.sub);
  if (claims.sub !== undefined && (!member || member.session !== claims.session)) return BAD_TOKEN;
  // The server's owner has a row only once they have paired a HUD.
  const listed = claims.sim === EVERY_SIM ? stafferOf(sim, SERVER_OWNER) : undefined;
  const staff = member ?? {
    id: claims.sim === EVERY_SIM ? SERVER_OWNER : null,
    name: claims.name ?? 'Staff',
    role: claims.role,
    avatar: listed?.avatar ?? null,
    guest: claims.guest && (claims.guest.sub ?? SERVER_OWNER),
  };
  if (!atLeast(staff.role, access))
    return refuse('not-allowed', `That takes the role of ${access}, and yours is ${staff.role}.`);
  return { staff, link: { code: '', subject: '' } };
}

export const givesNothing = (movedTo: string): Refusal =>
  refuse('moved', `This sim has moved to ${movedTo}, so this copy gives out nothing. Sign in there.`);

/** What the copy that a move leaves behind still allows. Nobody who is revoked on the new server is revoked here. */
export function checkNotMoved(sim: Sim, route: Route, staff: Staffer): Refusal | undefined {
  const movedTo = sim.meta('movedTo');
  // A fight's proof is public, and its link names this server.
  if (!movedTo || route.evenIfMoved || route.access === 'proof') return undefined;
  if (route.method !== 'GET')
    return refuse('moved', `This sim has moved to ${movedTo}, so this copy takes no changes.`);
  // The server's owner has the file itself. Scripts from here would be of no use even to them.
  if (sim.meta('moveHeld') || (staff.id === SERVER_OWNER && !route.path.startsWith('/scripts'))) return undefined;
  return givesNothing(movedTo);
}
