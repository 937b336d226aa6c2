import type { Ruleset } from '../rules/core/ruleset.ts';
import { hopeAndFear } from './hope-and-fear/index.ts';
import { mhirdrun } from './mhirdrun/index.ts';
import { stonetop } from './stonetop/index.ts';

/** Every game that the server plays. A character belongs to the first unless it says otherwise. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [mhirdrun, stonetop, hopeAndFear];
