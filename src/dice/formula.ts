/** A formula once it has been read, and what its names stand for. */
import type { Operator } from './arithmetic.ts';
import type { Pool, Selection } from './pool.ts';
import type { Rolled } from './roll.ts';

/** `count` and `sides` are there when they are formulas, and then take the place of the pool's own. */
export interface DiceFormula {
  pool: Pool;
  count?: Formula;
  sides?: Formula;
}

export type Formula =
  | DiceFormula
  | { number: number }
  | { name: string }
  | { group: Formula }
  | { negated: Formula }
  | { left: Formula; operator: Operator; right: Formula }
  /** A function, such as `min` or `if`, or else a look-up table. */
  | { call: string; of: Formula[] }
  /** `(1d6,1d8)kh1`. */
  | ({ set: Formula[] } & Selection);

export type Meaning =
  | number
  | boolean
  /** Chat shows `+2 STR` for the label `STR`. */
  | { value: number; label: string }
  /** Another formula, such as a weapon's dice. It is rolled each time it is named, and rounded down. */
  | { formula: string; label?: string; scope?: Scope }
  /** Something already rolled or worked out, which chat shows as given. */
  | Rolled;

/** Rows in rising order. A key takes the last row that it reaches, or the first row if it reaches none. */
export type Table = readonly (readonly [from: number, value: number])[];

export interface Scope {
  /** A name that has no meaning counts as 0, so that a removed stat cannot stop a fight. */
  meaning(name: string): Meaning | undefined;
  tables?: Readonly<Record<string, Table>>;
}

export const scopeOf = (meanings: Readonly<Record<string, Meaning>>, tables: Scope['tables'] = {}): Scope => ({
  meaning: (name) => (Object.hasOwn(meanings, name) ? meanings[name] : undefined),
  tables,
});

export const NO_NAMES = scopeOf({});

/** An id as a formula spells it. A hyphen there would be a minus. */
export const nameOf = (id: string): string => id.replaceAll('-', '_');

/** `target.sleight_of_hand` reads `target sleight of hand`. */
export const labelOf = (name: string): string => name.replace(/[._]/g, ' ');

function childrenOf(formula: Formula): Formula[] {
  if ('pool' in formula) return [formula.count, formula.sides].filter((size) => size !== undefined);
  if ('group' in formula) return [formula.group];
  if ('negated' in formula) return [formula.negated];
  if ('left' in formula) return [formula.left, formula.right];
  if ('call' in formula) return formula.of;
  return 'set' in formula ? formula.set : [];
}

/** The formula and everything in it, in the order written. */
export function partsOf(formula: Formula, parts: Formula[] = []): Formula[] {
  parts.push(formula);
  for (const child of childrenOf(formula)) partsOf(child, parts);
  return parts;
}

export const diceIn = (formula: Formula): DiceFormula[] => partsOf(formula).filter((part) => 'pool' in part);

export const namesIn = (formula: Formula): string[] => [
  ...new Set(partsOf(formula).flatMap((part) => ('name' in part ? part.name : []))),
];
