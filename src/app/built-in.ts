/** What every host hands to its sims. */
import { RULESETS } from '../games/rulesets.ts';
import { Games } from '../sim/games.ts';

export const BUILT_IN = { games: new Games(RULESETS) };
