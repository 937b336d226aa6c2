import type { Entry } from '../rules/core/entry.ts';
import type { Facts } from '../rules/core/facts.ts';
import { frozen } from '../rules/core/patch.ts';
import type { Actor, BaseSheet, World } from '../rules/core/play.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import { blankScene, type Scene } from '../rules/core/scene.ts';
import { type Source, Stage } from '../rules/core/stage.ts';
import { withNames } from '../rules/core/text.ts';
import { charactersOf } from '../store/people.ts';
import { find } from '../store/query.ts';
import { entriesBefore } from '../store/scenes.ts';
import type { Row } from '../store/tables.ts';
import type { Person } from './people/presence.ts';
import { StoredFacts } from './play/facts.ts';
import type { Sim } from './sim.ts';

export type Character = Row<'characters'>;

export interface StoredScene {
  row: Row<'scenes'>;
  scene: Scene;
}

function noDice(): never {
  throw new Error('Only a command that is played may roll');
}

const NO_DICE = { roll: noDice, draw: noDice };
const NO_SCENE = frozen(blankScene('new'));

/**
 * The sim at one instant. Rows are as they are now, but what is worked out from them is kept, so whoever writes takes a
 * new reading afterwards.
 */
export class Work {
  readonly sim: Sim;
  readonly now: number;
  readonly facts: Facts;
  readonly #views: Stage[] = [];

  constructor(sim: Sim) {
    this.sim = sim;
    this.now = sim.now();
    this.facts = new StoredFacts(this);
  }

  /** Deleted ones too, since old scenes name them. */
  character(id: string): Character | undefined {
    return find(this.sim.sql, 'characters', { id });
  }

  charactersOf(avatar: string): Character[] {
    return charactersOf(this.sim.sql, avatar);
  }

  sheet(character: Character): BaseSheet {
    return this.sim.documents.parse<BaseSheet>(character.id, character.sheet);
  }

  person(avatar: string): Person | undefined {
    return find(this.sim.sql, 'people', { avatar });
  }

  /** Its player, or the member of staff who plays the NPC. */
  playerOf(id: string): Person | undefined {
    const character = this.character(id);
    const avatar = character?.playedBy
      ? find(this.sim.sql, 'keys', { id: character.playedBy })?.owner
      : character?.avatar;
    return avatar ? this.person(avatar) : undefined;
  }

  scene(id: string): StoredScene | undefined {
    const row = find(this.sim.sql, 'scenes', { id });
    return row && { row, scene: this.sim.documents.parse<Scene>(id, row.data) };
  }

  stone(scene: string): Row<'stones'> | undefined {
    return find(this.sim.sql, 'stones', { scene });
  }

  named(text: string): string {
    return withNames(text, (id) => this.character(id)?.name ?? 'someone');
  }

  /** A scene's entries, newest first, a page at a time. */
  *history({ n, seq }: Row<'scenes'>): Generator<Entry> {
    for (let before = seq + 1; before > 1; before -= 16) {
      for (const { json } of entriesBefore.all(this.sim.sql, { scene: n, before, limit: 16 }))
        yield JSON.parse(json) as Entry;
    }
  }

  get world(): World {
    return { now: this.now, settings: this.sim.settings, facts: this.facts };
  }

  source(ruleset: Ruleset, stored: StoredScene | undefined): Source {
    return {
      document: (key) => {
        if (!key.startsWith('sheet:')) return JSON.parse(find(this.sim.sql, 'shared', { key })?.data ?? '{}');
        const character = this.character(key.slice('sheet:'.length));
        return character?.ruleset === ruleset.id ? this.sheet(character) : null;
      },
      facts: this.facts,
      history: () => (stored ? this.history(stored.row) : []),
    };
  }

  /** For asking the rules, never for playing. With no scene it is of a blank one. */
  view(ruleset: Ruleset, stored: StoredScene | undefined, actor: Actor): Stage {
    const scene = stored?.scene ?? NO_SCENE;
    const seen = this.#views.find(
      (view) =>
        view.scene === scene &&
        view.ruleset === ruleset &&
        view.actor.kind === actor.kind &&
        view.actor.character === actor.character,
    );
    if (seen) return seen;
    const source = this.source(ruleset, stored);
    const view = new Stage({ ruleset, scene, seq: 0, now: this.now, actor, source, dice: NO_DICE, looking: true });
    this.#views.push(view);
    return view;
  }
}
