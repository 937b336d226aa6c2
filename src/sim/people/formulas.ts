/** What a formula outside any game's own rules, such as a recipe's, can read of a character. */
import { nameOf, type Scope, scopeOf } from '../../dice/formula.ts';
import type { Vocabulary } from '../../dice/read.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { Character, Work } from '../work.ts';

/** A game that says nothing more has its stats and a level. */
export const wordsOf = ({ sheet }: Ruleset): Vocabulary =>
  sheet.figures?.words ?? { names: ['level', ...sheet.stats.map(nameOf)] };

export function scopeFor(work: Work, character: Character): Scope {
  const [game, sheet] = [work.gameOf(character), work.sheet(character)];
  if (game.sheet.figures) return game.sheet.figures.scope(work.view(game, undefined, { kind: 'clock' }), sheet);
  const numbers = { level: (sheet as { level?: number }).level ?? 1, ...sheet.stats };
  return scopeOf(
    Object.fromEntries(Object.entries(numbers).map(([key, value]) => [nameOf(key), { value, label: key }])),
  );
}
