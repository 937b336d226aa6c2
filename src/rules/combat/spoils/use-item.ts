/** Using an item: gear is put on, one with a move is used up to play it, and any other is announced. */

import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { findItem, type Item } from '../../core/goods/items.ts';
import { announceUse, checkOwned, itemField, USE_ITEM } from '../../core/goods/using.ts';
import { phrases } from '../../core/phrase.ts';
import { isHostile, type Move } from '../definition/move.ts';
import { needsChallenge } from '../fight/consent.ts';
import { recipientChoices } from '../moves/commands.ts';
import { checkMove } from '../moves/permitting.ts';
import { playMove } from '../moves/playing.ts';
import { checkConscious, checkFighting, checkSettled, outsideFights } from '../state/allowed.ts';
import { checkParting } from '../state/bonds.ts';
import { catalogVersionOf, findMove } from '../state/catalog.ts';
import { fightOf } from '../state/fight.ts';
import { command, definitionOf, type Extension, fromExtensions, type View } from '../state/game.ts';

const LINES = phrases('gear', {
  needsTarget: (name: string) => `Say on whom you use your ${name}. Nothing was used.`,
});

const gearFor = (view: View, item: Item): Extension['gear'] =>
  fromExtensions(view, 'gear').find(({ fits }) => fits(item));

/** Its `move` is the one that it plays in this game. */
function itemAt(view: View, key: unknown): Item | undefined {
  const item = typeof key === 'string' ? findItem(view, key, catalogVersionOf(view)) : undefined;
  const hasHouseMoves = fromExtensions(view, 'moves').length > 0;
  return item && { ...item, move: (hasHouseMoves ? (item.move ?? item.ownMove) : (item.ownMove ?? item.move)) ?? null };
}

const NO_OPENER = refuse('not-in-fight', 'Open the fight with Attack first. Nothing was used.');

/** Where an attack may open a fight and not be rolled, an item would be used up for nothing. */
const isOpening = (view: View, move: Move | undefined, target: string): boolean =>
  move !== undefined &&
  isHostile(move) &&
  !fightOf(view) &&
  (needsChallenge(view, target) || definitionOf(view).fight.opening === 'none');

function checkUse(view: View, key: string, target: string | undefined): Refusal | undefined {
  const item = itemAt(view, key);
  if (!item) return refuse('no-such-item', 'That item is newer than this fight, and must wait until it is over.');
  if (fightOf(view)?.bout) return refuse('in-fight', 'No items are used in a bout.');
  const gear = gearFor(view, item);
  if (gear) return outsideFights(view, 'Changing gear') ?? gear.check(view, key, item);
  const kept = item.usedUp || item.move ? checkParting(view, view.sheet(view.me)) : undefined;
  if (item.move) {
    const kind = findMove(view, item.move)?.kind;
    if (kind !== 'standard' && kind !== 'free')
      return refuse('no-such-move', `Your ${item.name} does nothing in this game.`);
    // One for its user alone has no target to wait for.
    const on = target ?? (findMove(view, item.move)?.target === 'self' ? view.me : undefined);
    if (on && !kept && isOpening(view, findMove(view, item.move), on)) return NO_OPENER;
    return kept ?? checkMove(view, item.move, findMove(view, item.move), { target: on });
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
      ask: (view, { item }) => (itemAt(view, item)?.move ? 'On whom?' : undefined),
      skipIfAlone: true,
      choices: recipientChoices,
    },
  },
  check: (view, { item, target }) =>
    checkConscious(view) ?? checkOwned(view, item) ?? (item ? checkUse(view, item, target) : undefined),
  play(play, { item: key, target = play.me }) {
    const item = itemAt(play, key);
    if (!item) return;
    const gear = gearFor(play, item);
    if (gear) return gear.putOn(play, key, item);
    // A request may leave the target out, and `check` cannot tell that from one that a menu has yet to ask for.
    const move = item.move ? findMove(play, item.move) : undefined;
    if (item.move && checkMove(play, item.move, move, { target }))
      return play.tell(play.me, LINES.needsTarget(item.name));
    announceUse(play, key, item);
    if (item.move && move) playMove(play, item.move, move, { target });
  },
});
