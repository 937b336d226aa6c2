/** A place's strongbox, which its holders use while they are there. */
import { PURSE_MENU } from '../../rules/core/goods/giving.ts';
import {
  checkPortion,
  type Lot,
  legsFor,
  lotsInWords,
  lotsOf,
  portionFields,
  strongboxOf,
} from '../../rules/core/goods/purse.ts';
import { who } from '../../rules/core/text.ts';
import type { Holder, Purse } from '../../shared/counted.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { AT_PLACE_METRES, checkDealing, deal, meOf } from '../../sim/commands/dealing.ts';
import { atlas, metresToBox } from '../../sim/content/atlas.ts';
import { checkLoad, weigh } from '../../sim/people/load.ts';
import { purseInWords, purseOf } from '../../sim/people/purses.ts';
import { type OwnCommand, ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';
import type { Work } from '../../sim/work.ts';
import { dealingsOf } from '../../store/ledger.ts';
import { ownPurse } from './purse.ts';

const MENU = `${PURSE_MENU}/Strongbox`;
const NO_STRONGBOX = refuse('no-strongbox', 'Stand in a place that you hold, and that has a strongbox.');

/** The nearest of the caller's. */
function strongboxHere(requester: Requester): { holder: Holder; name: string } | undefined {
  const [{ work }, me] = [requester, meOf(requester)];
  const here = work.playerOf(me);
  const [place] = atlas(work.sim, 'places')
    .filter(({ strongbox, holders }) => strongbox && holders.includes(me))
    .flatMap((one) => (here ? { ...one, metres: metresToBox(here, one) } : []))
    .sort((a, b) => a.metres - b.metres);
  return place && place.metres <= AT_PLACE_METRES ? { holder: strongboxOf(place.id), name: place.name } : undefined;
}

const boxPurse = (requester: Requester): { purse: Purse; settings: object } => ({
  purse: purseOf(requester.work.sim, strongboxHere(requester)?.holder ?? ''),
  settings: requester.work.sim.settings,
});

/** How much of a thing in the box was not put there by the same person's other characters, who cannot give to this one. */
function withdrawable(work: Work, me: string, holder: Holder, thing: Lot['thing']): number {
  let [held, theirs] = [0, 0];
  for (const { amount, other } of dealingsOf.all(work.sim.sql, { holder, thing })) {
    held += amount;
    if (other && other !== me && work.facts.samePerson(me, [other])) theirs += amount;
    theirs = Math.max(0, Math.min(theirs, held));
  }
  return held - theirs;
}

function checkNotFromAlt(requester: Requester, holder: Holder, lots: Lot[]): Refusal | undefined {
  for (const { thing, amount } of lots) {
    const most = withdrawable(requester.work, meOf(requester), holder, thing);
    if (amount > most)
      return refuse('from-alt', `You may take ${most} of that. Another character of yours put in the rest.`);
  }
  return undefined;
}

export const STRONGBOX_COMMANDS: OwnCommand[] = [
  ownCommand({
    id: 'strongbox',
    label: 'Look inside',
    menu: MENU,
    help: 'Lists what is in the strongbox of the place that you hold and stand in.',
    check: (requester) => (strongboxHere(requester) ? undefined : NO_STRONGBOX),
    run(requester) {
      const box = strongboxHere(requester);
      if (!box) return NO_STRONGBOX;
      const contents = purseInWords(requester.work.sim, box.holder) || 'nothing';
      return tellCaller(requester, [`The strongbox of ${box.name} holds ${contents}.`]);
    },
  }),
  ownCommand({
    id: 'deposit',
    label: 'Deposit',
    menu: MENU,
    help: 'Puts coins or an item into the strongbox, where any holder can take them and a raid can rob them.',
    fields: portionFields(ownPurse),
    check(requester, portion) {
      if (!strongboxHere(requester)) return NO_STRONGBOX;
      const { purse, settings } = ownPurse(requester);
      return checkDealing(requester, { parting: true }) ?? checkPortion(settings, purse, portion);
    },
    run(requester, portion) {
      const [box, me, { purse, settings }] = [strongboxHere(requester), meOf(requester), ownPurse(requester)];
      if (!box) return NO_STRONGBOX;
      const lots = lotsOf(settings, purse, portion);
      const told = `You put ${lotsInWords(lots)} into the strongbox of ${box.name}.`;
      return deal(requester, legsFor(lots, { from: me, to: box.holder }), `Deposited by ${who(me)}`, told);
    },
  }),
  ownCommand({
    id: 'withdraw',
    label: 'Withdraw',
    menu: MENU,
    help: 'Takes coins or an item out of the strongbox, unless another character of yours put them in.',
    fields: portionFields(boxPurse),
    check(requester, portion) {
      const box = strongboxHere(requester);
      if (!box) return NO_STRONGBOX;
      const { purse, settings } = boxPurse(requester);
      const lots = lotsOf(settings, purse, portion);
      return (
        checkDealing(requester, { parting: false }) ??
        checkPortion(settings, purse, portion, 'The strongbox has') ??
        checkNotFromAlt(requester, box.holder, lots) ??
        checkLoad(requester.work, meOf(requester), weigh(requester.work, lots))
      );
    },
    run(requester, portion) {
      const [box, me, { purse, settings }] = [strongboxHere(requester), meOf(requester), boxPurse(requester)];
      if (!box) return NO_STRONGBOX;
      const lots = lotsOf(settings, purse, portion);
      const told = `You take ${lotsInWords(lots)} from the strongbox of ${box.name}.`;
      return deal(requester, legsFor(lots, { from: box.holder, to: me }), `Withdrawn by ${who(me)}`, told);
    },
  }),
];
