/** A sim's own game: a definition, which may begin as a template and may turn on some of Mhirdrun's extensions. */

import narrated from '../../packs/games/narrated.json' with { type: 'json' };
import opposed from '../../packs/games/opposed.json' with { type: 'json' };
import pool from '../../packs/games/pool.json' with { type: 'json' };
import targetNumber from '../../packs/games/target-number.json' with { type: 'json' };
import { nameOf, namesIn } from '../dice/formula.ts';
import { parseFormula } from '../dice/read.ts';
import type { Definition } from '../rules/combat/definition/definition.ts';
import { combatRuleset } from '../rules/combat/ruleset.ts';
import { figureOn } from '../rules/combat/state/figures.ts';
import type { CombatRuleset, View } from '../rules/combat/state/game.ts';
import { plainRolls, type StatsOf } from '../rules/core/plain-roll.ts';
import type { Command } from '../rules/core/ruleset.ts';
import { isRefusal, type Refusal } from '../shared/refusal.ts';
import { FOR_ANY_GAME } from './mhirdrun/extensions.ts';

/** Each is a definition as staff would write it. */
export const TEMPLATES: Record<string, object> = { opposed, 'target-number': targetNumber, pool, narrated };

/** Typed dice, where a stat is more than the sheet stores and the usual dice are the game's. */
function typedRolls({ checks, stats, figures }: Definition): Command[] {
  const ofStatAlone = Object.values(checks).find(({ roll }) => namesIn(parseFormula(roll)).join() === 'stat');
  const statsOf: StatsOf = (anyView) => {
    const view = anyView as View;
    return Object.keys({ ...stats, ...figures }).flatMap((key) => {
      const figure = figureOn(view, view.sheet(view.me), nameOf(key));
      return figure ? [[key, figure]] : [];
    });
  };
  return plainRolls(ofStatAlone?.roll ?? '', statsOf);
}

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
