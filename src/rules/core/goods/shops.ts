/** A shop's wares and prices. Its stock is in the ledger. */
import { z } from 'zod';
import world from '../../../../packs/starter/world.json' with { type: 'json' };
import { MOST_HELD } from '../../../shared/counted.ts';
import { words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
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

/** Whether buying at one and selling at the other would make coins without end. Limited stock soon runs out. */
const isPump = (seller: Ware, buyer: Ware): boolean =>
  !seller.limited && seller.price !== null && buyer.pays !== null && buyer.pays > seller.price;

function check(shop: Stored, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  const wares = new Map(shop.wares.map((own, at) => [own.item, { own, at }]));
  const advice = 'so going between them would make coins without end. Change a price, or limit the cheaper stock';
  for (const other of shop.retired ? [] : (Object.values(catalog('shops')) as Stored[]))
    for (const theirs of other.retired ? [] : other.wares) {
      const { own, at } = wares.get(theirs.item) ?? {};
      if (own && isPump(theirs, own))
        return invalid(`wares.${at}.pays`, `${other.name} sells this for ${theirs.price}, ${advice}`);
      if (own && isPump(own, theirs))
        return invalid(`wares.${at}.price`, `${other.name} pays ${theirs.pays} for this, ${advice}`);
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
