/** A shop's wares and prices. Its stock is in the ledger. */
import { z } from 'zod';
import world from '../../../../packs/starter/world.json' with { type: 'json' };
import { MOST_HELD } from '../../../shared/counted.ts';
import { words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { CatalogKind } from '../ruleset.ts';

const price = z.int().min(1).max(MOST_HELD).nullable().default(null);

const ware = z
  .strictObject({
    item: reference('items'),
    price: price.describe('What a customer pays for one; empty if it is not for sale'),
    pays: price.describe('What the shop pays for one; empty if it does not buy them'),
    limited: z.boolean().default(false).describe('It sells only the stock that staff grant it, and what it buys'),
  })
  .refine(({ price, pays }) => price === null || pays === null || pays <= price, {
    path: ['pays'],
    message: 'may not be more than the price, or buying and selling would make coins',
  });

const schema = z.strictObject({
  name: words(40).describe("Put this in a prop's description, and the prop is the shop"),
  place: reference('places').nullable().default(null).describe('Customers must be at this place; empty for anywhere'),
  onHud: z.boolean().optional().describe('With no place: every HUD lists it, so it needs no prop'),
  wares: z
    .array(ware)
    .max(60)
    .refine((wares) => new Set(wares.map(({ item }) => item)).size === wares.length, 'may list an item only once')
    .default([]),
});

export type Shop = z.output<typeof schema>;
export type Ware = z.output<typeof ware>;

type Stored = Shop & { retired?: boolean };

interface Offer {
  shop: string;
  coins: number;
}

/** By item, the least that any shop sells it for and the most that any pays. Limited stock soon runs out, and does not count. */
export const bestOffers = remembered((shops: Record<string, unknown>) => {
  const [selling, buying] = [new Map<string, Offer>(), new Map<string, Offer>()];
  for (const { name: shop, wares, retired } of Object.values(shops) as Stored[])
    for (const { item, price, pays, limited } of retired ? [] : wares) {
      if (price !== null && !limited && price < (selling.get(item)?.coins ?? Infinity))
        selling.set(item, { shop, coins: price });
      if (pays !== null && pays > (buying.get(item)?.coins ?? 0)) buying.set(item, { shop, coins: pays });
    }
  return { selling, buying };
});

function check(shop: Stored, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  const { selling, buying } = bestOffers(catalog('shops'));
  const advice = 'so going between them would make coins without end. Change a price, or limit the cheaper stock';
  for (const [at, { item, price, pays, limited }] of (shop.retired ? [] : shop.wares).entries()) {
    const [seller, buyer] = [selling.get(item), buying.get(item)];
    if (seller && pays !== null && pays > seller.coins)
      return invalid(`wares.${at}.pays`, `${seller.shop} sells this for ${seller.coins}, ${advice}`);
    if (buyer && price !== null && !limited && buyer.coins > price)
      return invalid(`wares.${at}.price`, `${buyer.shop} pays ${buyer.coins} for this, ${advice}`);
  }
  return undefined;
}

export const shops: CatalogKind<Shop> = {
  label: 'Shops',
  schema,
  check,
  starter: world.catalog.shops,
  dealingIn: (shop, mayDeal) => ({ ...shop, wares: shop.wares.filter(({ item }) => mayDeal(item)) }),
};
