/** A swap: two gifts that are made together or not at all. Neither player is shown what the other has. */

import { MOST_HELD } from '../../../shared/counted.ts';
import { id, words } from '../../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../../shared/refusal.ts';
import { nearbyChoices } from '../character-choices.ts';
import { phrases } from '../phrase.ts';
import type { Game, View } from '../play.ts';
import type { Command, Kit, SheetRules } from '../ruleset.ts';
import { who } from '../text.ts';
import { checkGift, checkUnasked, fitsIn, type GiftSettings, PURSE_MENU } from './giving.ts';
import { findItem } from './items.ts';
import { coinLot, itemLot, type Lot, legsFor, lotsInWords, type Portion, portionOf } from './purse.ts';

const MOST_LOTS = 4;

interface Swap {
  from: string;
  to: string;
  offered: Lot[];
  wanted: Lot[];
}

const LINES = phrases('swap', {
  offered: (to: string, offered: string, wanted: string) => `You offer ${who(to)} ${offered} for ${wanted}.`,
  ask: (from: string, offered: string, wanted: string) => `${who(from)} offers you ${offered} for your ${wanted}.`,
  made: (from: string, to: string, offered: string, wanted: string) =>
    `${who(from)} gives ${who(to)} ${offered}, and gets ${wanted}.`,
  refused: (from: string, to: string) => `${who(to)} does not take ${who(from)}'s swap.`,
  failed: (from: string, to: string) =>
    `The swap between ${who(from)} and ${who(to)} cannot be made, so nothing changes hands. Each must have the goods, and be able to give and to carry them.`,
  reason: (from: string, to: string) => `A swap between ${who(from)} and ${who(to)}`,
});

/** "2 ropes", "rope x2", "a locket", "5 coins" or "5". */
function readLot(view: View, text: string): Lot | Refusal {
  const { coinName, oneCoinName } = view.settings as GiftSettings;
  const named = (name: string): string | undefined =>
    [name, name.replace(/s$/, ''), name.replace(/es$/, '')].flatMap((one) => view.facts.itemsCalled('items', one))[0];
  const [, before, thing = '', after] = /^(?:(?:an?|my|your) )?(?:(\d+)x?(?: |$))?(.*?)(?: x?(\d+))?$/.exec(text) ?? [];
  // An item's own name may have a number in it.
  const [whole, isCoins] = [
    named(text),
    ['', 'coin', 'coins', coinName, oneCoinName].some((one) => one.toLowerCase() === thing),
  ];
  const amount = whole ? 1 : Number(before ?? after ?? 1);
  if (amount < 1 || amount > MOST_HELD) return refuse('invalid', `An amount is a whole number from 1 to ${MOST_HELD}.`);
  if (isCoins && !whole) return coinLot(view.settings, amount);
  const item = whole ?? named(thing);
  if (item) return itemLot(item, findItem(view, item)?.name ?? item, amount);
  return refuse('no-such-item', `There is no item called "${thing}". Type its whole name, as "/7 pack" gives it.`);
}

function readLots(view: View, text: string): Lot[] | Refusal {
  const typed = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .trim();
  const alone = readLot(view, typed);
  if (!isRefusal(alone)) return [alone];
  const parts = typed.split(/,? and |, ?/).filter(Boolean);
  if (parts.length > MOST_LOTS) return refuse('too-many', `Each side of a swap may have ${MOST_LOTS} things at most.`);
  const lots = parts.map((part) => readLot(view, part));
  return parts.length === 0 ? alone : (lots.find(isRefusal) ?? (lots as Lot[]));
}

/** The goods of both sides, from "2 rope for 5 coins". */
function readTerms(view: View, terms: string): Pick<Swap, 'offered' | 'wanted'> | Refusal {
  const [, mine, theirs] = /^(.+?) for (.+)$/i.exec(terms) ?? [];
  if (!mine || !theirs) return refuse('not-understood', 'Say what you give and what you get: 2 rope for 5 coins.');
  const [offered, wanted] = [readLots(view, mine), readLots(view, theirs)];
  if (isRefusal(offered)) return offered;
  if (isRefusal(wanted)) return wanted;
  const things = [...offered, ...wanted].map(({ thing }) => thing);
  return new Set(things).size < things.length
    ? refuse('not-understood', 'Name each thing only once in a swap.')
    : { offered, wanted };
}

export function swapCommand<G extends Game>(kit: Kit<G>, checkParting?: SheetRules<G>['checkParting']): Command<G> {
  const checkSide = (view: View<G>, from: string, to: string | undefined, portions: Portion[]): Refusal | undefined =>
    portions.map((portion) => checkGift(view, { from, to, ...portion }, checkParting)).find(Boolean);

  const isPossible = (view: View<G>, from: string, to: string, given: Lot[], got: Lot[]): boolean =>
    !checkSide(view, from, to, given.map(portionOf)) && fitsIn(view, from, got, given);

  const answered = kit.step<Swap>('swap-answered', (play, { from, to, offered, wanted }, { picks }) => {
    if (!picks.includes('accept')) return play.tell([from, to], LINES.refused(from, to));
    // The reason is not told, since it could give away what either has.
    if (!isPossible(play, from, to, offered, wanted) || !isPossible(play, to, from, wanted, offered))
      return play.tell([from, to], LINES.failed(from, to));
    const legs = [...legsFor(offered, { from, to }), ...legsFor(wanted, { from: to, to: from })];
    play.transfer(legs, LINES.reason(from, to));
    play.tell([from, to], LINES.made(from, to, lotsInWords(offered), lotsInWords(wanted)));
  });

  return kit.command({
    id: 'swap',
    label: 'Swap',
    menu: PURSE_MENU,
    help: 'Offers someone near you an exchange, made whole or not at all: "/7 swap bren 2 rope for 5 coins".',
    aliases: ['trade', 'barter'],
    scene: () => null,
    fields: {
      target: { schema: id, ask: 'With whom?', choices: nearbyChoices },
      terms: {
        schema: words(200),
        ask: 'What do you give, and what do you get? Such as: 2 rope and a torch for 5 coins',
      },
    },
    check(view, { target, terms }) {
      const read = terms === undefined ? undefined : readTerms(view, terms);
      const portions = read && !isRefusal(read) ? read.offered.map(portionOf) : [{}];
      return (
        checkSide(view, view.me, target, portions) ?? checkUnasked(view, target) ?? (isRefusal(read) ? read : undefined)
      );
    },
    play(play, { target, terms }) {
      const { offered, wanted } = readTerms(play, terms) as Swap;
      const both = [lotsInWords(offered), lotsInWords(wanted)] as const;
      play.tell(play.me, LINES.offered(target, ...both));
      play.ask({
        kind: 'swap',
        to: [target],
        text: LINES.ask(play.me, ...both),
        options: [{ id: 'accept' }, { id: 'refuse' }],
        fallback: ['refuse'],
        seconds: (play.settings as GiftSettings).choiceSeconds,
        waits: false,
        next: answered({ from: play.me, to: target, offered, wanted }),
      });
    },
  });
}
