/** The characters as a spreadsheet, in and out. */

import type { Feature } from '../../sim/feature.ts';
import { rosterRoutes } from './routes.ts';

export const roster = { name: 'Roster', routes: rosterRoutes } satisfies Feature;
