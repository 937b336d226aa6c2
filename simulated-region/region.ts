import { Avatar } from './avatar.ts';
import { Chance } from './chance.ts';
import type { Line } from './chat.ts';
import { Clock } from './clock.ts';
import { Http } from './http.ts';
import { INTEGERS } from './lsl/library.ts';
import type { Mode } from './lsl/syntax.ts';
import type { Vector } from './lsl/values.ts';
import type { Thing, Whereabouts } from './thing.ts';

export const MODES: readonly Mode[] = ['second-life', 'opensim'];

export type RegionOptions = {
  mode: Mode;
  /** Answers every request from a script. The region itself never touches the network. */
  fetch: (request: Request) => Promise<Response>;
  name?: string;
  /** Where the clock starts, in Unix milliseconds: by default, now. */
  start?: number;
  /** Decides its keys and channels. Two regions that share a server need different seeds. */
  seed?: string | undefined;
  /** Without this, a script error is thrown from whatever is running the region. */
  onScriptError?: (message: string) => void;
};

// Longer than the gap between pokes plus a request, so that news has reached everyone.
const QUIET_MILLISECONDS = 3000;
const SETTLE_LIMIT_SECONDS = 300;

/** A simulated region, which runs LSL scripts in virtual time. */
export class Region {
  readonly mode: Mode;
  readonly name: string;
  readonly clock: Clock;
  readonly chance: Chance;
  readonly http: Http;
  readonly avatars = new Map<string, Avatar>();
  /** What is worn or on the ground, by key. */
  readonly things = new Map<string, Thing>();
  /** All local chat, wherever it was said. */
  readonly chat: Line[] = [];
  /** The height of the land, which is flat. */
  ground = 20;
  #noScripts = false;
  #noRez = new Set<{ min: Vector; max: Vector }>();
  #onScriptError: RegionOptions['onScriptError'];
  #stirredAt = 0;
  #running = false;

  constructor(options: RegionOptions) {
    this.mode = options.mode;
    this.name = options.name ?? 'Mhirdrun';
    this.clock = new Clock(options.start ?? Math.floor(Date.now() / 1000) * 1000);
    this.chance = new Chance(options.seed ?? '1');
    this.http = new Http(this, options.fetch);
    this.#onScriptError = options.onScriptError;
  }

  /** Virtual Unix milliseconds. */
  now = (): number => this.clock.now;

  addAvatar(name: string, position: Vector = [128, 128, 22], key = this.chance.uuid()): Avatar {
    const avatar = new Avatar(this, key, name.includes(' ') ? name : `${name} Resident`, {
      region: this.name,
      position,
    });
    this.avatars.set(key, avatar);
    return avatar;
  }

  /** The newest object of that name on the ground. */
  find(name: string): Thing | undefined {
    return [...this.things.values()].findLast((thing) => !thing.worn && thing.name === name);
  }

  /** Makes a parcel, by default the whole region, forbid rezzing. Returns what allows it again. */
  forbidRezzing(min: Vector = [0, 0, 0], max: Vector = [256, 256, 4096]): () => void {
    const parcel = { min, max };
    this.#noRez.add(parcel);
    return () => this.#noRez.delete(parcel);
  }

  /** Makes the whole region forbid scripts. Returns what allows them again. */
  forbidScripts(): () => void {
    this.#noScripts = true;
    return () => {
      this.#noScripts = false;
      for (const thing of this.things.values()) for (const script of thing.scripts) script.resume();
    };
  }

  allowsScripts({ region }: Whereabouts): boolean {
    return !this.#noScripts || region !== this.name;
  }

  mayRez({ region, position: [x, y] }: Whereabouts): boolean {
    const inside = ({ min, max }: { min: Vector; max: Vector }) =>
      x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
    return region !== this.name || ![...this.#noRez].some(inside);
  }

  restart(): Promise<void> {
    return this.act(() => {
      for (const thing of this.things.values()) {
        thing.journeys += 1;
        if (!thing.worn) thing.post('changed', [INTEGERS.CHANGED_REGION_START]);
      }
    });
  }

  run(seconds: number): Promise<void> {
    const end = this.now() + Math.round(seconds * 1000);
    return this.#runUntil(() => end);
  }

  /** Runs until something is so, and throws if that takes too long. */
  async until(done: () => unknown, limitSeconds = SETTLE_LIMIT_SECONDS): Promise<void> {
    const limit = this.now() + limitSeconds * 1000;
    await this.#runUntil(() => (done() ? this.now() : limit));
    if (!done()) throw new Error(`Still not so after ${limitSeconds} s: ${done}`);
  }

  /** Runs until nothing has been said, poked, shown or rezzed for three seconds. It waits for no poll or resend. */
  async settle(): Promise<void> {
    const limit = this.now() + SETTLE_LIMIT_SECONDS * 1000;
    this.stir();
    await this.#runUntil(() => Math.min(this.#stirredAt + QUIET_MILLISECONDS, limit));
    if (this.now() >= limit) throw new Error(`The region is still busy after ${SETTLE_LIMIT_SECONDS} s`);
  }

  /** Does several things in one instant, without letting time pass afterwards. */
  instantly(actions: () => void): void {
    const running = this.#running;
    this.#running = true;
    try {
      actions();
    } finally {
      this.#running = running;
    }
  }

  /** Does several things in one instant, and then settles. */
  together(actions: () => void): Promise<void> {
    return this.act(() => this.instantly(actions));
  }

  /** Does something later, in the middle of whatever is then going on. */
  after(seconds: number, action: () => void): void {
    this.clock.after(seconds * 1000, action);
  }

  /** Does something on a person's behalf and then settles, unless the region is being run already. */
  act(action: () => void): Promise<void> {
    action();
    this.stir();
    return this.#running ? Promise.resolve() : this.settle();
  }

  stir(): void {
    this.#stirredAt = this.now();
  }

  scriptError(message: string): void {
    if (!this.#onScriptError) throw new Error(`Script error in ${message}`);
    this.#onScriptError(message);
  }

  async #runUntil(end: () => number): Promise<void> {
    if (this.#running) throw new Error('The region is already running: an await is missing');
    this.#running = true;
    try {
      // Lets the rest of a Promise.all act in this same instant.
      await Promise.resolve();
      await this.clock.runUntil(end);
    } finally {
      this.#running = false;
    }
  }
}
