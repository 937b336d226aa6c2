/** What a character or a strongbox holds, and how some of it is named, checked and moved. */

import { z } from 'zod';
import { type Holder, itemIdOf, MOST_HELD, type Purse, type PurseLeg } from '../../../shared/counted.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Choice, Fields } from '../form.ts';
import { capitalized, counted, listed } from '../text.ts';
import type { GoodsSettings } from './settings.ts';

export const EMPTY_PURSE: Purse = { coins: 0, items: {} };

/** So many of one thing, with the words for it. */
export interface Lot {
  thing: PurseLeg['thing'];
  amount: number;
  words: string;
}

export const strongboxOf = (place: string): Holder => `place:${place}`;

export const isEmpty = ({ coins, items }: Purse): boolean => coins === 0 && Object.keys(items).length === 0;

export function coinLot(settings: object, amount: number): Lot {
  const { coinName, oneCoinName } = settings as GoodsSettings;
  return { thing: 'coins', amount, words: counted(amount, oneCoinName, coinName) };
}

export const itemLot = (item: string, name: string, amount: number): Lot => ({
  thing: `item:${item}`,
  amount,
  words: amount === 1 ? name : `${name} x${amount}`,
});

export const lotsInWords = (lots: readonly Lot[]): string => listed(lots.map(({ words }) => words));

export const lotsIn = (settings: object, { coins, items }: Purse): Lot[] => [
  ...(coins > 0 ? [coinLot(settings, coins)] : []),
  ...Object.entries(items).map(([item, { name, count }]) => itemLot(item, name, count)),
];

export const heldIn = ({ coins, items }: Purse, thing: Lot['thing']): number =>
  thing === 'coins' ? coins : (items[itemIdOf(thing)]?.count ?? 0);

/** With no `from` the lots are made, and with no `to` they are destroyed. */
export const legsFor = (lots: readonly Lot[], { from, to }: { from?: Holder; to?: Holder }): PurseLeg[] =>
  lots.flatMap(({ thing, amount }) => [
    ...(from ? [{ holder: from, thing, amount: -amount }] : []),
    ...(to ? [{ holder: to, thing, amount }] : []),
  ]);

/** What a player names of a purse: coins, an item, or both. */
export interface Portion {
  coins?: number | undefined;
  item?: string | undefined;
  count?: number | undefined;
}

const amount = z.int().min(1).max(MOST_HELD);

/** People type "1,000" and "5 coins". */
function typedCoins(input: unknown): unknown {
  const digits = typeof input === 'string' && /^(\d{1,3}(?:,\d{3})+|\d+)(?:\s*coins?)?$/i.exec(input.trim())?.[1];
  return digits ? Number(digits.replaceAll(',', '')) : input;
}

export const itemChoices = ({ items }: Purse): Choice[] =>
  Object.entries(items).map(([value, { name, count }]) => ({
    value,
    label: name,
    note: count > 1 ? `x${count}` : undefined,
  }));

/** The questions that come to a `Portion` of the purse that `source` gives. */
export function portionFields<Context>(source: (context: Context) => { purse: Purse; settings: object }) {
  const coinsOf = (context: Context): { name: string; held: number } => {
    const { purse, settings } = source(context);
    return { name: (settings as GoodsSettings).coinName, held: purse.coins };
  };
  return {
    item: {
      schema: id.optional(),
      ask: 'What?',
      choices(context: Context): Choice[] {
        const { name, held } = coinsOf(context);
        const coins = held > 0 ? [{ value: undefined, label: capitalized(name), note: `${held}` }] : [];
        return [...coins, ...itemChoices(source(context).purse)];
      },
    },
    coins: {
      schema: z.preprocess(typedCoins, amount).optional(),
      ask: (context: Context, { item }) => (item ? undefined : `How many, of ${coinsOf(context).held}?`),
    },
    count: {
      schema: amount.optional(),
      ask(context: Context, { item }) {
        const held = item ? heldIn(source(context).purse, `item:${item}`) : 0;
        return held > 1 ? `How many, of ${held}? Leave it empty for one.` : undefined;
      },
    },
  } satisfies Fields<Context>;
}

export const portionOf = ({ thing, amount }: Lot): Portion =>
  thing === 'coins' ? { coins: amount } : { item: itemIdOf(thing), count: amount };

export function lotsOf(settings: object, purse: Purse, { coins, item, count = 1 }: Portion): Lot[] {
  return [
    ...(coins ? [coinLot(settings, coins)] : []),
    ...(item ? [itemLot(item, purse.items[item]?.name ?? item, count)] : []),
  ];
}

/** `subject` starts the refusal: "You have", or "The strongbox has". */
export function checkPortion(
  settings: object,
  purse: Purse,
  portion: Portion,
  subject = 'You have',
): Refusal | undefined {
  if (isEmpty(purse))
    return refuse('not-enough', `${subject} no ${(settings as GoodsSettings).coinName} and no items.`);
  const { coins = 0, item, count = 1 } = portion;
  if (coins > purse.coins) return refuse('not-enough', `${subject} only ${coinLot(settings, purse.coins).words}.`);
  if (!item) return undefined;
  const held = purse.items[item];
  if (!held) return refuse('not-enough', `${subject} no "${item}".`);
  return count > held.count ? refuse('not-enough', `${subject} only ${held.count} of the ${held.name}.`) : undefined;
}
