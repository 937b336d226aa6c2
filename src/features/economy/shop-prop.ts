import { coinLot } from '../../rules/core/goods/purse.ts';
import type { Shop } from '../../rules/core/goods/shops.ts';
import { findContent, idsCalled, nameOf } from '../../sim/content/names.ts';
import type { PropKind } from '../../sim/feature.ts';
import type { Work } from '../../sim/work.ts';
import { openShop } from './shops.ts';

const MOST_LISTED = 10;

/** Whoever touches it reads these, even with nothing to spend. */
function prices(work: Work, { name, wares }: Shop): string {
  const sold = wares.flatMap(({ item, price }) =>
    price === null || findContent(work.sim, 'items', item)?.retired
      ? []
      : `${nameOf(work, 'items', item)}, ${coinLot(work.sim.settings, price).words}`,
  );
  const some = sold.length > MOST_LISTED ? [...sold.slice(0, MOST_LISTED), 'and more'] : sold;
  return sold.length > 0 ? `${name} sells: ${some.join('; ')}.` : `${name} has nothing for sale.`;
}

/** A shop has its name or its id as its description. */
export const shopProp: PropKind = (work, description) => {
  const id = idsCalled(work, 'shops', description).find((one) => openShop(work.sim, one));
  const shop = id && openShop(work.sim, id);
  if (!shop) return undefined;
  return {
    hover: `${shop.name}\nTouch to trade`,
    tell: prices(work, shop),
    opens: { action: 'shop', args: { shop: id } },
  };
};
