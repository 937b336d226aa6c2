/** The part of a player's page that is live. Their history is a read apart, since this one is made after every write. */

import { playerView } from '../../sim/commands/player-view.ts';
import { checkBan } from '../../sim/devices/arrival.ts';
import { prolongTicket } from '../../sim/staff/tickets.ts';
import { route } from '../route.ts';

export const playerPageRoutes = [
  route({
    method: 'GET',
    path: '/player-page/now',
    access: 'player-page',
    summary:
      "A player's fight, what they are being asked, and their moves with the odds. In a fight, reading it keeps the link good",
    handle({ sim, work, link, address }) {
      const banned = checkBan(work.person(link.subject)?.banned ?? null);
      if (banned) return banned;
      const view = playerView(work, link.subject, address);
      if (view.fight) prolongTicket(sim, 'player-page', link.code);
      return { now: work.now, ...view };
    },
  }),
] as const;
