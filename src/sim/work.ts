import type { Facts } from '../rules/core/facts.ts';
import type { Lists } from '../rules/core/lists.ts';
import type { Actor, BaseSheet, World } from '../rules/core/play.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import { blankScene } from '../rules/core/scene.ts';
import { type Source, Stage } from '../rules/core/stage.ts';
import type { AvatarId, CharacterId, SceneId } from '../shared/ids.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { kept } from '../shared/remembered.ts';
import { charactersOf, findCharacter } from '../store/characters.ts';
import { findKey } from '../store/keys.ts';
import { findPerson } from '../store/people.ts';
import { findScene, readShared } from '../store/scenes.ts';
import type { Sync } from '../store/sql.ts';
import { stoneOfScene } from '../store/stones.ts';
import type { Row } from '../store/tables.ts';
import { readOnly } from './documents.ts';
import type { SimEvent } from './feature.ts';
import type { OfGame } from './games.ts';
import { Outgoing } from './outgoing.ts';
import type { StoredScene } from './performed.ts';
import type { Sim } from './sim.ts';
import { sheetOf, storedScene } from './stored.ts';

export type Character = Row<'characters'>;
export type Person = Row<'people'>;

function noDice(): never {
  throw new Error('Only a command that is played may roll');
}

const TAKEN_BACK = refuse('dry-run', 'Nothing was saved.');
const NO_DICE = { roll: noDice, draw: noDice };
const NO_SCENE = readOnly(blankScene('new'));

/** What the rules may ask, and the few more questions that the sim itself asks. */
export interface SimFacts extends Facts, Lists {
  /** The addressees of a line, with a place's holders in place of their stand-in. */
  addressees(to: readonly string[]): string[];
  /** Where a shared document is kept. */
  storedKey(key: string): string;
  /** An opaque name, the same for all of an avatar's characters and those of its linked alts. */
  person(id: CharacterId): string | null;
}

/**
 * The sim as one unit of work sees it, at one instant. It never goes stale: what it works out is dropped by any write.
 * The abstract parts need the folders that stand on this one, and are filled in by `unit/unit-of-work.ts`.
 */
export abstract class Work {
  readonly sim: Sim;
  readonly now: number;
  readonly outgoing: Outgoing;
  readonly events: SimEvent[] = [];
  #memory: { revision: number; values: Map<string, unknown> } | undefined;

  constructor(sim: Sim) {
    this.sim = sim;
    this.now = sim.now();
    this.outgoing = new Outgoing(sim, (text) => this.named(text));
  }

  abstract readonly facts: SimFacts;

  /** Reports an event, and does all that follows from it. */
  abstract emit(event: SimEvent): void;

  /** The text, with names in place of its mentions. */
  abstract named(text: string): string;

  /** A scene's entries, newest first. */
  abstract history(scene: Row<'scenes'>): ReturnType<Source['history']>;

  /** Runs a part of the work that a refusal or an error takes back whole, with its events. */
  attempt<Result>(part: () => Sync<Result | Refusal>): Result | Refusal {
    const reported = this.events.length;
    try {
      return this.sim.sql.transaction<Result | Refusal>(() => {
        const result = part();
        if (isRefusal(result)) throw result;
        return result;
      });
    } catch (thrown) {
      this.events.length = reported;
      if (isRefusal(thrown) && !(thrown instanceof Error)) return thrown;
      throw thrown;
    }
  }

  /** What a part of the work would give. All that it did is taken back. */
  tryOut<Result>(part: () => Result | Refusal): Result | Refusal {
    let result: Result | Refusal = TAKEN_BACK;
    this.attempt(() => {
      result = part();
      return TAKEN_BACK;
    });
    return result;
  }

  /** Works a value out once, until something is written. */
  once<Value>(name: string, load: () => Value): Value {
    const { revision } = this.sim.sql;
    if (this.#memory?.revision !== revision) this.#memory = { revision, values: new Map() };
    return kept(this.#memory.values, name, load) as Value;
  }

  /** Deleted ones too, since old scenes name them. */
  character(id: CharacterId): Character | undefined {
    return findCharacter(this.sim.sql, id);
  }

  undeleted(id: CharacterId): Character | undefined {
    const character = this.character(id);
    return character?.deletedAt === null ? character : undefined;
  }

  charactersOf(avatar: AvatarId): Character[] {
    return charactersOf(this.sim.sql, avatar);
  }

  /** The game of a character or a scene. */
  gameOf(row: OfGame): Ruleset {
    return this.sim.games.of(row);
  }

  /** As that version of its game has it. */
  sheet(character: Character, { sheet: rules } = this.gameOf(character)): BaseSheet {
    const sheet = sheetOf(this.sim, character);
    return rules.fit?.(this.world, sheet) ?? sheet;
  }

  person(avatar: AvatarId): Person | undefined {
    return findPerson(this.sim.sql, avatar);
  }

  /** Its player, or the member of staff who plays the NPC. */
  playerOf(id: CharacterId): Person | undefined {
    const character = this.character(id);
    const avatar = character?.playedBy ? findKey(this.sim.sql, character.playedBy)?.owner : character?.avatar;
    return avatar ? this.person(avatar) : undefined;
  }

  scene(id: SceneId): StoredScene | undefined {
    const row = findScene(this.sim.sql, id);
    return row && storedScene(this.sim, row);
  }

  stone(scene: SceneId): Row<'stones'> | undefined {
    return stoneOfScene(this.sim.sql, scene);
  }

  get world(): World {
    return { now: this.now, settings: this.sim.settings, facts: this.facts, lists: this.facts };
  }

  source(ruleset: Ruleset, stored: StoredScene | undefined): Source {
    return {
      document: (key) => {
        if (!key.startsWith('sheet:')) return readShared(this.sim.sql, this.facts.storedKey(key));
        const character = this.character(key.slice('sheet:'.length));
        return character?.ruleset === ruleset.id ? this.sheet(character, ruleset) : null;
      },
      facts: this.facts,
      lists: this.facts,
      history: () => (stored ? this.history(stored.row) : []),
    };
  }

  /** For asking the rules, never for playing. With no scene it is of a blank one. */
  view(game: Ruleset, stored: StoredScene | undefined, actor: Actor): Stage {
    const ruleset = game.own && stored ? this.gameOf(stored.row) : game;
    const scene = stored?.scene ?? NO_SCENE;
    const views = this.once('views', (): Stage[] => []);
    const seen = views.find(
      (view) =>
        view.scene === scene &&
        view.ruleset === ruleset &&
        view.actor.kind === actor.kind &&
        view.actor.character === actor.character,
    );
    if (seen) return seen;
    const source = this.source(ruleset, stored);
    const view = new Stage({ ruleset, scene, seq: 0, now: this.now, actor, source, dice: NO_DICE, looking: true });
    views.push(view);
    return view;
  }
}
