/** Using an item that the rules give no effect: it is announced, and the players tell what comes of it. */
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../phrase.ts';
import type { Game, Play, View } from '../play.ts';
import type { Command, Kit } from '../ruleset.ts';
import { who } from '../text.ts';
import { PURSE_MENU } from './giving.ts';
import { findItem, type Item } from './items.ts';
import { itemChoices } from './purse.ts';

const LINES = phrases('item', {
  uses: (by: string, name: string, usedUp: boolean) => `${who(by)} uses ${usedUp ? 'up ' : ''}their ${name}.`,
  reason: 'Used up',
});

export const USE_ITEM = {
  id: 'use-item',
  label: 'Use item',
  menu: PURSE_MENU,
  aliases: ['use'],
};

export const itemField = {
  schema: id,
  ask: 'Which item?',
  choices: ({ facts, me }: View) => itemChoices(facts.purse(me)),
};

const NOT_OWNED = refuse('not-enough', 'You have no such item. "/7 pack" lists what you have.');

export const checkOwned = ({ facts, me }: View, item: string | undefined): Refusal | undefined =>
  item === undefined || facts.has(me, `item:${item}`, 1) ? undefined : NOT_OWNED;

export function announceUse(play: Play, key: string, { name, usedUp, move }: Item): void {
  const spent = usedUp || move !== null;
  play.say(LINES.uses(play.me, name, spent));
  if (spent) play.transfer([{ holder: play.me, thing: `item:${key}`, amount: -1 }], LINES.reason);
}

export const useItemCommand = <G extends Game>(kit: Kit<G>): Command<G> =>
  kit.command({
    ...USE_ITEM,
    help: 'Tells everyone that you use an item of yours. Some are used up.',
    fields: { item: itemField },
    check: (view, { item }) => checkOwned(view, item),
    play(play, { item }) {
      const used = findItem(play, item);
      // Its house move is of another game, and would be wasted here.
      if (used) announceUse(play, item, { ...used, move: null });
    },
  });
