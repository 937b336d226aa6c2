import { eventRoutes } from '../features/community/event-routes.ts';
import { moderationRoutes } from '../features/community/moderation-routes.ts';
import { communityRoutes } from '../features/community/routes.ts';
import { discordRoutes } from '../features/discord/routes.ts';
import { holdingRoutes } from '../features/economy/routes.ts';
import { practiceRoutes } from '../features/practice/routes.ts';
import { practiceTableRoutes } from '../features/practice/table-routes.ts';
import { rosterRoutes } from '../features/roster/routes.ts';
import type { Route } from '../http/route.ts';
import { addressRoutes } from '../http/staff/address.ts';
import { catalogRoutes } from '../http/staff/catalogs.ts';
import { characterRoutes } from '../http/staff/characters.ts';
import { erasingRoutes } from '../http/staff/erasing.ts';
import { keyRoutes } from '../http/staff/keys.ts';
import { kitRoutes } from '../http/staff/kit.ts';
import { ledgerRoutes } from '../http/staff/ledger.ts';
import { linkRoutes } from '../http/staff/links.ts';
import { mapRoutes } from '../http/staff/map.ts';
import { movingRoutes } from '../http/staff/moving.ts';
import { newCharacterRoutes } from '../http/staff/new-character.ts';
import { npcRoutes } from '../http/staff/npcs.ts';
import { packRoutes } from '../http/staff/packs.ts';
import { peopleRoutes } from '../http/staff/people.ts';
import { playerPageRoutes } from '../http/staff/player-page.ts';
import { queueRoutes } from '../http/staff/queue.ts';
import { referenceRoutes } from '../http/staff/references.ts';
import { sceneRoutes } from '../http/staff/scenes.ts';
import { simRoutes } from '../http/staff/sim.ts';
import { teamRoutes } from '../http/staff/team.ts';
import { titleRoutes } from '../http/staff/titles.ts';

/** In the order of the reference. Where two paths match, the first is taken. */
const GROUPS = {
  Sim: simRoutes,
  Roster: rosterRoutes,
  Characters: characterRoutes,
  Titles: titleRoutes,
  Ledger: [...ledgerRoutes, ...holdingRoutes],
  People: peopleRoutes,
  Erasing: erasingRoutes,
  'Fights and tables': [...sceneRoutes, ...npcRoutes],
  Queue: queueRoutes,
  World: [...mapRoutes, ...catalogRoutes],
  Packs: packRoutes,
  References: referenceRoutes,
  Community: communityRoutes,
  Events: eventRoutes,
  Moderation: moderationRoutes,
  Discord: discordRoutes,
  Staff: teamRoutes,
  Scripts: kitRoutes,
  Keys: keyRoutes,
  Address: addressRoutes,
  Moving: movingRoutes,
  Practice: [...practiceRoutes, ...practiceTableRoutes],
  Links: [...linkRoutes, ...playerPageRoutes, ...newCharacterRoutes],
};

/** Each route with its own types, for a typed client. */
export type StaffRoute = (typeof GROUPS)[keyof typeof GROUPS][number];

export const STAFF_ROUTES: (Route & { group: string })[] = Object.entries(GROUPS).flatMap(([group, routes]) =>
  routes.map((route) => ({ ...(route as Route), group })),
);
