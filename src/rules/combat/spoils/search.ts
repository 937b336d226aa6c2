/** Searching a loser. That it happened is public, and what was taken is told only to the two of them. */

import type { Purse } from '../../../shared/counted.ts';
import { MOST_HELD } from '../../../shared/counted.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { coinLot, heldIn, itemChoices, itemLot, type Lot, legsFor, lotsInWords } from '../../core/goods/purse.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { makeMove } from '../state/allowed.ts';
import { command, type View } from '../state/game.ts';
import { checkSpoils, fightWith, loserField, spare } from './defeat.ts';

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

const LINES = phrases('search', {
  searches: (by: string, target: string) => `${who(by)} searches ${who(target)}.`,
  takes: (by: string, target: string, what: string) => `${who(by)} takes ${what || 'nothing'} from ${who(target)}.`,
  reason: (by: string, target: string) => `${who(by)} searched ${who(target)}`,
});

function checkItem({ facts }: View, target: string, item: string): Refusal | undefined {
  const held = facts.purse(target).items[item];
  if (!held) return refuse('no-such-item', `${who(target)} has no such item. Pick one from the menu.`);
  return held.keepsake ? refuse('keepsake', 'That is a keepsake, which no search can take.') : undefined;
}

export const search = command({
  id: 'search',
  label: 'Search',
  menu: '',
  help: 'Takes a share of the coins of an enemy whom you have just beaten, and one item that is no keepsake.',
  aliases: ['loot'],
  fields: {
    target: loserField('Whom do you search?'),
    item: {
      schema: id.optional(),
      ask: 'Which item do you take, beside your share of their money?',
      skipIfAlone: true,
      choices: ({ facts }, { target }) => [
        ...itemChoices(facts.purse(`${target}`)),
        { value: undefined, label: 'No item' },
      ],
    },
  },
  scene: fightWith,
  check: (view, { target, item }) =>
    checkSpoils(view, 'searched', target) ?? (target && item ? checkItem(view, target, item) : undefined),
  play(play, { target, item }) {
    const { me, facts } = play;
    const loot = lootIn(play, facts.purse(target), facts.purse(me));
    const lots = loot.filter(({ thing }) => thing === 'coins' || (item && thing === `item:${item}`));
    makeMove(play, me);
    play.sheet(target).searchedAt = play.now;
    spare(play, target, 'searched');
    play.say(LINES.searches(me, target));
    play.tell([me, target], LINES.takes(me, target, lotsInWords(lots)));
    if (lots.length > 0) play.transfer(legsFor(lots, { from: target, to: me }), LINES.reason(me, target));
  },
});
