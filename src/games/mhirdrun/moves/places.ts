/** What raids have done to a place, and who may raid it. */

import { type Place, TIES } from '../../../rules/core/facts.ts';
import { personalKey } from '../../../rules/core/stand-ins.ts';
import { duration } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { View } from '../game.ts';
import { checkAtPeace } from '../resolving/allowed.ts';
import { checkUnbound, DAY_MS } from '../spoils/bonds.ts';

/** A place includes its doorstep. */
export const DOORSTEP_METRES = 10;

export const raidsOn = (view: View, place: string): { npcsBackAt?: number; robbedAt?: number } =>
  view.shared(`place-${place}`);

/** Until when the actor must keep away from a place, and may not plunder it. A change of character lifts neither. */
export const barsAt = (view: View, place: string): { barred?: number; plundered?: number } =>
  view.shared(personalKey(view.me, `place-${place}`));

export function barForADay(view: View, place: string, bar: 'barred' | 'plundered'): void {
  barsAt(view, place)[bar] = view.now + DAY_MS;
}

export const hasStattedGuards = ({ npcs }: Place): boolean => npcs.some(({ damage }) => damage !== null);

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
