/** Looking in one's purse, which players know as their Pack, and dropping things from it. */

import { PURSE_MENU } from '../../rules/core/goods/giving.ts';
import type { Item } from '../../rules/core/goods/items.ts';
import {
  checkPortion,
  coinLot,
  isEmpty,
  itemLot,
  legsFor,
  lotsInWords,
  lotsOf,
  portionFields,
} from '../../rules/core/goods/purse.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import type { Purse } from '../../shared/counted.ts';
import { refuse } from '../../shared/refusal.ts';
import { checkDealing, deal, meOf } from '../../sim/commands/dealing.ts';
import { NO_CHARACTER } from '../../sim/commands/game.ts';
import { findContent } from '../../sim/content/names.ts';
import { loadOf } from '../../sim/people/load.ts';
import { purseOf } from '../../sim/people/purses.ts';
import { ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';

export const ownPurse = (requester: Requester): { purse: Purse; settings: object } => ({
  purse: purseOf(requester.work.sim, meOf(requester)),
  settings: requester.work.sim.settings,
});

export const lookInPurse = ownCommand({
  id: 'pack',
  label: 'Contents',
  menu: PURSE_MENU,
  help: 'Lists your coins and items, for you alone.',
  aliases: ['purse', 'inventory'],
  check(requester) {
    if (!requester.character) return NO_CHARACTER;
    const empty = refuse('empty-pack', `You have no ${requester.work.sim.settings.coinName} and no items.`);
    return isEmpty(ownPurse(requester).purse) ? empty : undefined;
  },
  run(requester) {
    const { purse, settings } = ownPurse(requester);
    const load = loadOf(requester.work, meOf(requester));
    const items = Object.entries(purse.items).map(([id, { name, count, keepsake }]) => {
      const { text, weight } = (findContent(requester.work.sim, 'items', id) ?? {}) as Partial<Item>;
      const notes = [keepsake && 'keepsake', load && weight && `weighs ${weight}${count > 1 ? ' each' : ''}`]
        .filter(Boolean)
        .join(', ');
      return `- ${itemLot(id, name, count).words}${notes && ` (${notes})`}${text ? `: ${withLinks(text)}` : ''}`;
    });
    const coins = coinLot(settings, purse.coins).words;
    return tellCaller(requester, [
      `${who(meOf(requester))} has ${coins}${items.length > 0 ? ', and:' : '.'}`,
      ...items,
      ...(load ? [`It weighs ${load.weight}, of the ${load.limit} that you can carry.`] : []),
    ]);
  },
});

export const drop = ownCommand({
  id: 'drop',
  label: 'Drop',
  menu: PURSE_MENU,
  help: 'Throws coins or an item away for good, outside a fight.',
  fields: portionFields(ownPurse),
  check(requester, portion) {
    const { purse, settings } = ownPurse(requester);
    return checkPortion(settings, purse, portion) ?? checkDealing(requester, { parting: true });
  },
  run(requester, portion) {
    const { purse, settings } = ownPurse(requester);
    const lots = lotsOf(settings, purse, portion);
    return deal(requester, legsFor(lots, { from: meOf(requester) }), 'Dropped', `You drop ${lotsInWords(lots)}.`);
  },
});
