import type { Wording } from '../hud/screen.ts';
import { pairedKeys } from '../store/keys.ts';
import { addLine, type IsSpent, lastLine, type NewLine } from '../store/lines.ts';
import type { Position } from '../store/tables.ts';
import { toMessages } from './messages.ts';
import { writePlace } from './places.ts';
import type { Sim } from './sim.ts';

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
  readonly #named: (text: string) => string;
  /** The object that sent the request. It speaks for its own scene at no cost of a further request. */
  sender: Listener | undefined;

  constructor(sim: Sim, named: (text: string) => string) {
    this.#sim = sim;
    this.#named = named;
  }

  /** The most pressing first, since a reply holds only so many. */
  get pokes(): string[] {
    const pokes = [...this.#pressing, ...this.#pokes];
    return pokes.length < 2 ? pokes : [...new Set(pokes)];
  }

  /** The sender gets its news in its reply, and needs no poke. */
  poke({ recipient, poke }: Listener, pokes = this.#pokes): void {
    if (poke && recipient !== this.sender?.recipient && recipient !== this.sender?.voice) pokes.add(poke);
  }

  get wording(): Wording {
    return { named: this.#named, practice: this.#sim.about.practice };
  }

  #add(line: NewLine, isSpent?: IsSpent): void {
    this.firstCursor ??= lastLine(this.#sim.sql);
    this.changed = true;
    addLine(this.#sim.sql, line, this.#sim.now(), isSpent);
  }

  /** The lines mention characters, and their names are put in on delivery. */
  chat(listener: Listener, mode: 'tell', lines: string[]): void {
    for (const text of toMessages(lines, this.wording)) this.#add({ recipient: listener.recipient, mode, text });
    if (lines.length > 0) this.poke(listener);
  }

  /** Public lines. With no `speaker`, the first object near `from` that fetches them says them. */
  aloud(
    recipient: string,
    lines: Record<'say' | 'shout', string[]> & { rolled?: boolean },
    speaker?: Listener,
    from?: Position,
  ): void {
    const rolled = lines.rolled ? 1 : 0;
    const voice = speaker ? (speaker.voice ?? speaker.recipient) : null;
    const place = from?.region ? writePlace(from) : null;
    for (const mode of ['say', 'shout'] as const)
      for (const text of toMessages(lines[mode], this.wording))
        this.#add({ recipient, mode, text, rolled, speaker: voice, place });
  }

  popUp(
    listener: Listener,
    mode: 'menu' | 'prompt' | 'touch',
    character: string,
    subject: string,
    isSpent?: IsSpent,
  ): void {
    this.#add({ recipient: listener.recipient, mode, text: `${character} ${subject}` }, isSpent);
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
