/** What a search or a raid may take of a purse. */

import { coinLot, heldIn, itemLot, type Lot, type Purse } from '../../../rules/core/goods/purse.ts';
import { MOST_HELD } from '../../../shared/counted.ts';
import type { View } from '../game.ts';

/** Rounded down. The share is in millionths first, since 100 times 0.29 is just under 29 as a float. */
const shareOf = (coins: number, share: number): number => Math.floor((coins * Math.round(share * 1e6)) / 1e6);

/** The sim's share of the coins, and one of each item that is no keepsake: as far as the taker has room. */
export function lootIn({ settings }: View, purse: Purse, taker: Purse): Lot[] {
  const coins = Math.min(shareOf(purse.coins, settings.lootShare), MOST_HELD - taker.coins);
  const items = Object.entries(purse.items).flatMap(([item, { name, keepsake }]) =>
    keepsake ? [] : itemLot(item, name, 1),
  );
  return [coinLot(settings, coins), ...items].filter(
    ({ thing, amount }) => amount > 0 && heldIn(taker, thing) < MOST_HELD,
  );
}
