import type { Entry } from '../rules/core/entry.ts';
import type { Outside } from '../rules/core/outside.ts';
import type { Actor, BaseSheet, Lore } from '../rules/core/play.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import { blankScene, type Scene } from '../rules/core/scene.ts';
import { type Source, Stage } from '../rules/core/stage.ts';
import { withNames } from '../rules/core/text.ts';
import { charactersOf } from '../store/people.ts';
import { find } from '../store/query.ts';
import { entriesBefore } from '../store/scenes.ts';
import type { Row } from '../store/tables.ts';
import { outsideOf } from './outside.ts';
import type { Person } from './presence.ts';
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

/** The sim at one instant: each row is read and parsed once. Whoever writes takes a new reading afterwards. */
export class Reading {
  readonly sim: Sim;
  readonly now: number;
  readonly outside: Outside = outsideOf(this);
  readonly #read = new Map<string, unknown>();

  constructor(sim: Sim) {
    this.sim = sim;
    this.now = sim.now();
  }

  once<Value>(name: string, load: () => Value): Value {
    if (!this.#read.has(name)) this.#read.set(name, load());
    return this.#read.get(name) as Value;
  }

  /** Deleted ones too, since old scenes name them. */
  character(id: string): Character | undefined {
    return this.once(`character ${id}`, () => find(this.sim.sql, 'characters', { id }));
  }

  charactersOf(avatar: string): Character[] {
    return this.once(`characters ${avatar}`, () =>
      charactersOf.all(this.sim.sql, { avatar }).map((row) => this.once(`character ${row.id}`, () => row)),
    );
  }

  sheet(character: Character): BaseSheet {
    return this.once(`sheet ${character.id}`, () => this.sim.documents.parse<BaseSheet>(character.id, character.sheet));
  }

  person(avatar: string): Person | undefined {
    return this.once(`person ${avatar}`, () => find(this.sim.sql, 'people', { avatar }));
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
    return this.once(`scene ${id}`, () => {
      const row = find(this.sim.sql, 'scenes', { id });
      return row && { row, scene: this.sim.documents.parse<Scene>(id, row.data) };
    });
  }

  stone(scene: string): Row<'stones'> | undefined {
    return this.once(`stone ${scene}`, () => find(this.sim.sql, 'stones', { scene }));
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

  get lore(): Lore {
    return { now: this.now, settings: this.sim.settings, outside: this.outside };
  }

  source(ruleset: Ruleset, stored: StoredScene | undefined): Source {
    return {
      document: (key) => {
        if (!key.startsWith('sheet:')) return JSON.parse(find(this.sim.sql, 'shared', { key })?.data ?? '{}');
        const character = this.character(key.slice('sheet:'.length));
        return character?.ruleset === ruleset.id ? this.sheet(character) : null;
      },
      fact: (name, args) => (this.outside[name] as (...args: unknown[]) => unknown)(...args),
      history: () => (stored ? this.history(stored.row) : []),
    };
  }

  /** For asking the rules, never for playing. With no scene it is of a blank one. */
  view(ruleset: Ruleset, stored: StoredScene | undefined, actor: Actor): Stage {
    return this.once(`view ${ruleset.id} ${stored?.row.id} ${actor.kind} ${actor.character}`, () => {
      const scene = stored?.scene ?? blankScene('new');
      const source = this.source(ruleset, stored);
      return new Stage({ ruleset, scene, seq: 0, now: this.now, actor, source, dice: NO_DICE, looking: true });
    });
  }
}
