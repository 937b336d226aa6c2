/** The table of a sim's routes. */

import { subjectOf } from '../http/based-on.ts';
import type { Route } from '../http/route.ts';
import type { SERVER_ROUTES } from '../http/server/routes.ts';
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
import { packRoutes } from '../http/staff/packs.ts';
import { peopleRoutes } from '../http/staff/people.ts';
import { newCharacterRoutes, playerPageRoutes } from '../http/staff/player-page.ts';
import { queueRoutes } from '../http/staff/queue.ts';
import { referenceRoutes } from '../http/staff/references.ts';
import { sceneRoutes } from '../http/staff/scenes.ts';
import { simRoutes } from '../http/staff/sim.ts';
import { teamRoutes } from '../http/staff/team.ts';
import type { Refusal } from '../shared/refusal.ts';
import { FEATURES } from './built-in.ts';

/** In the order of the reference, where those of the features follow. */
const GROUPS = {
  Sim: simRoutes,
  Characters: characterRoutes,
  Ledger: ledgerRoutes,
  People: peopleRoutes,
  Erasing: erasingRoutes,
  'Fights and tables': sceneRoutes,
  Queue: queueRoutes,
  World: [...mapRoutes, ...catalogRoutes],
  Packs: packRoutes,
  References: referenceRoutes,
  Staff: teamRoutes,
  Scripts: kitRoutes,
  Keys: keyRoutes,
  Address: addressRoutes,
  Moving: movingRoutes,
  Links: [...linkRoutes, ...playerPageRoutes, ...newCharacterRoutes],
};

/** Each route with its own types, for a typed client. */
export type StaffRoute = (typeof GROUPS)[keyof typeof GROUPS][number] | (typeof FEATURES)[number]['routes'][number];

const table = [...Object.entries(GROUPS), ...FEATURES.map(({ name, routes }) => [name, routes] as const)].flatMap(
  ([group, routes]) => routes.map((route) => ({ ...(route as Route), group })),
);

export const STAFF_ROUTES = table.map((route) => ({ ...route, subject: subjectOf(route, table) }));

type Answer<Handler> = Handler extends (...call: never) => infer Result ? Exclude<Awaited<Result>, Refusal> : never;

export type ReplyOf<Route extends StaffRoute> = Answer<NonNullable<Route['finish']>>;

type OwnRoute = (typeof SERVER_ROUTES)[number];

/** The type of what each route answers. The panel's client is typed by it, and the build turns it into the reference. */
export type Replies = {
  [Route in StaffRoute as `${Route['method']} /api/sims/:sim${Route['path']}`]: ReplyOf<Route>;
} & { [Route in OwnRoute as `${Route['method']} ${Route['path']}`]: Answer<Route['handle']> };
