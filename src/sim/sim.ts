import type { Ruleset } from '../rules/core/ruleset.ts';
import { gamesPlayed } from '../store/characters.ts';
import { find } from '../store/query.ts';
import type { Sql } from '../store/sql.ts';
import { cached, Store } from '../store/store.ts';
import { ownTable } from '../store/table.ts';
import { Documents } from './documents.ts';
import type { Feature, SimEvent, Witness } from './feature.ts';
import type { Games } from './games.ts';
import { LastSeen } from './last-seen.ts';
import { type Settings, settingsSchemaOf } from './settings.ts';
import { Throttle } from './throttle.ts';

export interface About {
  id: string;
  name: string;
  practice: boolean;
}

/** When a sim was last imported, and when that file was made. */
export interface ImportedFrom {
  at: number;
  exportedAt: number;
}

/** What a sim keeps once, by name. A feature may add to it. */
export interface Meta {
  about: About;
  /** The id of its first enrollment key. Every copy of the sim has it, and no later sim of the same id. */
  identity: string;
  /** Only those that staff have set. */
  settings: Record<string, unknown>;
  /** A practice sim's clock, against real time. */
  clockOffset: number;
  loadedDice: number[];
  /** The address that scripts are sent to, once the sim lives elsewhere. */
  movedTo: string | null;
  /** The sim has not yet arrived at that address, so scripts are kept waiting. */
  moveHeld: boolean;
  /** When it stopped taking changes here. */
  movedAt: number;
  imported: ImportedFrom;
  /** Set while it may be only a copy, which sends nothing out. All until `asOf` has been said by another. */
  copy: { asOf: number } | null;
  prunedAt: number;
  /** How many erasures the file's free pages may still hold. */
  erasing: number;
  /** A hash of each text that names an erased person, until staff have seen to it. */
  mentions: string[];
  /** The oldest version of the catalog that is still whole. */
  catalogFloor: number;
  /** The id of the one that new scripts get. */
  enrollKey: string;
  /** The first object of each kind that called in under that enrollment key. */
  callIns: { key: string; kinds: Partial<Record<'hud' | 'stone' | 'prop', { at: number; region: string | null }>> };
  /** Where staff have lately stood to mark a corner, newest first. */
  marks: { by: string; at: number; region: string; position: [number, number, number] }[];
}

export interface Surroundings {
  /** The games that the server has built in. */
  games: Games;
  features: readonly Feature[];
  /** Real time, in milliseconds. */
  now(): number;
  /** A fault of ours that did not fail the request. */
  report(error: unknown): void;
  /** The secret behind a scene's dice. No server gives this: it lets a test play the same game twice. */
  newSeed?(): string;
  /** Told of each unit of work that wrote or reported anything, once its transaction has ended. It must not throw. */
  publish?(sim: Sim, events: readonly SimEvent[]): void;
}

const meta = ownTable('meta');

/** Null where there is none, which a cache finds in one step. */
const metaValue = cached((store, key: keyof Meta): unknown =>
  JSON.parse(find(store, 'meta', { key })?.value ?? 'null'),
);

const settingsOf = cached((_, sim: Sim): Settings => sim.settingsSchema.parse(sim.meta('settings') ?? {}));

const gamesOf = cached(
  (_, sim: Sim): Games => sim.features.reduce((games, feature) => feature.games?.(sim, games) ?? games, sim.host.games),
);

/** One sim's database, with what is worth keeping in memory between requests. */
export class Sim {
  readonly sql: Store;
  readonly host: Surroundings;
  readonly documents = new Documents();
  readonly throttle = new Throttle();
  readonly lastSeen = new LastSeen();
  /** Set by its host, for the requests that were under way. */
  deleted = false;

  constructor(sql: Sql, host: Surroundings) {
    this.sql = new Store(sql);
    this.host = host;
  }

  meta<Key extends keyof Meta>(key: Key): Meta[Key] | undefined {
    return (metaValue(this.sql, key) ?? undefined) as Meta[Key] | undefined;
  }

  setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    meta.replace(this.sql, { key, value: JSON.stringify(value) });
  }

  get about(): About {
    const about = this.meta('about');
    if (!about) throw new Error('This sim has not been founded');
    return about;
  }

  get identity(): string {
    return this.meta('identity') ?? '';
  }

  get games(): Games {
    return gamesOf(this.sql, this);
  }

  /** The game of a new character that names none. */
  get usualGame(): Ruleset {
    return this.gamesOffered.find(({ sceneKind }) => sceneKind === 'fight') ?? this.games.all[0];
  }

  get features(): readonly Feature[] {
    return this.host.features;
  }

  get witness(): Witness | undefined {
    return this.features.find(({ witness }) => witness)?.witness;
  }

  get gamesOffered(): Ruleset[] {
    return this.games.all.filter(({ id }) => this.settings.games.includes(id));
  }

  /** Those that it offers, or has characters of. Staff need be shown nothing of the others. */
  get gamesInUse(): Ruleset[] {
    const [offered, played] = [this.settings.games, gamesPlayed(this.sql)];
    return this.games.all.filter(({ id }) => offered.includes(id) || played.includes(id));
  }

  get settingsSchema(): ReturnType<typeof settingsSchemaOf> {
    return settingsSchemaOf(this);
  }

  get settings(): Settings {
    return settingsOf(this.sql, this);
  }

  /** The sim's clock: real time, unless a practice sim's has been set. */
  now(): number {
    return Math.floor(this.host.now()) + (this.meta('clockOffset') ?? 0);
  }
}
