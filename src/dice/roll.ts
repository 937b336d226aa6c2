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

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

/** A die that shows these faces in turn, for writing out a roll that was stored. */
export function facesInTurn(faces: readonly number[]): Die {
  const left = [...faces];
  return () => left.shift() ?? 0;
}
