import { readNotation } from '../dice/notation.ts';
import { notation } from './input.ts';

function canDealDamage(text: string): boolean {
  const expression = readNotation(text);
  // `notation` says what is wrong with it.
  if (typeof expression === 'string') return true;
  const best = expression.terms.map(({ sign, count, sides, keep }) => (keep?.count ?? count) * (sign > 0 ? sides : -1));
  return best.reduce((sum, most) => sum + most, expression.constant) >= 0;
}

export const damageDice = notation.refine(canDealDamage, 'could only ever be less than 0. Give dice such as 1d8');
