/** Rolls in the shapes that lines of 0.2.0 hold, turned into formulas so that those lines still read as they did. */
import { rollFormula } from '../../dice/evaluate.ts';
import type { Formula } from '../../dice/formula.ts';
import type { Pool } from '../../dice/pool.ts';
import { facesInTurn, type Rolled, signed } from '../../dice/roll.ts';

export type StoredPart =
  | { pool: Pool }
  | { number: number; stat?: string }
  | { group: StoredPart }
  | { left: StoredPart; operator: '+' | '-' | '*' | '/'; right: StoredPart };

export interface StoredSum {
  terms: { sign: 1 | -1; count: number; sides: number; keep?: { which: 'highest' | 'lowest'; count: number } }[];
  constant: number;
}

export function storedSum({ terms, constant }: StoredSum): Formula {
  const dice = terms.map(({ sign, count, sides, keep }): Formula => {
    const select = keep && { keeps: true, highest: keep.which === 'highest', count: keep.count };
    const handful = { pool: { count, sides, fate: false, select } };
    return sign < 0 ? { negated: handful } : handful;
  });
  return [...dice, { number: constant }].reduce((left, right) => ({ left, operator: '+', right }));
}

/** Its total was rounded down at every division. */
export function storedTypedRoll(stored: StoredPart, faces: number[]): Rolled {
  const stats = new Map<string, Rolled>();
  function formulaOf(part: StoredPart, rounded: boolean): Formula {
    if ('group' in part) return { group: formulaOf(part.group, rounded) };
    if ('left' in part) {
      const formula = { ...part, left: formulaOf(part.left, rounded), right: formulaOf(part.right, rounded) };
      return rounded ? { call: 'floor', of: [formula] } : formula;
    }
    if (!('number' in part && part.stat)) return part;
    stats.set(part.stat, { total: part.number, shown: `${part.stat} (${signed(part.number)})` });
    return { name: part.stat };
  }
  const roll = (rounded: boolean): Rolled =>
    rollFormula(formulaOf(stored, rounded), facesInTurn(faces), { meaning: (name) => stats.get(name) });
  return { shown: roll(false).shown, total: roll(true).total };
}
