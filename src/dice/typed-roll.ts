import { MOST_EXTRA_THROWS, rollPool } from './pool.ts';
import { type Die, type Rolled, signed } from './roll.ts';
import type { Part } from './typed-notation.ts';

function combined(left: number, operator: string, right: number): number {
  if (operator === '*') return left * right;
  if (operator === '/') return Math.floor(left / right);
  return operator === '+' ? left + right : left - right;
}

/** Rolls from left to right. Division rounds down. */
export function rollTyped(formula: Part, die: Die): Rolled {
  let extra = 0;
  const another = (): boolean => ++extra <= MOST_EXTRA_THROWS;
  function rolled(part: Part): Rolled {
    if ('pool' in part) return rollPool(part.pool, die, another);
    if ('number' in part)
      return { total: part.number, shown: part.stat ? `${part.stat} (${signed(part.number)})` : `${part.number}` };
    if ('group' in part) {
      const { total, shown } = rolled(part.group);
      return { total, shown: `(${shown})` };
    }
    const [left, right] = [rolled(part.left), rolled(part.right)];
    return {
      total: combined(left.total, part.operator, right.total),
      shown: `${left.shown} ${part.operator}${right.shown}`,
    };
  }
  const { total, shown } = rolled(formula);
  return {
    total,
    shown: extra > MOST_EXTRA_THROWS ? `${shown} (stopped after ${MOST_EXTRA_THROWS} more dice)` : shown,
  };
}
