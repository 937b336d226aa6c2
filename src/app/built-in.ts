/** What every host hands to its sims. */

import { community } from '../features/community/index.ts';
import { discord } from '../features/discord/index.ts';
import { dungeon } from '../features/dungeon/index.ts';
import { economy } from '../features/economy/index.ts';
import { giver } from '../features/giver/index.ts';
import { growth } from '../features/growth/index.ts';
import { ownGames } from '../features/own-games/index.ts';
import { practice } from '../features/practice/index.ts';
import { recipes } from '../features/recipes/index.ts';
import { roster } from '../features/roster/index.ts';
import { standingAnswers } from '../features/standing-answers/index.ts';
import { titles } from '../features/titles/index.ts';
import { undelete } from '../features/undelete/index.ts';
import { RULESETS } from '../games/rulesets.ts';
import { Games } from '../sim/games.ts';
import type { Surroundings } from '../sim/sim.ts';

export const FEATURES = [
  ownGames,
  dungeon,
  economy,
  recipes,
  community,
  growth,
  titles,
  standingAnswers,
  discord,
  roster,
  undelete,
  practice,
  giver,
] as const;

export const BUILT_IN: Pick<Surroundings, 'games' | 'features'> = { games: new Games(RULESETS), features: FEATURES };
