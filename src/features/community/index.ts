/** Awards, events, announcements, the greeting, approving characters, and a person's history. */

import { z } from 'zod';
import { words } from '../../shared/input.ts';
import type { Feature } from '../../sim/feature.ts';
import { nextAnnouncement, settleAnnouncements, skipPastAnnouncements } from './announcements.ts';
import { type Approval, approvalOf, approvalsWaiting, askAgain, askApproval, holdsBack } from './approval.ts';
import { awardCommand } from './award-command.ts';
import { inEvents, nextEventChange, noteAttendee, settleEvents } from './event-nights.ts';
import { eventRoutes } from './event-routes.ts';
import { greet } from './greeting.ts';
import { moderationRoutes } from './moderation-routes.ts';
import { communityRoutes } from './routes.ts';
import type { CommunityTables } from './tables.ts';

declare module '../../store/tables.ts' {
  interface Tables extends CommunityTables {}
}

declare module '../../sim/settings.ts' {
  interface Settings {
    approveCharacters: boolean;
    greeting: string;
  }
}

declare module '../../sim/feature.ts' {
  interface SimEvents {
    /** A new character waits for staff. `text` mentions it. */
    approval: { text: string };
    announcement: { text: string };
  }
  interface QueueKinds {
    approval: true;
  }
}

declare module '../../sim/people/characters.ts' {
  interface ShownCharacter {
    approval: Approval;
  }
}

export const community = {
  name: 'Community',
  routes: [...communityRoutes, ...eventRoutes, ...moderationRoutes],
  settings: {
    approveCharacters: z
      .boolean()
      .default(false)
      .describe("A player's new character cannot play until staff approve it"),
    greeting: words(800, 0).default('').describe('Told to each player once, and again when it changes'),
  },
  commands: [askAgain],
  staffCommands: [awardCommand],
  onEvent(work, event) {
    // What staff approved was the sheet as it was. One that they have not approved is still before them.
    if (event.type === 'character-made' && (!event.anew || approvalOf(work.sim, event.character) === 'approved'))
      askApproval(work, event.character);
  },
  onHudRequest(work, wearer) {
    greet(work, wearer);
    noteAttendee(work, wearer);
  },
  timers: [
    { next: nextAnnouncement, settle: settleAnnouncements },
    { next: nextEventChange, settle: settleEvents },
  ],
  holdsBack,
  hasApproved: (sim, id) => sim.settings.approveCharacters && approvalOf(sim, id) === 'approved',
  showCharacter: (sim, id) => ({ approval: approvalOf(sim, id) }),
  queue: approvalsWaiting,
  usesOf: inEvents,
  restored: skipPastAnnouncements,
} satisfies Feature;
