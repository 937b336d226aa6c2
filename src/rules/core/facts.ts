/**
 * All that the rules may ask about the world beyond their scene. Each answer goes into the journal, so a replay sees
 * the same.
 */

export interface Whereabouts {
  zone: string;
  domain: string | null;
  /** When they entered the zone. */
  since: number;
  /** When they last spoke in local chat in this zone. */
  postedAt: number | null;
  /** Why they cannot be drawn into play. Each begins only five minutes after its cause. */
  absent: 'out-of-character' | 'other-character' | 'no-hud' | null;
}

export interface PlaceGuard {
  name: string;
  /** Dice notation; null for a guard without stats. */
  damage: string | null;
}

export interface Place {
  id: string;
  name: string;
  /** Characters. */
  holders: string[];
  residents: string[];
  /** Player characters who guard it. */
  guards: string[];
  faction: string | null;
  npcs: PlaceGuard[];
}

export interface SceneRef {
  id: string;
  ruleset: string;
  /** The character whose command opened it. */
  opener: string | null;
}

export interface Facts {
  /** The settings of every ruleset, in one record. */
  settings(): Record<string, unknown>;
  /** Staff's data of one kind by id: as it is now, or as it was at a `catalogVersion`. */
  catalog(kind: string, version?: number): Record<string, unknown>;
  catalogVersion(): number;
  /** Null for someone never heard from, and for an NPC that nobody plays from a HUD. */
  whereabouts(character: string): Whereabouts | null;
  /** Null unless both are in one region. */
  metres(from: string, to: string): number | null;
  /** The other characters of the same ruleset who are in the zone and not absent, nearest first. */
  nearby(character: string): { id: string; metres: number }[];
  /** Places within so many metres of the character, nearest first; at 0 metres they are inside. */
  placesNear(character: string, metres: number): (Place & { metres: number })[];
  place(id: string): Place | null;
  /** Player characters who are in the place now. */
  inPlace(id: string): string[];
  /** An opaque name, the same for all of an avatar's characters and those of its linked alts. Null for an NPC. */
  person(character: string): string | null;
  /** Every character of the same avatar and ruleset, this one too. */
  kin(character: string): string[];
  /** Every NPC of a ruleset. */
  npcs(ruleset: string): string[];
  /** The fight or table that this character, or another of its avatar's, is taking part in. */
  sceneOf(character: string): SceneRef | null;
  /** A ruleset's fights or tables that were opened in the zone and are not over, newest first. */
  scenesIn(zone: string, ruleset: string): SceneRef[];
  /** The fights or tables that the character has ever taken part in, newest first; ten at most. */
  scenesOf(character: string): SceneRef[];
  /** Null unless the id names a fight or a table. */
  scene(id: string): SceneRef | null;
  /** The character's open prompts in every scene, oldest first. */
  prompts(character: string): { id: string; scene: string; kind: string; waits: boolean }[];
  /** A Stone is tied to the scene, and has been heard from in the last minute. */
  stoneStands(scene: string): boolean;
}

/** An `Outside` whose every question goes to `answer`: its name in the journal, and a way to put it to `outside`. */
export function factsThrough(facts: Partial<Facts>, answer: (key: string, ask: () => unknown) => unknown): Facts {
  return new Proxy(facts as Facts, {
    get:
      (asked, name: keyof Facts) =>
      (...args: unknown[]) =>
        answer(args.length === 0 ? name : `${name} ${args.join(' ')}`.trim(), () =>
          Reflect.apply(asked[name], asked, args),
        ),
  });
}
