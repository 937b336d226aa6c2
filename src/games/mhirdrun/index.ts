import { combatRuleset } from '../../rules/combat/ruleset.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { DEFINITION } from './definition.ts';
import { EARLIER } from './earlier-releases.ts';
import { EXTENSIONS } from './extensions.ts';
import { PHRASES } from './wording.ts';

const made = combatRuleset('mhirdrun', DEFINITION, EXTENSIONS, { ...EARLIER, phrases: PHRASES });
if (isRefusal(made)) throw new Error(made.message);

export const mhirdrun: CombatRuleset = made;
