/** A roll of any dice, with the phrase that shows it. */
import { rollFormula } from '../../dice/evaluate.ts';
import type { Formula, Scope } from '../../dice/formula.ts';
import { type Die, facesInTurn } from '../../dice/roll.ts';
import { type Phrase, phrases } from './phrase.ts';
import { type StoredSum, storedSum } from './stored-rolls.ts';

export interface ShownRoll {
  total: number;
  shown: Phrase;
}

/** `3d6kh2 [5, (1), 4] +1`. */
export const showFaces = (dice: string | StoredSum, faces: readonly number[]): string =>
  rollFormula(typeof dice === 'string' ? dice : storedSum(dice), facesInTurn(faces)).shown;

export function rollFaces(dice: string, die: Die): { total: number; faces: number[] } {
  const faces: number[] = [];
  const { total } = rollFormula(dice, (sides) => {
    const face = die(sides);
    faces.push(face);
    return face;
  });
  return { total, faces };
}

const LINES = phrases('roll', { dice: showFaces, shown: (shown: string) => shown });

/** Plain dice are kept as their faces. A formula with a scope is kept as it is shown, since its names may change. */
export function rollShown(dice: Formula | string, die: Die, scope?: Scope): ShownRoll {
  if (typeof dice === 'string' && !scope) {
    const { total, faces } = rollFaces(dice, die);
    return { total, shown: LINES.dice(dice, faces) };
  }
  const { total, shown } = rollFormula(dice, die, scope);
  return { total, shown: LINES.shown(shown) };
}
