import type { DiceTerm, Expression } from './notation.ts';

/** Gives a face from 1 to `sides`. */
export type Die = (sides: number) => number;

export type Edge = 'advantage' | 'disadvantage' | 'none';

export interface Rolled {
  total: number;
  /** Each die, with those left out in parentheses: `3d6kh2 [5, (1), 4] +1`. */
  shown: string;
}

/** Any number of each cancel to a plain roll. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge {
  if (advantage === disadvantage) return 'none';
  return advantage ? 'advantage' : 'disadvantage';
}

/** The dice of a move: 2d6, or three with one left out. */
export function moveDice(edge: Edge): Expression {
  const term: DiceTerm =
    edge === 'none'
      ? { sign: 1, count: 2, sides: 6 }
      : { sign: 1, count: 3, sides: 6, keep: { which: edge === 'advantage' ? 'highest' : 'lowest', count: 2 } };
  return { terms: [term], constant: 0 };
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

function rollTerm({ sign, count, sides, keep }: DiceTerm, die: Die): Rolled {
  const dice: { face: number }[] = [];
  while (dice.length < count) dice.push({ face: die(sides) });
  const kept = keep
    ? dice.toSorted((a, b) => (keep.which === 'highest' ? b.face - a.face : a.face - b.face)).slice(0, keep.count)
    : dice;
  const faces = dice.map((one) => (kept.includes(one) ? `${one.face}` : `(${one.face})`));
  const keeping = keep ? `${keep.which === 'highest' ? 'kh' : 'kl'}${keep.count}` : '';
  return {
    total: sign * kept.reduce((sum, one) => sum + one.face, 0),
    shown: `${sign < 0 ? '-' : '+'}${count}d${sides}${keeping} [${faces.join(', ')}]`,
  };
}

/** Rolls from left to right. */
export function roll({ terms, constant }: Expression, die: Die): Rolled {
  const parts = terms.map((term) => rollTerm(term, die));
  if (constant !== 0 || parts.length === 0) parts.push({ total: constant, shown: signed(constant) });
  return {
    total: parts.reduce((sum, part) => sum + part.total, 0),
    shown: parts
      .map((part) => part.shown)
      .join(' ')
      .replace(/^\+/, ''),
  };
}

/** A die that shows these faces in turn, for writing out a roll that was stored. */
export function facesInTurn(faces: readonly number[]): Die {
  const left = [...faces];
  return () => left.shift() ?? 0;
}
