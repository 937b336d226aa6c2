import type { Avatar } from './avatar.ts';
import type { Blueprint } from './blueprint.ts';
import type { Exchange } from './exchange.ts';
import { LinksetData } from './linkset-data.ts';
import { type EventArguments, type EventName, INTEGERS } from './lsl/library.ts';
import { EMPTY, NULL_KEY, type Vector } from './lsl/values.ts';
import { newPrim, type Prim } from './prim.ts';
import type { Region } from './region.ts';
import { Script } from './script.ts';

/** Where something is. Nothing but a teleport crosses from one region to another. */
export type Whereabouts = { region: string; position: Vector };

/** What the boxes under "Next owner" allow. */
export type NextOwner = { copy: boolean; modify: boolean };

const MIDDLE_OF_SCREEN = 35;
const MOST_ATTACHMENTS = 38;
const COMPILE_MILLISECONDS = 20;

/** An object: worn, on the ground, or in an inventory. */
export class Thing {
  readonly region: Region;
  /** The root first. */
  readonly prims: Prim[];
  readonly scripts: Script[];
  readonly inventory: (Blueprint | Thing)[];
  readonly linksetData: LinksetData;
  readonly noCopy: boolean;
  owner: Avatar;
  description: string;
  /** New at every rez, attach and log-in. */
  key = NULL_KEY;
  /** The object or avatar that brought it out. */
  rezzer = NULL_KEY;
  next: NextOwner = { copy: true, modify: false };
  /** Where it is worn, or was last. */
  attachment: number;
  worn = false;
  /** It was put on by a script, and is in no inventory. */
  temporary = false;
  holdsControls = false;
  /** How often a script has changed one of its prims. */
  updates = 0;
  inWorld = false;
  /** Goes up whenever the replies on their way to it are lost. */
  journeys = 0;
  #place: Whereabouts;
  #lastOwner: Avatar;

  constructor(owner: Avatar, from: Blueprint | Thing) {
    this.region = owner.region;
    this.owner = owner;
    this.attachment = from.attachment || MIDDLE_OF_SCREEN;
    this.description = from.description ?? '';

    this.inventory = [...(from.inventory ?? [])];
    this.noCopy = from.noCopy ?? false;
    this.#place = owner.place;
    if (from instanceof Thing) {
      this.#lastOwner = from.#lastOwner;
      this.next = from.next;
      this.prims = from.prims.map((prim) => ({ ...prim }));
      this.linksetData = from.linksetData.copy();
      this.scripts = from.scripts.map((script) => new Script(this, script.name, script));
    } else {
      this.#lastOwner = owner;
      const children = (from.prims ?? []).map((prim) => (typeof prim === 'string' ? { name: prim } : prim));
      this.prims = [{ ...from.root, name: from.name }, ...children].map((prim) => ({ ...newPrim(''), ...prim }));
      this.linksetData = new LinksetData();
      this.scripts = Object.entries(from.scripts).map(([name, source]) => new Script(this, name, source));
      for (const script of this.scripts) script.compiling = this.region.mode === 'opensim';
    }
  }

  get root(): Prim {
    return this.prims[0] as Prim;
  }

  get name(): string {
    return this.root.name;
  }

  /** A lone prim is link 0. */
  get rootLink(): number {
    return this.prims.length > 1 ? 1 : 0;
  }

  /** All the text that floats over its prims. */
  get hover(): string {
    return this.prims
      .map(({ text }) => text.trimEnd())
      .filter(Boolean)
      .join('\n');
  }

  /** The first prim of that name. */
  prim(name: string): Prim {
    const prim = this.prims.find((one) => one.name === name);
    if (!prim) throw new Error(`${this.name} has no prim named ${name}`);
    return prim;
  }

  /** Where a parcel forbids scripts, only those of a prim that has taken controls run. */
  get mayRun(): boolean {
    return this.inWorld && (this.holdsControls || this.region.allowsScripts(this.place));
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
  appear(place: Whereabouts | undefined, parameter = 0, rezzer = this.owner.key): void {
    if (this.inWorld) throw new Error(`${this.name} is already worn or rezzed`);
    this.key = this.region.chance.uuid();
    this.root.key = this.key;
    this.rezzer = rezzer;
    this.inWorld = true;
    this.worn = !place;
    this.#place = place ?? this.#place;
    this.region.things.set(this.key, this);
    const start = (script: Script): void => {
      script.compiling = false;
      script.startParameter = parameter;
      script.resume();
      script.post('on_rez', [parameter]);
      if (this.worn) script.post('attach', [this.owner.key]);
    };
    // OpenSim starts the scripts of an archive one by one, as it compiles them.
    const fresh = this.scripts.filter(({ compiling }) => compiling).sort((a, b) => a.name.localeCompare(b.name));
    for (const script of this.scripts) {
      const ahead = fresh.indexOf(script);
      if (ahead > 0) this.region.clock.after(ahead * COMPILE_MILLISECONDS, () => start(script));
      else start(script);
    }
    if (this.#lastOwner !== this.owner) this.post('changed', [INTEGERS.CHANGED_OWNER]);
    this.#lastOwner = this.owner;
  }

  /** A script puts it on someone from the ground. A temporary attachment becomes theirs, even if they have no room for it. */
  attachTo(wearer: Avatar, point: number, temporary: boolean): void {
    if (!this.inWorld) return;
    this.owner = wearer;
    if (wearer.attachments.length < MOST_ATTACHMENTS) {
      Object.assign(this, { attachment: point, temporary, worn: true });
      this.root.position = EMPTY.vector;
      wearer.attachments.push(this);
      this.post('attach', [wearer.key]);
    }
    if (this.#lastOwner !== wearer) this.post('changed', [INTEGERS.CHANGED_OWNER]);
    this.#lastOwner = wearer;
    this.region.stir();
  }

  vanish(): void {
    if (this.worn) {
      this.post('attach', [NULL_KEY]);
      for (const script of this.scripts) script.hurry();
    }
    this.region.things.delete(this.key);
    this.inWorld = false;
    this.worn = false;
    this.holdsControls = false;
    this.journeys += 1;
  }

  /** The builder's Reset Scripts. */
  resetScripts(): Promise<void> {
    return this.region.act(() => {
      for (const script of this.scripts) script.reset();
    });
  }

  /** A copy of something in its contents, for its owner. */
  copyOf(item: Blueprint | Thing): Thing {
    return new Thing(this.owner, item);
  }

  receive(item: Blueprint | Thing): void {
    this.inventory.push(item);
    this.post('changed', [INTEGERS.CHANGED_INVENTORY]);
  }

  putIn(item: Blueprint | Thing): Promise<void> {
    return this.region.act(() => this.receive(item));
  }

  /** New Script on the Content tab, with this pasted in and saved. The next owner may not copy it. */
  addScript(source: string): Promise<void> {
    return this.region.act(() => {
      const script = new Script(this, `New Script ${this.scripts.length}`, source);
      script.next = { copy: false, modify: false };
      this.scripts.push(script);
    });
  }

  takeOut(name: string): void {
    this.scripts.find((script) => script.name === name)?.setRunning(false);
    for (const items of [this.scripts, this.inventory]) {
      const at = items.findIndex((item) => item.name === name);
      if (at >= 0) items.splice(at, 1);
    }
    this.post('changed', [INTEGERS.CHANGED_INVENTORY]);
  }
}
