/** Buying and selling at staff's prices. A shop has no till: what is paid to it is spent, and what it pays is made. */

import { z } from 'zod';
import type { Args, Choice } from '../../rules/core/form.ts';
import { PURSE_MENU } from '../../rules/core/goods/giving.ts';
import { coinLot, itemLot, legsFor } from '../../rules/core/goods/purse.ts';
import type { Shop, Ware } from '../../rules/core/goods/shops.ts';
import type { Holder, Thing } from '../../shared/counted.ts';
import { id } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { AT_PLACE_METRES, checkDealing, deal, meOf } from '../../sim/commands/dealing.ts';
import { contentOf, findContent, idsCalled, nameOf } from '../../sim/content/names.ts';
import { readInvitation } from '../../sim/devices/invite.ts';
import type { PropKind } from '../../sim/feature.ts';
import { checkLoad, weigh } from '../../sim/people/load.ts';
import { isLiving } from '../../sim/people/names.ts';
import type { Requester } from '../../sim/requester.ts';
import { type OwnCommand, ownCommand } from '../../sim/requester.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import { storedBalance } from '../../store/ledger.ts';
import { lastTouch } from '../../store/lines.ts';

const COUNTS = [1, 2, 3, 4, 5, 10, 20, 50];
const VISIT_MS = 15 * 60_000;
const NO_SHOP = refuse('no-shop', 'There is no such shop here. Touch one to trade with it.');

const way = z.enum(['buy', 'sell']);
type Way = z.output<typeof way>;

interface Order {
  shop?: string | undefined;
  way?: Way | undefined;
  item?: string | undefined;
  /** The price that the customer was shown, as `at-5`. */
  quote?: string | undefined;
  count?: number | undefined;
}

function openShop(sim: Sim, shop: unknown): Shop | undefined {
  const found = findContent(sim, 'shops', `${shop}`);
  return found?.retired ? undefined : (found as Shop | undefined);
}

const stockroomOf = (shop: string): Holder => `shop:${shop}`;

const priceOf = (ware: Ware | undefined, way: unknown): number | null =>
  (way === 'sell' ? ware?.pays : ware?.price) ?? null;

const wareOf = ({ work }: Requester, { shop, item }: Args | Order): Ware | undefined =>
  openShop(work.sim, shop)?.wares.find((ware) => ware.item === item);

const isAt = (requester: Requester, place: string): boolean =>
  requester.work.facts.placesNear(meOf(requester), AT_PLACE_METRES).includes(place);

/** The shop whose prop they have lately touched. */
function shopTouched({ work, caller }: Requester): unknown {
  const line = lastTouch(work.sim.sql, caller.avatar, work.now - VISIT_MS);
  const invitation = line === undefined ? undefined : readInvitation(line);
  return invitation && 'args' in invitation ? invitation.args.shop : undefined;
}

/** One that has no place is found by touching its prop. One that is on every HUD gives way to any that is here. */
function shopsHere(requester: Requester): Choice[] {
  const { sim } = requester.work;
  const where = (isHere: (shop: Shop, id: string) => boolean | undefined): Choice[] =>
    Object.keys(contentOf(sim, 'shops')).flatMap((value) => {
      const shop = openShop(sim, value);
      return shop && isHere(shop, value) ? { value, label: shop.name } : [];
    });
  const here = where(({ place }, id) => (place ? isAt(requester, place) : shopTouched(requester) === id));
  return here.length > 0 ? here : where(({ place, onHud }) => !place && onHud);
}

function checkWare(requester: Requester, order: Order & { shop: string; item: string }): Refusal | undefined {
  const { work } = requester;
  const { shop, way = 'buy', item, quote, count = 1 } = order;
  const [ware, name] = [wareOf(requester, order), nameOf(work, 'items', item)];
  const price = priceOf(ware, way);
  if (!ware || price === null || (way === 'buy' && findContent(work.sim, 'items', item)?.retired))
    return refuse('no-such-item', `This shop does not ${way === 'buy' ? 'sell' : 'buy'} that.`);
  const coins = (amount: number): string => coinLot(work.sim.settings, amount).words;
  if (quote && quote !== `at-${price}`)
    return refuse('price-changed', `The price of the ${name} is now ${coins(price)}, so nothing was traded.`);
  const held = (holder: Holder, thing: Thing = `item:${item}`): number => storedBalance(work.sim.sql, holder, thing);
  const [owned, purse, stock] = [held(meOf(requester)), held(meOf(requester), 'coins'), held(stockroomOf(shop))];
  if (way === 'sell')
    return owned < count
      ? refuse('not-enough', `You have ${owned ? `only ${owned} of the` : 'no'} ${name}.`)
      : undefined;
  if (ware.limited && stock < count)
    return refuse('sold-out', stock ? `The shop has only ${stock} of the ${name}.` : `The shop has no ${name} left.`);
  const short = refuse(
    'not-enough',
    `${itemLot(item, name, count).words} costs ${coins(price * count)}, which is more than you have.`,
  );
  return purse < price * count ? short : checkLoad(work, meOf(requester), weigh(work, [itemLot(item, name, count)]));
}

const checkLiving = ({ work, character }: Requester): Refusal | undefined =>
  character && !work.once(`living ${character.id}`, () => isLiving(work, character))
    ? refuse('dead', 'This character is dead, and cannot trade.')
    : undefined;

function checkOrder(requester: Requester, order: Order): Refusal | undefined {
  const { shop: key, item } = order;
  const refusal = checkDealing(requester, { parting: true }) ?? checkLiving(requester);
  if (refusal || !key) return refusal ?? (shopsHere(requester).length > 0 ? undefined : NO_SHOP);
  const shop = openShop(requester.work.sim, key);
  if (!shop) return NO_SHOP;
  if (shop.place && !isAt(requester, shop.place))
    return refuse('too-far', `${shop.name} trades at ${nameOf(requester.work, 'places', shop.place)}. Go there first.`);
  return item ? checkWare(requester, { ...order, shop: key, item }) : undefined;
}

function wareChoices({ work }: Requester, { shop, way }: Args): Choice[] {
  return (openShop(work.sim, shop)?.wares ?? []).flatMap((ware) => {
    const price = priceOf(ware, way);
    if (price === null) return [];
    const stock = storedBalance(work.sim.sql, stockroomOf(`${shop}`), `item:${ware.item}`);
    const left = ware.limited && way !== 'sell' ? `, ${stock} left` : '';
    const note = `${coinLot(work.sim.settings, price).words}${left}`;
    return { value: ware.item, label: nameOf(work, 'items', ware.item), note };
  });
}

function tradeCommand(about: Pick<OwnCommand, 'id' | 'label' | 'menu' | 'help'>, ways: [Way, ...Way[]]): OwnCommand {
  const [usual] = ways;
  const priced = (requester: Requester, args: Args, count: number): string =>
    coinLot(requester.work.sim.settings, (priceOf(wareOf(requester, args), args.way) ?? 0) * count).words;
  return ownCommand({
    ...about,
    fields: {
      shop: { schema: id, ask: 'Which shop?', skipIfAlone: true, choices: shopsHere },
      way: {
        schema: z.enum(ways).default(usual),
        ask: 'Do you buy or sell?',
        unshown: ways.length === 1,
        skipIfAlone: true,
        choices: () => ways.map((value) => ({ value, label: value === 'buy' ? 'Buy' : 'Sell' })),
      },
      item: { schema: id, ask: 'Which item?', choices: wareChoices },
      quote: {
        schema: id.optional(),
        ask: 'At this price?',
        unshown: true,
        skipIfAlone: true,
        choices: (requester, args) => [
          { value: `at-${priceOf(wareOf(requester, args), args.way)}`, label: 'as listed' },
        ],
      },
      count: {
        schema: z.int().min(1).max(1000).default(1),
        ask: 'How many?',
        orTyped: true,
        choices: (requester, args) =>
          COUNTS.map((value) => ({ value, label: `${value}`, note: priced(requester, args, value) })),
      },
    },
    check: (requester, order) => checkOrder(requester, { way: usual, ...order }),
    run(requester, order) {
      const [{ work }, me, ware] = [requester, meOf(requester), wareOf(requester, order)];
      const goods = itemLot(order.item, nameOf(work, 'items', order.item), order.count);
      const coins = coinLot(work.sim.settings, (priceOf(ware, order.way) ?? 0) * order.count);
      const [stockroom, name] = [
        ware?.limited ? stockroomOf(order.shop) : undefined,
        nameOf(work, 'shops', order.shop),
      ];
      const buying = order.way === 'buy';
      const legs = buying
        ? [...legsFor([goods], { from: stockroom, to: me }), ...legsFor([coins], { from: me })]
        : [...legsFor([goods], { from: me, to: stockroom }), ...legsFor([coins], { to: me })];
      const told = `You ${order.way} ${goods.words} for ${coins.words}.`;
      return deal(requester, legs, `${buying ? 'Bought' : 'Sold'} at ${name}`, told);
    },
  });
}

export const SHOP_COMMANDS: OwnCommand[] = [
  tradeCommand({ id: 'shop', label: 'Shop', menu: PURSE_MENU, help: 'Buys or sells at the shop where you are.' }, [
    'buy',
    'sell',
  ]),
  tradeCommand({ id: 'buy', label: 'Buy', help: 'Buys at the shop where you are: "/7 buy rope 2".' }, ['buy']),
  tradeCommand({ id: 'sell', label: 'Sell', help: 'Sells to the shop where you are: "/7 sell rope 2".' }, ['sell']),
];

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
