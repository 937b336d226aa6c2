/** A sim's own game: a definition, which may begin as a template and may turn on some of Mhirdrun's extensions. */
import narrated from '../../packs/games/narrated.json' with { type: 'json' };
import opposed from '../../packs/games/opposed.json' with { type: 'json' };
import pool from '../../packs/games/pool.json' with { type: 'json' };
import targetNumber from '../../packs/games/target-number.json' with { type: 'json' };
import { combatRuleset } from '../rules/combat/ruleset.ts';
import { typedRolls } from '../rules/combat/sheets/typed-rolls.ts';
import type { CombatRuleset } from '../rules/combat/state/game.ts';
import { isRefusal, type Refusal } from '../shared/refusal.ts';
import { FOR_ANY_GAME } from './mhirdrun/extensions.ts';

/** Each is a definition as staff would write it. */
export const TEMPLATES: Record<string, object> = { opposed, 'target-number': targetNumber, pool, narrated };

/** The game of this definition, or a refusal that names the part at fault. */
export function rulesetFrom(id: string, definition: unknown): CombatRuleset | Refusal {
  const ruleset = combatRuleset(id, definition, FOR_ANY_GAME);
  if (isRefusal(ruleset)) return ruleset;
  const buttons = Object.entries(ruleset.game.definition.moves).filter(([, { button }]) => button);
  return Object.assign(ruleset, {
    commands: [...ruleset.commands, ...typedRolls(ruleset.game.definition)],
    own: { definition, labels: new Map(buttons.map(([key, { name }]) => [key, name])) },
  });
}
