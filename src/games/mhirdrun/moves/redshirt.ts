/** R.I.P. Redshirt, which kills a place's nameless guards; and what raids have done to a place, and who may raid it. */

import { DOORSTEP_METRES } from '../../../rules/combat/fight/opening.ts';
import { type Attempt, oddsOf, throwDice } from '../../../rules/combat/moves/rolling.ts';
import { checkAtPeace, giveUpEscape, spendStandard } from '../../../rules/combat/state/allowed.ts';
import { checkUnbound } from '../../../rules/combat/state/bonds.ts';
import { command, type View } from '../../../rules/combat/state/game.ts';
import { type Place, TIES } from '../../../rules/core/facts.ts';
import { phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { holdersOf, personalKey } from '../../../rules/core/stand-ins.ts';
import { duration, who } from '../../../rules/core/text.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';

export const raidsOn = (view: View, place: string): { npcsBackAt?: number; robbedAt?: number } =>
  view.shared(`place-${place}`);

/** Until when the actor must keep away from a place, and may not plunder it. A change of character lifts neither. */
export const barsAt = (view: View, place: string): { barred?: number; plundered?: number } =>
  view.shared(personalKey(view.me, `place-${place}`));

export function barForADay(view: View, place: string, bar: 'barred' | 'plundered'): void {
  barsAt(view, place)[bar] = view.now + DAY_MS;
}

const hasStattedGuards = ({ npcs }: Place): boolean => npcs.some(({ damage }) => damage !== null);

export const isGuarded = (view: View, place: Place): boolean =>
  hasStattedGuards(place) || (place.npcs.length > 0 && (raidsOn(view, place.id).npcsBackAt ?? 0) <= view.now);

const placesHere = ({ facts, me }: View): string[] => facts.placesNear(me, DOORSTEP_METRES);

/** The one named, or else the nearest. */
export function placeHere(view: View, named: string | undefined): Place | null {
  const place = placesHere(view).find((one) => named === undefined || one === named);
  return place ? view.facts.place(place) : null;
}

export const placeField = {
  schema: id.optional(),
  ask: 'Which place?',
  choices: (view: View) => placesHere(view).map((value) => ({ value, label: view.facts.place(value)?.name ?? value })),
};

function checkPlace(view: View, place: Place): Refusal | undefined {
  if (view.facts.isTied([view.me], [place.id], TIES))
    return refuse('own-place', `You belong to ${place.name}, and cannot raid it.`);
  const seconds = ((barsAt(view, place.id).barred ?? 0) - view.now) / 1000;
  if (seconds > 0) return refuse('barred', `You were driven from ${place.name}. Stay away for ${duration(seconds)}.`);
  const home = view.facts.someoneHome(place.id);
  return home ? refuse('someone-home', `Someone is at home in ${place.name}. Play it out with them.`) : undefined;
}

/** `check` is the move's own test of the place. */
export function checkRaid(
  view: View,
  name: string,
  named: string | undefined,
  check: (place: Place) => Refusal | undefined,
): Refusal | undefined {
  const refusal = checkAtPeace(view, name) ?? checkUnbound(view, view.sheet(view.me));
  if (refusal) return refusal;
  const place = placeHere(view, named);
  if (!place) return refuse('no-place', 'Stand in or beside the place that you mean to raid.');
  return checkPlace(view, place) ?? check(place);
}

const NAME = 'R.I.P. Redshirt';

const LINES = phrases('redshirt', {
  name: NAME,
  called: (place: string) => `No roll: the guards of ${place} have stats, so staff run this.`,
  call: (place: string) => `Wants to attack ${place}, whose guards have stats.`,
  miss: (line: Wording, place: string) =>
    `${worded(line)} The guards of ${place} drive them off, and they may not return for 24 hours.`,
  hit: (line: Wording, place: string) => `${worded(line)} The guards of ${place} die unheard. Nobody else is told.`,
  partial: (line: Wording, place: string) => `${worded(line)} The guards of ${place} die, but not before they cry out.`,
  word: (by: string, place: string) => `A neighbor brings word: ${who(by)} killed the guards of ${place}.`,
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'dex' });

export const redshirt = command({
  id: 'rip-redshirt',
  label: NAME,
  menu: 'Daring',
  aliases: ['redshirt'],
  fields: { place: placeField },
  check: (view, args) =>
    checkRaid(view, NAME, args.place, (place) =>
      isGuarded(view, place)
        ? undefined
        : refuse('no-npcs', `Nobody guards ${place.name}. You can Pillage and Plunder.`),
    ),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, args) {
    const place = placeHere(play, args.place);
    if (!place) return;
    // Turned down here and not in `check`, since a refusal can call nobody.
    if (hasStattedGuards(place)) {
      play.tell(play.me, LINES.called(place.name));
      play.callStaff(play.me, LINES.call(place.name));
      return;
    }
    spendStandard(play);
    giveUpEscape(play);
    const { tier, line } = throwDice(play, attempt(play.me));
    if (tier === 'miss') {
      barForADay(play, place.id, 'barred');
      play.say(LINES.miss(line, place.name));
      return;
    }
    raidsOn(play, place.id).npcsBackAt = play.now + DAY_MS;
    if (tier === 'hit') {
      play.tell(play.me, LINES.hit(line, place.name));
      return;
    }
    play.say(LINES.partial(line, place.name));
    play.tell(holdersOf(place.id), LINES.word(play.me, place.name));
  },
});
