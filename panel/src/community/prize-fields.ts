/** The fields of a prize, for an award's form and an event's. */

import { wrongField } from '../api/request.ts';
import { useOnOffer } from '../form/references.ts';
import type { Schema } from '../form/schema.ts';

export interface Prize {
  xp?: number;
  coins?: number;
  item?: string;
  count?: number;
}

const count = (title: string, maximum: number): Schema => ({ type: 'integer', title, minimum: 0, maximum });

export const PRIZE_FIELDS = ['xp', 'coins', 'item', 'count'];

export function usePrizeFields(): Record<string, Schema> {
  const options = useOnOffer('items').sort((a, b) => a.label.localeCompare(b.label));
  return {
    xp: count('XP', 1000),
    coins: count('Coins', 1_000_000),
    ...(options.length > 0 && {
      item: { type: 'string', title: 'Item', options },
      count: count('How many of it', 1000),
    }),
  };
}

export function prizeBody({ xp, coins, item, count }: Prize): {
  xp?: number;
  coins?: number;
  items: Record<string, number>;
} {
  if (count && !item) throw wrongField('item', `is missing: ${count} of what?`);
  return { xp, coins, items: item ? { [item]: count ?? 1 } : {} };
}
