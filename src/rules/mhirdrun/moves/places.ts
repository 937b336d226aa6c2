/** What has befallen a place, and who may raid it. */
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Place } from '../../core/facts.ts';
import { duration } from '../../core/text.ts';
import type { View } from '../game.ts';
import { checkAtPeace } from '../resolving/allowed.ts';

/** A place includes its doorstep. */
export const DOORSTEP_METRES = 10;
export const DAY_MS = 24 * 3600_000;

export interface Raids {
  npcsBackAt: number;
  /** Until when, by person, so that a change of character lifts neither. */
  barred: Record<string, number>;
  plundered: Record<string, number>;
}

export const raidsOn = (view: View, place: string): Partial<Raids> => view.shared<Raids>(`place-${place}`);

export const raider = ({ facts, me }: View): string => facts.person(me) ?? me;

/** Bars the actor for a day, and forgets the bars that have run out. */
export function barForADay(view: View, place: string, list: 'barred' | 'plundered'): void {
  const raids = raidsOn(view, place);
  const current = Object.entries(raids[list] ?? {}).filter(([, until]) => until > view.now);
  raids[list] = { ...Object.fromEntries(current), [raider(view)]: view.now + DAY_MS };
}

export function belongsTo(view: View, place: Place, character: string): boolean {
  if ([...place.holders, ...place.residents, ...place.guards].includes(character)) return true;
  return place.faction !== null && view.exists(character) && view.sheet(character).faction === place.faction;
}

export const hasStattedGuards = ({ npcs }: Place): boolean => npcs.some(({ damage }) => damage !== null);

export const isGuarded = (view: View, place: Place): boolean =>
  hasStattedGuards(place) || (place.npcs.length > 0 && (raidsOn(view, place.id).npcsBackAt ?? 0) <= view.now);

const placesHere = ({ facts, me }: View): Place[] => facts.placesNear(me, DOORSTEP_METRES);

/** The one named, or else the nearest. */
export const placeHere = (view: View, named: string | undefined): Place | undefined =>
  placesHere(view).find((place) => named === undefined || place.id === named);

export const placeField = {
  schema: id.optional(),
  ask: 'Which place?',
  choices: (view: View) => placesHere(view).map((place) => ({ value: place.id, label: place.name })),
};

function checkPlace(view: View, place: Place): Refusal | undefined {
  if (belongsTo(view, place, view.me)) return refuse('own-place', `You belong to ${place.name}, and cannot raid it.`);
  const seconds = ((raidsOn(view, place.id).barred?.[raider(view)] ?? 0) - view.now) / 1000;
  if (seconds > 0) return refuse('barred', `You were driven from ${place.name}. Stay away for ${duration(seconds)}.`);
  const home = view.facts.inPlace(place.id).some((character) => belongsTo(view, place, character));
  return home ? refuse('someone-home', `Someone is at home in ${place.name}. Play it out with them.`) : undefined;
}

/** `check` is the move's own test of the place. */
export function checkRaid(
  view: View,
  name: string,
  named: string | undefined,
  check: (place: Place) => Refusal | undefined,
): Refusal | undefined {
  const refusal = checkAtPeace(view, name);
  if (refusal) return refusal;
  const place = placeHere(view, named);
  if (!place) return refuse('no-place', 'Stand in or beside the place that you mean to raid.');
  return checkPlace(view, place) ?? check(place);
}
