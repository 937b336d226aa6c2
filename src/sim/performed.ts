/** A command on its way through a scene. */
import type { DiceStream } from '../dice/stream.ts';
import type { Args } from '../rules/core/form.ts';
import type { Actor } from '../rules/core/play.ts';
import type { Played } from '../rules/core/referee.ts';
import type { Command, Ruleset } from '../rules/core/ruleset.ts';
import type { Scene } from '../rules/core/scene.ts';
import type { SceneId } from '../shared/ids.ts';
import type { Row } from '../store/tables.ts';

export interface StoredScene {
  row: Row<'scenes'>;
  scene: Scene;
  /** What is stored cannot be read, so `scene` is a blank one. */
  unreadable?: true;
}

export interface Order {
  ruleset: Ruleset;
  command: Command;
  args: Args;
  actor: Actor;
  /** Where the sender is tied to one, as a Stone is. */
  scene?: SceneId;
  reason?: string;
}

/** An order that the rules have accepted. */
export interface Decided {
  order: Order;
  ruleset: Ruleset;
  /** The scene as it was. One that is new has `seq` 0, and is not stored yet. */
  before: StoredScene;
  seed: string;
  dice: DiceStream;
  played: Played;
}

/** An order that has been stored. */
export interface Performed extends Decided {
  after: StoredScene;
}
