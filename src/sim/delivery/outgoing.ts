/** What one request leaves for objects in-world to fetch, and whom the sender should poke. */
import { chatLines, LINE_BYTES, practiceMark } from '../../hud/text.ts';
import { pairedKeys } from '../../store/keys.ts';
import { addLine, lastLine } from '../../store/lines.ts';
import type { Position, Row } from '../../store/tables.ts';
import type { Sim } from '../sim.ts';
import { writeRelay } from './earshot.ts';

/** An object in-world that can be told things. */
export interface Listener {
  /** The avatar whose HUDs fetch the line, or the one key that may. */
  recipient: string;
  /** The one key that says its public lines, so that an avatar's other HUD does not say them again. */
  voice?: string;
  /** The avatar or object to poke. */
  poke: string | null;
  position?: Position;
}

export class Outgoing {
  readonly #pokes = new Set<string>();
  /** Those whom play is waiting for. */
  readonly #pressing = new Set<string>();
  /** The last line from before this request, once it has added one. */
  firstCursor: number | undefined;
  /** Something changed, so a resend must get this request's reply and not a new one. */
  changed = false;
  readonly #sim: Sim;
  /** The object that sent the request. It speaks for its own scene at no cost of a further request. */
  sender: Listener | undefined;

  constructor(sim: Sim) {
    this.#sim = sim;
  }

  /** The most pressing first, since a reply holds only so many. */
  get pokes(): string[] {
    return [...new Set([...this.#pressing, ...this.#pokes])];
  }

  /** The sender gets its news in its reply, and needs no poke. */
  poke({ recipient, poke }: Listener, pokes = this.#pokes): void {
    if (poke && recipient !== this.sender?.recipient && recipient !== this.sender?.voice) pokes.add(poke);
  }

  #add(recipient: string, mode: Row<'lines'>['mode'], text: string): void {
    this.firstCursor ??= lastLine(this.#sim.sql);
    this.changed = true;
    addLine(this.#sim.sql, { recipient, mode, text, at: this.#sim.now() });
  }

  #messages(lines: string[]): string[] {
    return chatLines(lines, practiceMark(this.#sim.about.practice), LINE_BYTES);
  }

  /** The lines already have their names. */
  chat(listener: Listener, mode: 'say' | 'shout' | 'tell', lines: string[]): void {
    const recipient = mode === 'tell' ? listener.recipient : (listener.voice ?? listener.recipient);
    for (const text of this.#messages(lines)) this.#add(recipient, mode, text);
    if (lines.length > 0) this.poke(listener);
  }

  /**
   * Public lines, for someone who may be out of earshot. Only their HUD's next request says for sure where they are.
   */
  relay(listener: Listener, from: Position, lines: string[]): void {
    for (const text of this.#messages(lines)) this.#add(listener.recipient, 'relay', writeRelay(from, text));
  }

  popUp(listener: Listener, mode: 'menu' | 'prompt', character: string, subject: string): void {
    this.#add(listener.recipient, mode, `${character} ${subject}`);
    this.poke(listener, this.#pressing);
  }

  tellStaff(lines: string[]): void {
    for (const { id, owner } of pairedKeys(this.#sim.sql)) {
      this.chat(
        { recipient: id, poke: owner },
        'tell',
        lines.map((line) => `[Staff] ${line}`),
      );
    }
  }
}
