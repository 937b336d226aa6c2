import { figureOf } from '../dice/evaluate.ts';
import { oddsOf } from '../dice/odds.ts';
import { notation } from './formula.ts';

const canDealDamage = (text: string): boolean =>
  figureOf(text) >= 0 || [...(oddsOf(text)?.keys() ?? [0])].some((total) => total >= 0);

export const damageDice = notation.refine(canDealDamage, 'could only ever be less than 0. Give dice such as 1d8');
