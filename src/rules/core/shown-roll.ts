/** A roll of any dice, kept as its faces and written out when it is shown. */
import { type Expression, parseNotation } from '../../dice/notation.ts';
import { type Die, roll } from '../../dice/roll.ts';
import { type Phrase, phrases } from './phrase.ts';

export interface ShownRoll {
  total: number;
  shown: Phrase;
}

const expressionOf = (dice: Expression | string): Expression => (typeof dice === 'string' ? parseNotation(dice) : dice);

/** `3d6kh2 [5, (1), 4] +1`. */
export function showFaces(dice: Expression | string, faces: readonly number[]): string {
  const left = [...faces];
  return roll(expressionOf(dice), () => left.shift() ?? 0).shown;
}

export function rollFaces(dice: Expression | string, die: Die): { total: number; faces: number[] } {
  const faces: number[] = [];
  const { total } = roll(expressionOf(dice), (sides) => {
    const face = die(sides);
    faces.push(face);
    return face;
  });
  return { total, faces };
}

const LINES = phrases('roll', { dice: showFaces });

export function rollShown(dice: Expression | string, die: Die): ShownRoll {
  const { total, faces } = rollFaces(dice, die);
  return { total, shown: LINES.dice(dice, faces) };
}
