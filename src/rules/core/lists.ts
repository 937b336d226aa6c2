/**
 * What menus, displays and a command's `scene` may look through. None of it is recorded, so a command's `check` and
 * `play` cannot have it: they ask `Facts`.
 */

export interface SceneRef {
  id: string;
  ruleset: string;
  /** The character whose command opened it. */
  opener: string | null;
}

export interface Lists {
  /** Staff's data of one kind by id: as it is now, or as it was at a `catalogVersion`. */
  catalog(kind: string, version?: number): Record<string, unknown>;

  /** Null unless both are in one region. */
  metres(from: string, to: string): number | null;
  /** The other characters of the same ruleset who are in the zone and not absent, nearest first. */
  nearby(character: string, withinMetres?: number): { id: string; metres: number }[];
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
  /** The state of a fight or a table. */
  stateOf(id: string): unknown;
  /** What its GM has called a table, if anything. */
  nameOfScene(id: string): string | null;
  /** The character's open prompts in every scene, oldest first. */
  prompts(character: string): { id: string; scene: string; kind: string; waits: boolean }[];
}
