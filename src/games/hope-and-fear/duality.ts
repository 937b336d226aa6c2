/** The Duality dice: two d12, one for Hope and one for Fear. */
import { chanceOf, percent } from '../../dice/distribution.ts';
import { scopeOf } from '../../dice/formula.ts';
import { oddsOf } from '../../dice/odds.ts';
import type { Die, Edge } from '../../dice/roll.ts';
import { type Modifier, showTerms, sumModifiers, type Term, termsOf } from '../../rules/core/move-roll.ts';
import { type Phrase, phrases } from '../../rules/core/phrase.ts';
import { listed, who } from '../../rules/core/text.ts';

export interface Duality {
  modifiers: Modifier[];
  edge: Edge;
  /** Characters. */
  helpers: string[];
  difficulty?: number | undefined;
}

export interface DualityRoll {
  total: number;
  /** Doubles are a critical success, whatever the total. */
  tone: 'critical' | 'hope' | 'fear';
  /** Null where there is no difficulty, and the GM judges. */
  success: boolean | null;
  shown: Phrase;
}

const LINES = phrases('hf.duality', {
  edge: (edge: Edge) => `${edge} d6`,
  help: (helpers: string[], faces: number[]) =>
    `help from ${listed(helpers.map(who))} (${faces.length > 1 ? `best of [${faces.join(', ')}]` : 'd6'})`,
  dice: (hope: number, fear: number, terms: Term[], total: number) =>
    `2d12 [Hope ${hope}, Fear ${fear}]${showTerms(terms)} = ${total}`,
});

/** Rolls Hope, Fear, the d6 of advantage or disadvantage, and then a d6 for each helper. */
export function rollDuality({ modifiers, edge, helpers, difficulty }: Duality, die: Die): DualityRoll {
  const hope = die(12);
  const fear = die(12);
  const added = [...modifiers];
  if (edge !== 'none') added.push({ name: LINES.edge(edge), value: edge === 'advantage' ? die(6) : -die(6) });
  const help = helpers.map(() => die(6));
  if (help.length > 0) {
    added.push({ name: LINES.help(helpers, help), value: Math.max(...help) });
  }
  const total = hope + fear + sumModifiers(added);
  const shown = LINES.dice(hope, fear, termsOf(added), total);
  if (hope === fear) return { total, shown, tone: 'critical', success: true };
  const success = difficulty === undefined ? null : total >= difficulty;
  return { total, shown, tone: hope > fear ? 'hope' : 'fear', success };
}

/** Of a success, from 0 to 1. */
export function chance({ modifiers, edge, helpers }: Duality, difficulty: number): number {
  const edgeDie = { none: '', advantage: '+1d6', disadvantage: '-1d6' }[edge];
  const scope = scopeOf({ bonus: sumModifiers(modifiers), helpers: helpers.length });
  const added = oddsOf(`bonus${edgeDie}+(helpers)d6kh1`, scope) ?? new Map();
  let successes = 0;
  for (let hope = 1; hope <= 12; hope++)
    for (let fear = 1; fear <= 12; fear++)
      successes += hope === fear ? 1 : chanceOf(added, (more) => hope + fear + more >= difficulty);
  return successes / 144;
}

export function showChances(duality: Duality): string {
  const edge = duality.edge === 'none' ? '' : ` with ${duality.edge}`;
  const dice = `2d12${showTerms(termsOf(duality.modifiers))}${edge}${duality.helpers.length > 0 ? ' and help' : ''}`;
  const odds = (duality.difficulty === undefined ? [10, 15, 20] : [duality.difficulty]).map(
    (difficulty) => `${percent(chance(duality, difficulty))} against ${difficulty}`,
  );
  return `${dice}: ${odds.join(', ')}, ${percent(1 / 12)} critical`;
}
