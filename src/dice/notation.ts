/** Dice expressions as players write them: `2d6+1`, `3d6kh2`, `d20`, `6`. */

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { which: 'highest' | 'lowest'; count: number };
}

export interface Expression {
  terms: DiceTerm[];
  constant: number;
}

/** Small enough that every die of a roll fits one line of chat. */
export const DICE_LIMITS = { dice: 50, sides: 1000, constant: 1000, length: 60 } as const;

const DICE = /^(\d*)d(\d+|%)(?:(kh|kl|k)(\d*))?$/;

function readDice(part: string, sign: 1 | -1): DiceTerm | string {
  const match = DICE.exec(part);
  if (!match) return `"${part}" is neither a number nor dice such as 2d6 or 3d6kh2`;
  const count = Number(match[1] || 1);
  const sides = match[2] === '%' ? 100 : Number(match[2]);
  if (count < 1 || count > DICE_LIMITS.dice) return `"${part}" must roll 1 to ${DICE_LIMITS.dice} dice`;
  if (sides < 2 || sides > DICE_LIMITS.sides) return `"${part}" must have 2 to ${DICE_LIMITS.sides} sides`;
  if (!match[3]) return { sign, count, sides };
  const kept = Number(match[4] || 1);
  if (kept < 1 || kept > count) return `"${part}" must keep 1 to ${count} of its dice`;
  return { sign, count, sides, keep: { which: match[3] === 'kl' ? 'lowest' : 'highest', count: kept } };
}

/** The expression, or a sentence naming the part that is wrong. */
export function readNotation(text: string): Expression | string {
  if (text.length > DICE_LIMITS.length) return `a roll may be ${DICE_LIMITS.length} characters long at most`;
  const tidy = text.toLowerCase().replaceAll('−', '-').trim();
  if (tidy === '') return 'there are no dice here: try 2d6+1';
  const expression: Expression = { terms: [], constant: 0 };
  for (const signed of tidy.split(/(?=[+-])/)) {
    const sign = signed.startsWith('-') ? -1 : 1;
    const part = signed.replace(/^[+-]/, '').trim();
    if (part === '') return `nothing follows a "${signed.trim()}"`;
    if (/^\d+$/.test(part)) {
      if (Number(part) > DICE_LIMITS.constant) return `"${part}" must be ${DICE_LIMITS.constant} or less`;
      expression.constant += sign * Number(part);
      continue;
    }
    const term = readDice(part, sign);
    if (typeof term === 'string') return term;
    expression.terms.push(term);
  }
  const dice = expression.terms.reduce((sum, term) => sum + term.count, 0);
  return dice > DICE_LIMITS.dice ? `"${tidy}" rolls more than ${DICE_LIMITS.dice} dice` : expression;
}

/** For notation that was checked when it was stored. */
export function parseNotation(text: string): Expression {
  const expression = readNotation(text);
  if (typeof expression === 'string') throw new Error(`Bad dice: ${expression}`);
  return expression;
}
