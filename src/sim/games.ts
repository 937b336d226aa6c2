import { RULESETS } from '../games/rulesets.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';

/** For an id that was checked when it was stored. */
export function rulesetOf({ ruleset }: { ruleset: string }): Ruleset {
  const found = RULESETS.find(({ id }) => id === ruleset);
  if (!found) throw new Error(`There is no ruleset "${ruleset}"`);
  return found;
}

export const gamesOffered = ({ settings }: { settings: { games: string[] } }): Ruleset[] =>
  RULESETS.filter(({ id }) => settings.games.includes(id));
