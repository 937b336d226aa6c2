/** Games that a sim's staff define for themselves. */

import type { Feature } from '../../sim/feature.ts';
import { withOwnGames } from './playing.ts';
import { gameRoutes } from './routes.ts';

export const ownGames = { name: 'Own games', routes: gameRoutes, games: withOwnGames } satisfies Feature;
