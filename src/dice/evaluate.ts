/** Works a formula out from left to right, and writes it for chat with every die and modifier. */
import { call, type Operator, operate, roundedDown } from './arithmetic.ts';
import { type DiceFormula, type Formula, labelOf, NO_NAMES, type Scope } from './formula.ts';
import { LIMITS } from './limits.ts';
import { selected, showMarks, showSelection, sized, throwPool } from './pool.ts';
import { parseFormula } from './read.ts';
import type { Die, Rolled } from './roll.ts';

interface Piece extends Rolled {
  /** The labels of the names in it. Left out if it has dice, and so has to be shown in full. */
  labels?: string[] | undefined;
  /** It needs brackets to be taken away or multiplied. */
  loose?: boolean;
}

const showNumber = (value: number): string => `${Number(value.toFixed(2))}`;

const figure = (total: number, labels: string[]): Piece => ({
  total,
  shown: `${showNumber(total)} ${labels.join(', ')}`.trim(),
  labels,
});

function labelsOf(pieces: Piece[]): string[] | undefined {
  return pieces.every(({ labels }) => labels) ? [...new Set(pieces.flatMap(({ labels = [] }) => labels))] : undefined;
}

/** A part with names and no dice is shown as what it came to: `2*level` as `6 level`. */
function folded(total: number, shown: string, pieces: Piece[]): Piece {
  const labels = labelsOf(pieces);
  return labels?.length ? figure(total, labels) : { total, shown, labels };
}

const tight = ({ shown, loose }: Piece): string => (loose ? `(${shown})` : shown);

const negative = (shown: string): string => (shown.startsWith('-') ? shown.slice(1) : `-${shown}`);

function joined(left: Piece, operator: Operator, right: Piece): Piece {
  const total = operate(left.total, operator, right.total);
  if ('*/%'.includes(operator)) return folded(total, `${tight(left)} ${operator}${tight(right)}`, [left, right]);
  const whole = (rest: string): Piece => ({
    total,
    shown: `${left.shown} ${rest}`,
    labels: labelsOf([left, right]),
    loose: true,
  });
  if (operator !== '+' && operator !== '-') return whole(`${operator === '=' ? '==' : operator} ${right.shown}`);
  if (right.shown === '0') return left;
  const term = operator === '-' ? negative(tight(right)) : right.shown;
  return whole(term.startsWith('-') ? term : `+${term}`);
}

/** `watched` is a part of the formula, whose own result is returned as `natural`. */
export function rollFormula(
  formula: Formula | string,
  die: Die,
  outer: Scope = NO_NAMES,
  watched?: Formula,
): Rolled & { natural?: number } {
  let extraThrows = 0;
  let lookUps = 0;
  let natural: number | undefined;

  function named(name: string, scope: Scope): Piece {
    const meaning = scope.meaning(name) ?? 0;
    if (typeof meaning !== 'object') return figure(Number(meaning), [labelOf(name)]);
    if ('shown' in meaning) return { total: meaning.total, shown: meaning.shown };
    if ('value' in meaning) return figure(meaning.value, [meaning.label]);
    const piece =
      ++lookUps > LIMITS.lookUps ? figure(0, []) : worked(parseFormula(meaning.formula), meaning.scope ?? scope);
    const total = roundedDown(piece.total);
    if (piece.labels) return figure(total, [meaning.label ?? labelOf(name)]);
    return total === piece.total ? piece : { total, shown: `floor(${piece.shown})` };
  }

  function thrown(dice: DiceFormula, scope: Scope): Piece {
    const [count, sides] = [dice.count, dice.sides].map((part) => part && worked(part, scope));
    const pool = count || sides ? sized(dice.pool, count?.total, sides?.total) : dice.pool;
    const { total, shown } = throwPool(pool, die, () => ++extraThrows <= LIMITS.extraThrows);
    const size = (piece: Piece | undefined, used: number): string =>
      piece && !piece.labels ? `(${piece.shown})` : `${used}`;
    return {
      total,
      shown: `${size(count, pool.count)}d${pool.fate ? 'F' : size(sides, pool.sides)}${showMarks(pool)} [${shown}]`,
    };
  }

  function called(name: string, of: Formula[], scope: Scope): Piece {
    if (name === 'if') {
      const [question, yes, no] = of as [Formula, Formula, Formula];
      const asked = worked(question, scope);
      const answer = worked(asked.total ? yes : no, scope);
      if (asked.labels) return answer;
      return { total: answer.total, shown: `(${asked.shown}? ${asked.total ? 'yes' : 'no'}: ${answer.shown})` };
    }
    const pieces = of.map((part) => worked(part, scope));
    const total = call(
      name,
      pieces.map((piece) => piece.total),
      scope,
    );
    if (name !== 'half') return folded(total, `${name}(${pieces.map(({ shown }) => shown).join(', ')})`, pieces);
    const [whole] = pieces as [Piece];
    if (whole.labels?.length === 1) return figure(total, [`half ${whole.labels[0]}`]);
    return folded(total, `half of ${tight(whole)}`, pieces);
  }

  function piece(part: Formula, scope: Scope): Piece {
    if ('number' in part) return { total: part.number, shown: `${part.number}`, labels: [] };
    if ('name' in part) return named(part.name, scope);
    if ('pool' in part) return thrown(part, scope);
    if ('left' in part) return joined(worked(part.left, scope), part.operator, worked(part.right, scope));
    if ('call' in part) return called(part.call, part.of, scope);
    if ('set' in part) {
      const { total, shown } = selected(
        part,
        part.set.map((one) => worked(one, scope)),
      );
      return { total: operate(total, '+', 0), shown: `{${shown}}${showSelection(part)}` };
    }
    const inner = worked('group' in part ? part.group : part.negated, scope);
    if ('group' in part) return { ...inner, shown: `(${inner.shown})`, loose: false };
    return folded(0 - inner.total, negative(tight(inner)), [inner]);
  }

  function worked(part: Formula, scope: Scope): Piece {
    const result = piece(part, scope);
    if (part === watched) natural = result.total;
    return result;
  }

  const { total, shown } = worked(parseFormula(formula), outer);
  return {
    total: roundedDown(total),
    shown: extraThrows > LIMITS.extraThrows ? `${shown} (stopped after ${LIMITS.extraThrows} more dice)` : shown,
    ...(natural === undefined ? {} : { natural }),
  };
}

/** For a formula with no dice, such as a bar's maximum. Any die in it shows its middle face. */
export const figureOf = (formula: Formula | string, scope: Scope = NO_NAMES): number =>
  rollFormula(formula, (sides) => Math.ceil(sides / 2), scope).total;

/** For a condition with no dice. */
export const holds = (formula: Formula | string, scope: Scope): boolean =>
  figureOf({ left: parseFormula(formula), operator: '!=', right: { number: 0 } }, scope) === 1;
