/** What the copy that a move leaves behind still allows. Nobody who is revoked on the new server is revoked here. */
import { type Refusal, refuse } from '../shared/refusal.ts';
import type { Staffer } from '../sim/requester.ts';
import type { Sim } from '../sim/sim.ts';
import { SERVER_OWNER } from '../sim/staff/roles.ts';
import type { Route } from './route.ts';

export const givesNothing = (movedTo: string): Refusal =>
  refuse('moved', `This sim has moved to ${movedTo}, so this copy gives out nothing. Sign in there.`);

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
