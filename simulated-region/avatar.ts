import type { Blueprint } from './blueprint.ts';
import { type Line, speak, type Volume } from './chat.ts';
import { BLOCK, type Dialog, IGNORE, TEXT_BOX_BYTES } from './dialog.ts';
import { INTEGERS } from './lsl/library.ts';
import type { Vector } from './lsl/values.ts';
import type { Prim } from './prim.ts';
import type { Region } from './region.ts';
import { cut } from './text.ts';
import { Thing, type Whereabouts } from './thing.ts';

/** A person at a viewer. What they do takes effect at once; awaiting it lets the region run until it is quiet. */
export class Avatar {
  readonly region: Region;
  readonly key: string;
  name: string;
  place: Whereabouts;
  /** They have joined the one Experience that scripts here are compiled with. */
  inExperience = false;
  /** Everything that their chat window has shown. */
  readonly chat: Line[] = [];
  /** Unanswered, oldest first. */
  readonly dialogs: Dialog[] = [];
  /** Scripts' requests for permission, oldest first. */
  readonly questions: { from: Thing; answer(granted: boolean): void }[] = [];
  readonly pages: { url: string; text: string }[] = [];
  /** What a viewer with RLV on would have obeyed instead of showing. */
  readonly rlvCommands: string[] = [];
  /** What they have been given, or have taken or taken off. */
  readonly inventory: Thing[] = [];
  readonly attachments: Thing[] = [];
  /** The keys of the objects whose dialogs they have blocked. */
  readonly blocked = new Set<string>();
  /** Each open dialog's object, by the key that it had then. */
  readonly #senders = new WeakMap<Dialog, string>();
  #read = 0;

  constructor(region: Region, key: string, name: string, place: Whereabouts) {
    this.region = region;
    this.key = key;
    this.name = name;
    this.place = place;
  }

  /** The newest unanswered dialog or text box. */
  get dialog(): Dialog | undefined {
    return this.dialogs.at(-1);
  }

  /** The first thing that they put on. */
  get hud(): Thing {
    const [hud] = this.attachments;
    if (!hud) throw new Error(`${this.name} is wearing nothing`);
    return hud;
  }

  /** The lines that have come since this was last asked. */
  heard(): string[] {
    const lines = this.chat.slice(this.#read);
    this.#read = this.chat.length;
    return lines.map(({ text }) => text);
  }

  /** A dialog takes the place of the last one from the same object. */
  show(dialog: Dialog): void {
    const { key } = dialog.from;
    if (this.blocked.has(key)) return;
    remove(
      this.dialogs,
      this.dialogs.find((open) => this.#senders.get(open) === key),
    );
    this.#senders.set(dialog, key);
    this.dialogs.push(dialog);
  }

  async wear(item: Blueprint | Thing): Promise<Thing> {
    const thing = this.#bringOut(item);
    this.attachments.push(thing);
    await this.region.act(() => thing.appear(undefined));
    return thing;
  }

  async rez(item: Blueprint | Thing, position: Vector = this.place.position): Promise<Thing> {
    const place = { region: this.place.region, position };
    if (!this.region.mayRez(place)) throw new Error(`${this.name} may not rez at ${position}`);
    const thing = this.#bringOut(item);
    await this.region.act(() => thing.appear(place));
    return thing;
  }

  /** Takes off what they wear, or picks up what they own. */
  async take(thing: Thing = this.hud): Promise<Thing> {
    if (thing.owner !== this || !thing.inWorld) throw new Error(`${this.name} has no ${thing.name} out`);
    await this.region.act(() => {
      thing.vanish();
      remove(this.attachments, thing);
      if (!thing.temporary) this.inventory.push(thing);
    });
    return thing;
  }

  /** Answers the oldest request for permission. */
  permit(granted = true): Promise<void> {
    const question = this.questions.shift();
    if (!question) throw new Error(`Nothing has asked ${this.name} for permission`);
    return this.region.act(() => question.answer(granted));
  }

  /** Hands over a copy, with its scripts' state and its linkset data. */
  give(item: Blueprint | Thing, to: Avatar): Thing {
    const copy = new Thing(to, item);
    to.inventory.push(copy);
    return copy;
  }

  /** Logging out and in again re-attaches everything, and closes the dialogs. */
  relog(): Promise<void> {
    return this.region.act(() => {
      this.dialogs.length = 0;
      for (const thing of this.attachments) thing.vanish();
      for (const thing of this.attachments.filter(({ temporary }) => temporary)) remove(this.attachments, thing);
      for (const thing of this.attachments) thing.appear(undefined);
    });
  }

  touch(thing: Thing = this.hud, prim?: string): Promise<void> {
    if (!thing.inWorld) throw new Error(`${thing.name} is not there to touch`);
    const link = prim === undefined ? thing.rootLink : thing.prims.indexOf(thing.prim(prim)) + 1;
    return this.region.act(() => {
      for (const script of thing.scripts) script.post('touch_start', [1], [{ key: this.key, link }]);
    });
  }

  /** Presses the tile of their HUD's face that has this label, on its first line. */
  press(label: string | RegExp): Promise<void> {
    const matches = ({ text }: Prim) => (typeof label === 'string' ? text.split('\n')[0] === label : label.test(text));
    const name = this.hud.prims.find(matches)?.name;
    if (!name) throw new Error(`${this.name}'s HUD has no ${label}. It shows: ${this.hud.hover}`);
    return this.touch(this.hud, name.replace('text:', 'face:'));
  }

  /** Clicks a button of the newest dialog, or of an older one that is still open. */
  click(label: string | RegExp, dialog = this.dialog): Promise<void> {
    const button = dialog?.buttons.find((text) => (typeof label === 'string' ? text === label : label.test(text)));
    if (!dialog || button === undefined) throw new Error(`${this.name} has no button ${label}. ${this.#sees(dialog)}`);
    return this.#reply(dialog, button);
  }

  answer(text: string, dialog = this.dialog): Promise<void> {
    if (dialog?.kind !== 'textbox') throw new Error(`${this.name} has no text box. ${this.#sees(dialog)}`);
    return this.#reply(dialog, cut(text, TEXT_BOX_BYTES));
  }

  /** Types in the chat bar, where `/7 sheet` goes to channel 7. */
  say(typed: string, how: Volume = 'say'): Promise<void> {
    const [, channel = 0, text = typed] = /^\/(-?\d+) ?(.*)$/s.exec(typed) ?? [];
    return this.region.act(() => speak(this.region, this, how, Number(channel), text));
  }

  moveTo(position: Vector): Promise<void> {
    return this.region.act(() => {
      this.place = { region: this.place.region, position };
    });
  }

  teleport(position: Vector, region = this.place.region): Promise<void> {
    const change = INTEGERS.CHANGED_TELEPORT | (region === this.place.region ? 0 : INTEGERS.CHANGED_REGION);
    return this.region.act(() => {
      this.place = { region, position };
      for (const thing of this.attachments) {
        thing.journeys += 1;
        thing.post('changed', [change]);
      }
    });
  }

  #bringOut(item: Blueprint | Thing): Thing {
    if (!(item instanceof Thing)) return new Thing(this, item);
    if (!remove(this.inventory, item)) throw new Error(`${item.name} is not in ${this.name}'s inventory`);
    return item;
  }

  // The answer is said in the avatar's name, from where the object is.
  #reply(dialog: Dialog, text: string): Promise<void> {
    if (!remove(this.dialogs, dialog)) throw new Error(`${this.name} no longer has that dialog open`);
    if (dialog.kind === 'dialog' && text === BLOCK) this.blocked.add(dialog.from.key);
    if (dialog.kind === 'dialog' && (text === BLOCK || text === IGNORE)) return Promise.resolve();
    const near = dialog.from.inWorld && dialog.from.place.region === this.place.region;
    const speaker = { key: this.key, name: this.name, place: near ? dialog.from.place : this.place };
    return this.region.act(() => speak(this.region, speaker, 'say', dialog.channel, text));
  }

  #sees(dialog: Dialog | undefined): string {
    const screen = dialog
      ? `The ${dialog.kind} says "${dialog.text}" [${dialog.buttons.join(' | ')}]`
      : 'Nothing is open';
    return `${screen}. Their last line of chat: ${this.chat.at(-1)?.text ?? 'none'}`;
  }
}

function remove<T>(items: T[], item: T): boolean {
  const at = items.indexOf(item);
  if (at >= 0) items.splice(at, 1);
  return at >= 0;
}
