/** Posts to a sim's Discord channels: calls for staff, deaths, finished fights and announcements. */

import type { Generated } from 'kysely';
import type { Feature } from '../../sim/feature.ts';
import { postNotices } from './notices.ts';
import { nextPosts } from './outbox.ts';
import { discordStanding, restoreDiscord } from './restoring.ts';
import { discordRoutes } from './routes.ts';
import { sendOutbox } from './sending.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    hooks: {
      id: string;
      /** Null where it is known by its id. */
      name: string | null;
      url: string;
      /** JSON. */
      topics: string;
      public: 0 | 1;
      /** The server's address when it was saved. */
      address: string;
      off: 0 | 1;
      failure: string | null;
      sentAt: number | null;
    };
    outbox: {
      n: Generated<number>;
      hook: string;
      text: string;
      link: string | null;
      at: number;
      dueAt: number;
      tries: number;
    };
  }
}

export const discord = {
  name: 'Discord',
  routes: discordRoutes,
  onEvent: postNotices,
  sending: { next: (sim) => Math.min(...nextPosts(sim.sql).map(({ dueAt }) => dueAt)), send: sendOutbox },
  standing: discordStanding,
  restored: restoreDiscord,
} satisfies Feature;
