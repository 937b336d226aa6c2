/** Using an item: gear is put on, one with a house move is used up to play it, and any other is announced. */

import { findItem, type Item } from '../../../rules/core/goods/items.ts';
import { announceUse, checkOwned, itemField, USE_ITEM } from '../../../rules/core/goods/using.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { catalogVersionOf } from '../character/catalog.ts';
import { MOST_WEAPONS } from '../character/sheet.ts';
import { fightOf } from '../fight/fight.ts';
import { command, type Play, type View } from '../game.ts';
import { effectsIn, findHouseMove } from '../house/catalog.ts';
import { checkHouseMove, playHouseMove, recipientChoices } from '../house/using.ts';
import { checkConscious, checkFighting, checkSettled, outsideFights } from '../resolving/allowed.ts';
import { checkParting } from './bonds.ts';
import { type Slot, slotOf, wear } from './worn.ts';

const LINES = phrases('gear', {
  putOn: (name: string) => `You equip your ${name}. It stays on your sheet while you own it.`,
  needsTarget: (name: string) => `Say on whom you use your ${name}. Nothing was used.`,
});

const itemOf = (view: View, key: unknown): Item | undefined =>
  typeof key === 'string' ? findItem(view, key, catalogVersionOf(view)) : undefined;

function checkGear(view: View, key: string, { name, weapon, armor, shield }: Item, slot: Slot): Refusal | undefined {
  const sheet = view.sheet(view.me);
  // Armor that staff have rewritten since can be put on anew.
  const isWorn = sheet.worn[slot] === key && sheet.armor === armor;
  const isOn = weapon ? sheet.weapons.includes(weapon) : shield ? sheet.shield : isWorn;
  if (isOn) return refuse('no-change', `Your ${name}, or gear just like it, is on your sheet already.`);
  const full = weapon && sheet.weapons.length >= MOST_WEAPONS;
  return full ? refuse('hands-full', 'You carry three weapons. Leave one first.') : undefined;
}

function putOn(play: Play, key: string, item: Item, slot: Slot): void {
  wear(play, play.sheet(play.me), key, item, slot);
  play.tell(play.me, LINES.putOn(item.name));
}

/** A slip of the finger must not pour a potion into someone who is unhurt. */
function checkNeeded(view: View, { name, move: key }: Item, target: string | undefined): Refusal | undefined {
  const move = key ? findHouseMove(view, key) : undefined;
  const effects = effectsIn(move?.hit);
  if (!target || move?.spread || effects.length === 0) return undefined;
  const { hp, maxHp } = view.sheet(target);
  const wasted =
    hp === maxHp &&
    effects.every((one) => one.type === 'heal' && (one.to === 'target' || (one.to === 'self' && target === view.me)));
  return wasted ? refuse('no-change', `${who(target)} is unhurt, so your ${name} would be wasted.`) : undefined;
}

function checkUse(view: View, key: string, target: string | undefined): Refusal | undefined {
  const item = itemOf(view, key);
  if (!item) return refuse('no-such-item', 'That item is newer than this fight, and must wait until it is over.');
  const slot = slotOf(item);
  if (slot) return outsideFights(view, 'Changing gear') ?? checkGear(view, key, item, slot);
  const kept = item.usedUp || item.move ? checkParting(view, view.sheet(view.me)) : undefined;
  if (item.move) {
    // One for its user alone has no target to wait for.
    const on = target ?? (findHouseMove(view, item.move)?.target === 'self' ? view.me : undefined);
    return kept ?? checkHouseMove(view, item.move, on) ?? checkNeeded(view, item, on);
  }
  return kept ?? (fightOf(view) ? (checkFighting(view) ?? checkSettled(view)) : undefined);
}

export const useItem = command({
  ...USE_ITEM,
  help: 'Puts on gear from your pack, or uses an item. One that plays a move is used up, and takes what that move takes.',
  aliases: [...USE_ITEM.aliases, 'equip', 'wear', 'drink'],
  fields: {
    item: itemField,
    target: {
      schema: id.optional(),
      ask: (view, { item }) => (itemOf(view, item)?.move ? 'On whom?' : undefined),
      skipIfAlone: true,
      choices: recipientChoices,
    },
  },
  check: (view, { item, target }) =>
    checkConscious(view) ?? checkOwned(view, item) ?? (item ? checkUse(view, item, target) : undefined),
  play(play, { item: key, target = play.me }) {
    const item = itemOf(play, key);
    if (!item) return;
    const slot = slotOf(item);
    if (slot) return putOn(play, key, item, slot);
    // A request may leave the target out, and `check` cannot tell that from one that a menu has yet to ask for.
    if (item.move && checkHouseMove(play, item.move, target)) return play.tell(play.me, LINES.needsTarget(item.name));
    announceUse(play, key, item);
    if (item.move) playHouseMove(play, item.move, target);
  },
});
