/** Encounters, and all else that a DM with no character does, from a paired HUD or from the panel. */

import type { Feature } from '../../sim/feature.ts';
import { dmCommands, pointToRule } from './commands.ts';
import { dungeonRoutes } from './routes.ts';
import { noteDeadline, npcTimer } from './waking.ts';

export const dungeon = {
  name: 'Dungeons',
  routes: dungeonRoutes,
  staffCommands: dmCommands,
  onEvent(work, event) {
    if (event.type !== 'played') return;
    noteDeadline(work, event.performed);
    pointToRule(work, event.performed);
  },
  timers: [npcTimer],
} satisfies Feature;
