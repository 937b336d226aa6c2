/** The Duality dice: two d12, one for Hope and one for Fear. */
import { enumerate } from '../../dice/enumerate.ts';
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

/** From 0 to 1. The best helper's die is weighted in, since enumerating every helper's grows sixfold with each. */
export function chance(duality: Duality, counts: (rolled: DualityRoll) => boolean): number {
  const { length } = duality.helpers;
  const bests = length === 0 ? [0] : [1, 2, 3, 4, 5, 6];
  return bests.reduce((sum, best) => {
    const weight = length === 0 ? 1 : (best / 6) ** length - ((best - 1) / 6) ** length;
    const alone = { ...duality, helpers: [], modifiers: [...duality.modifiers, { name: 'help', value: best }] };
    const ways = enumerate((die) => counts(rollDuality(alone, die)));
    const [yes = 0, no = 0] = [ways.get(true), ways.get(false)];
    return sum + (weight * yes) / (yes + no);
  }, 0);
}

export function showChances(duality: Duality): string {
  const percent = (counts: (rolled: DualityRoll) => boolean): string => `${Math.round(chance(duality, counts) * 100)}%`;
  const edge = duality.edge === 'none' ? '' : ` with ${duality.edge}`;
  const dice = `2d12${showTerms(termsOf(duality.modifiers))}${edge}${duality.helpers.length > 0 ? ' and help' : ''}`;
  const odds = (duality.difficulty === undefined ? [10, 15, 20] : [duality.difficulty]).map(
    (difficulty) => `${percent(({ total, tone }) => tone === 'critical' || total >= difficulty)} against ${difficulty}`,
  );
  return `${dice}: ${odds.join(', ')}, ${percent(({ tone }) => tone === 'critical')} critical`;
}
