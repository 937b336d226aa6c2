/** What only a practice sim allows: loaded dice, a clock that can be set, and the practice table. */

import type { Feature } from '../../sim/feature.ts';
import { practiceRoutes } from './routes.ts';
import { practiceTableRoutes } from './table-routes.ts';

export const practice = { name: 'Practice', routes: [...practiceRoutes, ...practiceTableRoutes] } satisfies Feature;
