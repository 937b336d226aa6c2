/** A stored definition that no longer reads stops its own game, and nothing else in the sim. */
import { z } from 'zod';
import { rulesetFrom, TEMPLATES } from '../../games/own-games.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Feature } from '../../sim/feature.ts';
import { find } from '../../store/query.ts';

const problems = new WeakMap<object, Refusal>();

export const whyUnreadable = (ruleset: Ruleset | CombatRuleset): Refusal | undefined => problems.get(ruleset);

/** It lists the game's characters, and changes none of them. Its fights are set aside, for staff to end. */
export function standIn(id: string, definition: unknown, { message }: Refusal): CombatRuleset {
  const ruleset = rulesetFrom(id, TEMPLATES.narrated) as CombatRuleset;
  const name = z.object({ name: z.string() }).safeParse(definition).data?.name ?? id;
  const problem = refuse(
    'turned-off',
    `The rules of ${name} cannot be read, so it is stopped until staff mend them or bring back an earlier version. ${message}`,
  );
  const { follow: _, passTime: __, ...sheet } = ruleset.sheet;
  problems.set(ruleset, problem);
  return Object.assign(ruleset, {
    name,
    own: { definition, labels: new Map() },
    sheet: { ...sheet, create: () => problem, edit: () => problem },
    stored: { ...ruleset.stored, state: { ...ruleset.stored.state, schema: z.never() } },
  });
}

export const holdsBack: NonNullable<Feature['holdsBack']> = (sim, id) => {
  if (!sim.games.all.some(whyUnreadable)) return undefined;
  const character = find(sim.sql, 'characters', { id });
  const refusal = character && whyUnreadable(sim.games.of(character));
  return refusal && { refusal, note: 'Your game is stopped' };
};
