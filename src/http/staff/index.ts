import type { Route } from '../route.ts';
import { addressRoutes } from './address.ts';
import { catalogRoutes } from './catalogs.ts';
import { characterRoutes } from './characters.ts';
import { communityRoutes } from './community.ts';
import { discordRoutes } from './discord.ts';
import { erasingRoutes } from './erasing.ts';
import { eventRoutes } from './event-nights.ts';
import { holdingRoutes } from './holdings.ts';
import { keyRoutes } from './keys.ts';
import { kitRoutes } from './kit.ts';
import { ledgerRoutes } from './ledger.ts';
import { linkRoutes } from './links.ts';
import { mapRoutes } from './map.ts';
import { moderationRoutes } from './moderation.ts';
import { movingRoutes } from './moving.ts';
import { newCharacterRoutes } from './new-character.ts';
import { npcRoutes } from './npcs.ts';
import { packRoutes } from './packs.ts';
import { peopleRoutes } from './people.ts';
import { playerPageRoutes } from './player-page.ts';
import { practiceRoutes } from './practice.ts';
import { practiceTableRoutes } from './practice-table.ts';
import { queueRoutes } from './queue.ts';
import { referenceRoutes } from './references.ts';
import { rosterRoutes } from './roster.ts';
import { sceneRoutes } from './scenes.ts';
import { simRoutes } from './sim.ts';
import { teamRoutes } from './team.ts';
import { titleRoutes } from './titles.ts';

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
