/**
 * All that a command may ask about the world beyond its scene. Each answer goes into the journal, so that a replay sees
 * the same, and a fight's journal is public. So each question is small: its answer is a yes or a no where that will do,
 * does not grow with the sim, and names nobody whom it was not asked about.
 */
import type { Holder, Purse, Thing } from '../../shared/counted.ts';

/** When to be made an offer: `decisive` is only when it would change a result, and a number is the least damage. */
export type When = 'always' | 'never' | 'decisive' | number;

export interface StandingAnswer {
  /** Option ids, best first. */
  picks?: string[] | undefined;
  when?: When | undefined;
}

/** Why someone cannot be drawn into play. Each of the first three begins only five minutes after its cause. */
export type Absence = 'out-of-character' | 'other-character' | 'no-hud' | 'never-seen' | 'not-approved';

export interface Zone {
  id: string;
  domain: string | null;
}

export interface PlaceGuard {
  name: string;
  /** Dice notation; null for a guard without stats. */
  damage: string | null;
}

/** What a passer-by can see of a place. */
export interface Place {
  id: string;
  name: string;
  npcs: PlaceGuard[];
  strongbox?: true;
}

/** The ways to belong to a place. `faction` is to be of the faction that holds it. */
export const TIES = ['holder', 'resident', 'guard', 'faction'] as const;
export type Tie = (typeof TIES)[number];

export interface Facts {
  /** Rules read these through `settings`. */
  setting(name: string): unknown;

  /** Rises with each change to staff's data. The next three give that data as it was at a version, or as it is now. */
  catalogVersion(): number;
  /** Null where there is none. */
  item(kind: string, id: string, version?: number): unknown;
  /** Whether the map or a catalog has it now, retired or not. */
  isKnown(kind: string, id: string): boolean;
  /** Whether any of this kind is on offer now. */
  hasItems(kind: string): boolean;
  /** The ids of the items with this id or name, whatever its case. */
  itemsCalled(kind: string, text: string, version?: number): string[];
  /** The ids of the items that the character has, and that their kind's `heldAs` puts under this heading. */
  itemsHeld(kind: string, character: string, heading: string, version?: number): string[];

  /** The heading under which the character has this one item; null if they do not have it. */
  heldAs(kind: string, character: string, id: string, version?: number): string | null;

  isNpc(character: string): boolean;
  /** Whether it only stands for a GM who has no character. */
  isOnlyGm(character: string): boolean;
  /** Whether it has rolled, or staff have approved it. */
  isEstablished(character: string): boolean;
  /** Whether one avatar owns both characters. */
  sameAvatar(character: string, other: string): boolean;
  /** Whether the character's player, or a linked alt of theirs, also plays one of the others. */
  samePerson(character: string, others: readonly string[]): boolean;
  /** Every character of the same avatar and ruleset, this one too. Never ask it in a fight, whose record is public. */
  ownCharacters(character: string): string[];

  /** `never-seen` is also for an NPC that nobody plays from a HUD. */
  absence(character: string): Absence | null;
  zoneOf(character: string): Zone | null;
  isInZone(character: string, zone: string): boolean;
  /** Whether they have been in the zone that they are in now ever since that time. */
  stayedSince(character: string, time: number): boolean;
  /** Whether they have spoken in local chat, in the zone that they are in, within so many seconds. */
  postedWithin(character: string, seconds: number): boolean;
  /** Whether any of the others is within so many metres. */
  isNear(character: string, others: readonly string[], metres: number): boolean;
  /** Whether they are within so many metres of where the fight opened. */
  isNearOpening(character: string, scene: string, metres: number): boolean;
  /** Whether they were within `sceneMetres` of there when its Stone was thrown, or with no Stone at the lock. */
  wasOnScene(character: string, scene: string): boolean;
  /** What their player usually does with a move. It is private, so ask it only `discreetly`. */
  standingAnswer(character: string, move: string, scene: string): StandingAnswer;

  /** The ids of the places within so many metres, nearest first. At 0 metres the character is inside. */
  placesNear(character: string, metres: number): string[];
  place(id: string): Place | null;
  /** Whether any of the characters has any of the ties to any of the places. */
  isTied(characters: readonly string[], places: readonly string[], ties: readonly Tie[]): boolean;
  /** Whether a player character who has a tie to the place is in it now. */
  someoneHome(place: string): boolean;
  /** Whether the character's player, or a linked alt of theirs, has a character who holds the place. */
  personHolds(character: string, place: string): boolean;
  /** Those of this name, then those in the place with a word of their name that begins so. Never ask it in a fight. */
  charactersCalled(text: string, place: string): string[];

  /** Whether this character, or another of its avatar's, is taking part in a fight or table besides the one named. No table keeps a fighter busy. */
  isBusy(character: string, besides?: string): boolean;
  /** As `isBusy`, of fights alone. */
  isFighting(character: string): boolean;
  /** Whether the fight that keeps them busy is only a bout. */
  isInBout(character: string): boolean;
  /** Whether their HUD has gone silent, and has made no request since that time. */
  silentSince(character: string, time: number): boolean;
  /** Whether play in any scene waits for the character's answer. */
  owesAnswer(character: string): boolean;
  /** Whether a purse or a strongbox has at least so much of a thing. */
  has(holder: Holder, thing: Thing, amount: number): boolean;
  /** Whether the character's pack may be so much heavier. */
  canCarry(character: string, more: number): boolean;
  /** All that is in a purse or a strongbox. A ruleset whose records are public lists `purse` among its secrets. */
  purse(holder: Holder): Purse;
  /** Whether the character has an open prompt of this kind: in any scene, or in one that `opener` opened. */
  isAsked(character: string, kind: string, opener?: string): boolean;
  /** Whether so many of their player's requests, such as rituals, are waiting for staff. */
  hasRequests(character: string, count: number): boolean;
  /** A Stone is tied to the scene, and has been heard from in the last minute. */
  stoneStands(scene: string): boolean;
}

/** `Facts` whose every question goes to `answer`, with its name in the journal and a way to put it to `facts`. */
export function factsThrough(facts: Partial<Facts>, answer: (key: string, ask: () => unknown) => unknown): Facts {
  return new Proxy(facts as Facts, {
    get:
      (asked, name: keyof Facts) =>
      (...args: unknown[]) =>
        answer([name, ...args].join(' ').trimEnd(), () => Reflect.apply(asked[name], asked, args)),
  });
}

/** Settings that are asked for one at a time, as they are read. */
export const settingsFrom = (facts: Facts): object => new Proxy({}, { get: (_, name: string) => facts.setting(name) });
