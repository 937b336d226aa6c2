/** Advantage and disadvantage, which act on the first dice of a formula. */
import type { DiceFormula, Formula } from './formula.ts';
import { LIMITS } from './limits.ts';
import type { Edge } from './roll.ts';

/** One more die, with the worst or the best left out. Dice for which that makes no sense are all rolled twice. */
function edged(part: Formula, highest: boolean): Formula {
  const twice = { set: [part, part], select: { keeps: true, highest, count: 1 } };
  if (!('pool' in part)) return twice;
  const { pool, count } = part;
  if (pool.select || pool.explode || (pool.successes && pool.successes.least <= 1)) return twice;
  if (count) {
    const select = { keeps: false, highest: !highest, count: 1 };
    const atMost: Formula = { call: 'min', of: [count, { number: LIMITS.dice - 1 }] };
    return { ...part, count: { left: atMost, operator: '+', right: { number: 1 } }, pool: { ...pool, select } };
  }
  if (pool.count === LIMITS.dice) return twice;
  return { ...part, pool: { ...pool, count: pool.count + 1, select: { keeps: true, highest, count: pool.count } } };
}

/** The first dice that are always thrown, and count towards the total and not against it. */
export function firstDice(formula: Formula): DiceFormula | undefined {
  if ('pool' in formula) return formula;
  if ('group' in formula) return firstDice(formula.group);
  if ('call' in formula && ['min', 'max', 'floor', 'ceil', 'round', 'half'].includes(formula.call))
    return formula.of.map(firstDice).find(Boolean);
  if (!('left' in formula)) return undefined;
  return firstDice(formula.left) ?? ('+*'.includes(formula.operator) ? firstDice(formula.right) : undefined);
}

function replaced(formula: Formula, old: Formula, fresh: Formula): Formula {
  const within = (part: Formula): Formula => replaced(part, old, fresh);
  if (formula === old) return fresh;
  if ('group' in formula) return { group: within(formula.group) };
  if ('call' in formula) return { ...formula, of: formula.of.map(within) };
  return 'left' in formula ? { ...formula, left: within(formula.left), right: within(formula.right) } : formula;
}

/** The formula with the edge, and its first dice. One with no first dice of its own is rolled twice. */
export function withEdge(formula: Formula, edge: Edge): { formula: Formula; first: Formula | undefined } {
  const dice = firstDice(formula);
  if (edge === 'none') return { formula, first: dice };
  const first = edged(dice ?? formula, edge === 'advantage');
  return dice ? { formula: replaced(formula, dice, first), first } : { formula: first, first: undefined };
}
