import type { Avatar } from './avatar.ts';
import type { Blueprint } from './blueprint.ts';
import type { Exchange } from './exchange.ts';
import { LinksetData } from './linkset-data.ts';
import { type EventArguments, type EventName, INTEGERS } from './lsl/library.ts';
import { NULL_KEY, type Vector } from './lsl/values.ts';
import type { Region } from './region.ts';
import { Script } from './script.ts';

/** Where something is. Nothing but a teleport crosses from one region to another. */
export type Whereabouts = { region: string; position: Vector };

/** An object: worn, on the ground, or in an inventory. */
export class Thing {
  readonly region: Region;
  readonly name: string;
  readonly prims: string[];
  readonly scripts: Script[];
  readonly inventory: (Blueprint | Thing)[];
  readonly linksetData: LinksetData;
  readonly noCopy: boolean;
  owner: Avatar;
  description: string;
  /** New at every rez, attach and log-in. */
  key = NULL_KEY;
  hover = '';
  worn = false;
  inWorld = false;
  /** Goes up whenever the replies on their way to it are lost. */
  journeys = 0;
  #place: Whereabouts;
  #lastOwner: Avatar;

  constructor(owner: Avatar, from: Blueprint | Thing) {
    this.region = owner.region;
    this.owner = owner;
    this.name = from.name;
    this.description = from.description ?? '';
    this.prims = from.prims ?? [];
    this.inventory = [...(from.inventory ?? [])];
    this.noCopy = from.noCopy ?? false;
    this.#place = owner.place;
    if (from instanceof Thing) {
      this.#lastOwner = from.#lastOwner;
      this.hover = from.hover;
      this.linksetData = from.linksetData.copy();
      this.scripts = from.scripts.map((script) => new Script(this, script.name, script));
    } else {
      this.#lastOwner = owner;
      this.linksetData = new LinksetData();
      this.scripts = Object.entries(from.scripts).map(([name, source]) => new Script(this, name, source));
    }
  }

  get place(): Whereabouts {
    return this.worn ? this.owner.place : this.#place;
  }

  /** Every request that it has made, oldest first. */
  get requests(): Exchange[] {
    return this.region.http.log.filter(({ thing }) => thing === this);
  }

  post<Name extends EventName>(name: Name, args: EventArguments<Name>): void {
    for (const script of this.scripts) script.post(name, args);
  }

  /** Comes out of an inventory: on to the ground at a place, or with none on to its owner. */
  appear(place: Whereabouts | undefined, parameter = 0): void {
    if (this.inWorld) throw new Error(`${this.name} is already worn or rezzed`);
    this.key = this.region.chance.uuid();
    this.inWorld = true;
    this.worn = !place;
    this.#place = place ?? this.#place;
    this.region.things.set(this.key, this);
    for (const script of this.scripts) script.resume();
    this.post('on_rez', [parameter]);
    if (this.worn) this.post('attach', [this.owner.key]);
    if (this.#lastOwner !== this.owner) this.post('changed', [INTEGERS.CHANGED_OWNER]);
    this.#lastOwner = this.owner;
  }

  vanish(): void {
    if (this.worn) {
      this.post('attach', [NULL_KEY]);
      for (const script of this.scripts) script.hurry();
    }
    this.region.things.delete(this.key);
    this.inWorld = false;
    this.worn = false;
    this.journeys += 1;
  }

  /** The builder's Reset Scripts. */
  resetScripts(): Promise<void> {
    return this.region.act(() => {
      for (const script of this.scripts) script.reset();
    });
  }

  putIn(item: Blueprint | Thing): Promise<void> {
    return this.region.act(() => {
      this.inventory.push(item);
      this.post('changed', [INTEGERS.CHANGED_INVENTORY]);
    });
  }
}
