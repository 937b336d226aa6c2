/** A gift. It is offered, and moves only when the taker says yes and it could still be offered. */

import { MOST_HELD } from '../../../shared/counted.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { nearbyChoices } from '../character-choices.ts';
import { phrases } from '../phrase.ts';
import type { Game, View } from '../play.ts';
import type { Command, Kit, SheetRules } from '../ruleset.ts';
import { who } from '../text.ts';
import { findItem, weightOf } from './items.ts';
import { checkPortion, type Lot, legsFor, lotsInWords, lotsOf, type Portion, portionFields } from './purse.ts';
import type { GoodsSettings } from './settings.ts';

export const PURSE_MENU = 'Pack';

/** Mhirdrun declares `reachMetres`, but settings belong to the sim, so it holds for a gift in any game. */
export type GiftSettings = GoodsSettings & { reachMetres: number; choiceSeconds: number };

interface Gift extends Portion {
  from: string;
  to: string;
}

const LINES = phrases('gift', {
  offered: (to: string, what: string) => `You offer ${who(to)} ${what}.`,
  ask: (from: string, what: string) => `${who(from)} offers you ${what}.`,
  given: (from: string, to: string, what: string) => `${who(from)} gives ${who(to)} ${what}.`,
  refused: (from: string, to: string) => `${who(to)} does not take ${who(from)}'s gift.`,
  failed: (from: string, to: string) =>
    `${who(from)}'s gift to ${who(to)} can no longer be made, so nothing changes hands. It can be offered again.`,
  reason: (from: string, to: string) => `A gift from ${who(from)} to ${who(to)}`,
});

function checkTaker(view: View, from: string, to: string): Refusal | undefined {
  const { facts } = view;
  const { reachMetres } = view.settings as GiftSettings;
  if (!view.exists(to)) return refuse('no-such-target', 'Nobody of that name plays your game. Pick from the menu.');
  if (facts.samePerson(from, [to]))
    return refuse('bad-target', 'You cannot give to yourself, to another of your characters, or to your alt.');
  if (facts.isFighting(to)) return refuse('in-fight', `${who(to)} is in a fight. Gifts must wait until it is over.`);
  if (facts.absence(to) || facts.isOnlyGm(to))
    return refuse('target-absent', `${who(to)} is not being played here now.`);
  return facts.isNear(from, [to], reachMetres)
    ? undefined
    : refuse('too-far', `${who(to)} is more than ${reachMetres} m away. Get closer.`);
}

/** `checkParting` is the game's `SheetRules.checkParting`. */
export function checkGift<G extends Game>(
  view: View<G>,
  { from, to, ...portion }: Portion & { from: string; to: string | undefined },
  checkParting: SheetRules<G>['checkParting'],
): Refusal | undefined {
  const { facts, settings } = view;
  if (!(settings as GiftSettings).gifts) return refuse('turned-off', 'Gifts are turned off in this sim.');
  if (facts.isFighting(from)) return refuse('in-fight', 'Gifts must wait until the fight is over.');
  return (
    checkParting?.(view, view.sheet(from)) ??
    (to ? checkTaker(view, from, to) : undefined) ??
    checkPortion(settings, facts.purse(from), portion)
  );
}

export const checkUnasked = ({ facts, me }: View, target: string | undefined): Refusal | undefined =>
  target && ['gift', 'swap'].some((kind) => facts.isAsked(target, kind, me))
    ? refuse('already-offered', `${who(target)} has yet to answer your last offer.`)
    : undefined;

/** Whether the taker can hold and carry what they get, once they are rid of what they give. */
export function fitsIn(view: View, taker: string, got: Lot[], given: Lot[] = []): boolean {
  const weigh = (lots: Lot[]): number => weightOf(lots, (item) => findItem(view, item));
  const more = weigh(got) - weigh(given);
  return (
    !got.some(({ thing, amount }) => view.facts.has(taker, thing, MOST_HELD - amount + 1)) &&
    (more <= 0 || view.facts.canCarry(taker, more))
  );
}

export function giveCommand<G extends Game>(kit: Kit<G>, checkParting?: SheetRules<G>['checkParting']): Command<G> {
  const answered = kit.step<Gift>('gift-answered', (play, gift, { picks }) => {
    const { from, to } = gift;
    if (!picks.includes('accept')) return play.tell([from, to], LINES.refused(from, to));
    const lots = lotsOf(play.settings, play.facts.purse(from), gift);
    // The reason is not told, since it could give away what either has.
    if (!fitsIn(play, to, lots) || checkGift(play, gift, checkParting))
      return play.tell([from, to], LINES.failed(from, to));
    play.transfer(legsFor(lots, { from, to }), LINES.reason(from, to));
    play.tell([from, to], LINES.given(from, to, lotsInWords(lots)));
  });

  return kit.command({
    id: 'give',
    label: 'Give',
    menu: PURSE_MENU,
    help: 'Offers coins or an item to someone near you, outside a fight: "/7 give bren 5", or "/7 give bren rope 2".',
    aliases: ['pay'],
    // A scene of its own, so that a table's log and its Undo leave gifts alone.
    scene: () => null,
    fields: {
      target: {
        schema: id,
        ask: 'To whom?',
        choices: nearbyChoices,
      },
      ...portionFields(({ facts, me, settings }: View<G>) => ({ purse: facts.purse(me), settings })),
    },
    check: (view, { target, ...portion }) =>
      checkGift(view, { from: view.me, to: target, ...portion }, checkParting) ?? checkUnasked(view, target),
    play(play, { target, ...portion }) {
      const lots = lotsOf(play.settings, play.facts.purse(play.me), portion);
      // `check` cannot tell a missing amount from one not yet asked for. The ledger refuses a transfer of nothing.
      if (lots.length === 0) return play.transfer([], LINES.reason(play.me, target));
      play.tell(play.me, LINES.offered(target, lotsInWords(lots)));
      play.ask({
        kind: 'gift',
        to: [target],
        text: LINES.ask(play.me, lotsInWords(lots)),
        options: [{ id: 'accept' }, { id: 'refuse' }],
        fallback: ['refuse'],
        seconds: (play.settings as GiftSettings).choiceSeconds,
        waits: false,
        next: answered({ from: play.me, to: target, ...portion }),
      });
    },
  });
}
