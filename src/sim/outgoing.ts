/**
 * What one unit of work leaves for the objects in-world. A stored message holds mentions, and is one chat message once
 * their names are in. So a person can be renamed or erased without a stored line being rewritten.
 */
import type { Wording } from '../hud/screen.ts';
import { fitted } from '../hud/screen.ts';
import { inWorld, jsonBytes, LINE_BYTES, practiceMark } from '../hud/text.ts';
import { pairedKeys } from '../store/keys.ts';
import { addLine, type IsSpent, lastLine, type NewLine } from '../store/lines.ts';
import type { Position } from '../store/tables.ts';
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

/** A mention, or a word with the space after it. A longer run of letters may be broken. */
const PIECES = /⟦[^⟧]*⟧|[^\s⟦]{1,30}\s?|./gsu;

/** Joins the parts, in order, into as few wholes of `room` bytes as hold them. */
function joined(parts: string[], glue: string, size: (part: string) => number, room: number): string[] {
  const wholes: string[] = [];
  let left = 0;
  for (const part of parts) {
    const own = size(part);
    const joins = wholes.length > 0 && own + jsonBytes(glue) <= left;
    left = joins ? left - own - jsonBytes(glue) : room - own;
    wholes.push(joins ? `${wholes.pop()}${glue}${part}` : part);
  }
  return wholes;
}

/** Packs lines into as few messages as hold them. */
export function toMessages(lines: readonly string[], { named, practice }: Wording): string[] {
  if (lines.length === 0) return [];
  const mark = practiceMark(practice).length;
  const size = (text: string): number => jsonBytes(inWorld(text, named));
  const broken = (line: string): string[] =>
    size(line) + mark <= LINE_BYTES
      ? [line]
      : joined(line.match(PIECES) ?? [], '', size, LINE_BYTES - mark).map((part) => part.trim());
  const single = (lines.some((line) => line.includes('\n')) ? lines.join('\n').split('\n') : lines).filter(Boolean);
  const whole = single.join('\n');
  if (whole !== '' && size(whole) + mark * single.length <= LINE_BYTES) return [whole];
  return joined(single.flatMap(broken).filter(Boolean), '\n', (line) => size(line) + mark, LINE_BYTES);
}

/** A name that has grown since the message was stored is cut to fit. */
export const showMessage = (message: string, wording: Wording): string =>
  fitted(message.replaceAll('\n', `\n${practiceMark(wording.practice)}`), LINE_BYTES, wording);
