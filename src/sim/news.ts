/** What one request leaves for objects in-world to fetch, and whom the sender should poke. */
import { chatLines, LINE_BYTES, practiceMark } from '../hud/text.ts';
import { lastLine } from '../store/lines.ts';
import { pairedKeys } from '../store/people.ts';
import { insert } from '../store/query.ts';
import type { Position, Row } from '../store/tables.ts';
import type { Sim } from './sim.ts';

/** An object in-world that can be told things. */
export interface Listener {
  /** The avatar whose HUDs fetch the line, or the one key that may. */
  recipient: string;
  /** The avatar or object to poke. */
  poke: string | null;
  position?: Position;
}

export class News {
  readonly pokes = new Set<string>();
  /** The last line from before this request, once it has added one. */
  firstCursor: number | undefined;
  /** Something changed, so a resend must get this request's reply and not a new one. */
  changed = false;
  readonly #sim: Sim;
  /** The object that sent the request. It speaks for its own scene at no cost of a further request. */
  readonly sender: Listener | undefined;

  constructor(sim: Sim, sender?: Listener) {
    this.#sim = sim;
    this.sender = sender;
  }

  poke({ recipient, poke }: Listener): void {
    if (poke && recipient !== this.sender?.recipient) this.pokes.add(poke);
  }

  #add(listener: Listener, mode: Row<'lines'>['mode'], text: string): void {
    this.firstCursor ??= lastLine.one(this.#sim.sql, {})?.n ?? 0;
    this.changed = true;
    insert(this.#sim.sql, 'lines', { recipient: listener.recipient, mode, text, at: this.#sim.now() });
    this.poke(listener);
  }

  /** The lines already have their names. */
  chat(listener: Listener, mode: 'say' | 'shout' | 'tell', lines: string[]): void {
    const mark = practiceMark(this.#sim.about.practice);
    for (const text of chatLines(lines, mark, LINE_BYTES)) this.#add(listener, mode, text);
  }

  popUp(listener: Listener, mode: 'menu' | 'prompt', character: string, subject: string): void {
    this.#add(listener, mode, `${character} ${subject}`);
  }

  tellStaff(lines: string[]): void {
    for (const { id, owner } of pairedKeys.all(this.#sim.sql, {})) {
      this.chat(
        { recipient: id, poke: owner },
        'tell',
        lines.map((line) => `[Staff] ${line}`),
      );
    }
  }
}
