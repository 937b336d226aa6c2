/** Games that a sim's staff define for themselves. */

import type { Feature } from '../../sim/feature.ts';
import { checkEdit } from './catalogs.ts';
import { takeGames } from './packing.ts';
import { withOwnGames } from './playing.ts';
import { gameRoutes } from './routes.ts';
import { rulebookRoutes } from './rulebook.ts';
import { afterRedoing, spend } from './spending.ts';
import { holdsBack } from './unreadable.ts';

export const ownGames = {
  name: 'Own games',
  routes: [...gameRoutes, ...rulebookRoutes],
  games: withOwnGames,
  takeGames,
  checkEdit,
  holdsBack,
  commands: [spend],
  onEvent: afterRedoing,
} satisfies Feature;
