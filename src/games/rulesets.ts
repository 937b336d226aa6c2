import { keepLabel } from '../rules/core/command-names.ts';
import { isTree } from '../rules/core/patch.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import { isRefusal } from '../shared/refusal.ts';
import { hopeAndFear } from './hope-and-fear/index.ts';
import { mhirdrun } from './mhirdrun/index.ts';
import { rulesetFrom } from './own-games.ts';
import { stonetop } from './stonetop/index.ts';

/** The games that every sim has. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [mhirdrun, stonetop, hopeAndFear];

for (const { id, sceneKind, commands } of RULESETS)
  for (const command of commands) for (const among of [id, sceneKind]) keepLabel(among, command);

/** The games to check a record by: those, and then the sim's own game if the record carries one that can be read. */
export function rulesetsFor(record: unknown): readonly Ruleset[] {
  const own = isTree(record) && record.game ? rulesetFrom(String(record.ruleset), record.game) : undefined;
  return own && !isRefusal(own) ? [...RULESETS, own] : RULESETS;
}
