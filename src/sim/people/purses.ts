/** A holder's coins and items, as the rules read them and as staff set them. */

import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import type { Args } from '../../rules/core/form.ts';
import type { Item } from '../../rules/core/goods/items.ts';
import { isEmpty, lotsIn, lotsInWords } from '../../rules/core/goods/purse.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import { type Holder, itemIdOf, type Leg, MOST_HELD, type Purse } from '../../shared/counted.ts';
import { checked } from '../../shared/input.ts';
import { reference } from '../../shared/references.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { balancesOf } from '../../store/ledger.ts';
import { findContent, withIds } from '../content/names.ts';
import { tellPlayer } from '../listeners.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { thingName, transfer } from './ledger.ts';

export function purseOf(sim: Sim, holder: Holder): Purse {
  const purse: Purse = { coins: 0, items: {} };
  for (const { thing, amount } of balancesOf(sim.sql, holder)) {
    const id = itemIdOf(thing);
    if (thing === 'coins') purse.coins = amount;
    else {
      const item = findContent(sim, 'items', id) as Item | undefined;
      purse.items[id] = { count: amount, name: item?.name ?? id, keepsake: item?.keepsake ?? false };
    }
  }
  return purse;
}

/** "12 coins, Rope x2 and Lantern". Empty for an empty purse. */
export const purseInWords = (sim: Sim, holder: Holder): string =>
  lotsInWords(lotsIn(sim.settings, purseOf(sim, holder)));

/** A line for a sheet, unless there is nothing to say. */
export const purseLines = (sim: Sim, holder: Holder): string[] =>
  isEmpty(purseOf(sim, holder)) ? [] : [`Pack: ${purseInWords(sim, holder)}`];

const held = z.int().min(0).max(MOST_HELD);

/** What a character of any game has beside their sheet. `items` is the whole pack. */
export const purseFields = z.object({ coins: held, items: z.record(reference('items'), held) }).partial();

export type PurseFields = Required<z.output<typeof purseFields>>;

export function showPurse(sim: Sim, holder: Holder): PurseFields {
  const { coins, items } = purseOf(sim, holder);
  return { coins, items: Object.fromEntries(Object.entries(items).map(([id, { count }]) => [id, count])) };
}

/** The fields that are the sheet's. */
export const withoutPurse = ({ coins: _coins, items: _items, ...fields }: Args): Args => fields;

/** The legs that would bring the holder to the totals among `fields`. */
export function legsToReach(work: Work, holder: Holder, fields: Args): Leg[] | Refusal {
  if (fields.coins === undefined && fields.items === undefined) return [];
  const before = showPurse(work.sim, holder);
  const given = checked(purseFields, fields);
  const named = isRefusal(given) ? given : withIds(work, purseFields, given, before);
  if (isRefusal(named)) return named;
  const { coins = before.coins, items = before.items } = named;
  const legs = Object.keys({ ...before.items, ...items }).map(
    (id): Leg => ({ holder, thing: `item:${id}`, amount: (items[id] ?? 0) - (before.items[id] ?? 0) }),
  );
  return [{ holder, thing: 'coins' as const, amount: coins - before.coins }, ...legs].filter(({ amount }) => amount);
}

/** "+5 coins". */
export const legInWords = (sim: Sim, { thing, amount }: Leg): string => `${signed(amount)} ${thingName(sim, thing)}`;

/** Staff's transfer for one holder. A character's player is told of it. */
export function adjust(work: Work, legs: Leg[], reason: string): { transfer: number } | Refusal {
  const made = transfer(work, legs, { reason });
  const holder = legs[0]?.holder ?? '';
  const changes = legs.map((leg) => legInWords(work.sim, leg)).join(', ');
  if (!isRefusal(made))
    tellPlayer(work, holder, [`Staff change ${who(holder)}'s pack: ${changes}. ${withLinks(reason)}`]);
  return made;
}

/** Enters the difference in the ledger. */
export function correctPurse(work: Work, holder: Holder, fields: Args, reason: string): Refusal | undefined {
  const legs = legsToReach(work, holder, fields);
  if (isRefusal(legs)) return legs;
  const made = legs.length > 0 ? adjust(work, legs, reason) : undefined;
  return isRefusal(made) ? made : undefined;
}
