/** What players do with coins and items outside a fight, and the alarm that guards a place. */

import type { Feature } from '../../sim/feature.ts';
import { raiseAlarm } from './alarms.ts';
import { inPurses } from './held-uses.ts';
import { drop, lookInPurse } from './purse.ts';
import { holdingRoutes } from './routes.ts';
import { SHOP_COMMANDS, shopProp } from './shops.ts';
import { STRONGBOX_COMMANDS } from './strongboxes.ts';

export const economy = {
  name: 'Coins and items',
  routes: holdingRoutes,
  commands: [lookInPurse, drop, ...SHOP_COMMANDS, ...STRONGBOX_COMMANDS],
  props: [shopProp],
  onEvent(work, event) {
    if (event.type === 'played') raiseAlarm(work, event.performed);
  },
  usesOf: inPurses,
} satisfies Feature;
