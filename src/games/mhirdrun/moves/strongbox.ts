/** What Pillage takes of a place's strongbox. */

import { lootIn } from '../../../rules/combat/spoils/search.ts';
import type { Play } from '../../../rules/combat/state/game.ts';
import { EMPTY_PURSE, type Lot, legsFor, strongboxOf } from '../../../rules/core/goods/purse.ts';
import { copy } from '../../../rules/core/patch.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { Step } from '../../../rules/core/scene.ts';
import { who } from '../../../rules/core/text.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { raidsOn } from './redshirt.ts';

export interface Robbery {
  by: string;
  /** The place's id. */
  strongbox: string;
  deed: 'steal' | 'destroy';
  /** One raid takes coins once. */
  tookCoins?: boolean | undefined;
}

const MOST_OFFERED = 24;

const LINES = phrases('strongbox', {
  ask: (deed: Robbery['deed']) => `What do you ${deed} from the strongbox?`,
  robbed: 'The strongbox has been robbed in the last day, so nothing more can be had from it.',
  stolen: (by: string) => `Stolen by ${who(by)}`,
  destroyed: (by: string) => `Destroyed by ${who(by)}`,
});

const optionOf = ({ thing }: Lot): string => thing.replace(':', '-');

/** `gone` was taken in this very entry, so the ledger does not show it yet. */
function lootFor(play: Play, { by, strongbox, deed, tookCoins }: Robbery, gone?: Lot): Lot[] {
  const box = copy(play.facts.purse(strongboxOf(strongbox)));
  if (tookCoins) box.coins = 0;
  for (const [item, { count }] of Object.entries(box.items))
    if (count === 1 && gone?.thing === `item:${item}`) delete box.items[item];
  return lootIn(play, box, deed === 'steal' ? play.facts.purse(by) : EMPTY_PURSE);
}

/** Whether this raid gets at the strongbox, which no other then does for a day. Nobody robs that of their own alt. */
export function breakOpen(play: Play, by: string, place: string): boolean {
  if (!play.facts.place(place)?.strongbox || play.facts.personHolds(by, place)) return false;
  const raids = raidsOn(play, place);
  if (raids.robbedAt !== undefined && play.now < raids.robbedAt + DAY_MS) {
    play.tell(by, LINES.robbed);
    return false;
  }
  if (lootFor(play, { by, strongbox: place, deed: 'destroy' }).length === 0) return false;
  raids.robbedAt = play.now;
  return true;
}

/** False if there is nothing to take. It asks even of one thing, so that each is taken in an entry of its own. */
export function askLoot(play: Play, robbery: Robbery, next: Step, gone?: Lot): boolean {
  const loot = lootFor(play, robbery, gone).slice(0, MOST_OFFERED);
  if (loot.length === 0) return false;
  const options = loot.map((lot) => ({ id: optionOf(lot), label: lot.words }));
  const { choiceSeconds: seconds } = play.settings;
  play.ask({ kind: 'loot', to: [robbery.by], text: LINES.ask(robbery.deed), options, seconds, next });
  return true;
}

/** Returns what was taken: nothing, if it has gone since it was offered. */
export function takeLoot(play: Play, robbery: Robbery, picks: string[]): Lot | undefined {
  const { by, strongbox, deed } = robbery;
  const lot = lootFor(play, robbery).find((one) => picks.includes(optionOf(one)));
  if (!lot) return undefined;
  const from = strongboxOf(strongbox);
  if (deed === 'steal') play.transfer(legsFor([lot], { from, to: by }), LINES.stolen(by));
  else play.transfer(legsFor([lot], { from }), LINES.destroyed(by));
  return lot;
}
