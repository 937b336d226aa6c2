/**
 * The envelope: one flat JSON object that fits what a script can read. Whatever does not fit waits for the next sync.
 */
import { type Refusal, refuse } from '../shared/refusal.ts';
import { fitted, type ReplyFields, type Screen, screenFields, type Wording } from './screen.ts';
import { bytes, jsonBytes } from './text.ts';

const REPLY_BYTES = 2048;
const CHAT_BYTES = 1000;
export const HOVER_BYTES = 254;
const MESSAGE_BYTES = 500;
const SHORT_TEXT_BYTES = 240;
const MOST_POKES = 12;
/** For `more`, and a cursor that grows. */
const SPARE_BYTES = 30;

const TOO_LONG = refuse('too-long', 'That is more text than a dialog can carry. Try it with fewer words.');

/**
 * Something that waits for the script: a message, or a dialog that is made only if it still applies. `missed` marks what
 * was said while the wearer was logged off, and `turn` the menu of a new turn.
 */
export type Waiting = { cursor: number } & (
  | { mode: 'say' | 'shout' | 'tell'; text: string; missed?: boolean }
  | { screen(): Screen | undefined; turn?: boolean }
);

export interface Backlog {
  cursor: number;
  waiting: Waiting[];
  /** `waiting` is not all there is. */
  more: boolean;
}

export interface Contents {
  refusal?: Refusal | undefined;
  screen: Screen;
  /** Always sent. */
  extra?: ReplyFields;
  /** Sent only once nothing more is waiting: a Stone must have said its last line before it goes. */
  last?: ReplyFields;
  backlog: Backlog;
  /** The most pressing first. */
  pokes: string[];
  poll: number;
  hover?: string | undefined;
  title?: string;
  /** The face and the like. They come together, or in a later reply. */
  display?: ReplyFields | undefined;
  /** Told what the reply came to hold. */
  sent?(fields: ReplyFields): void;
}

export function refusalFields({ error, message }: Refusal, wording: Wording): ReplyFields {
  return { ok: false, v: 1, error, message: fitted(message, MESSAGE_BYTES, wording) };
}

/** A reply as it fills up. */
class Envelope {
  readonly fields: ReplyFields = {};
  readonly #wording: Wording;
  #size = SPARE_BYTES;
  #catchingUp = false;

  constructor(wording: Wording) {
    this.#wording = wording;
  }

  #growth(name: string, value: ReplyFields[string]): number {
    const old = this.fields[name];
    return jsonBytes(`${value}`) + (old === undefined ? name.length + '"":"",'.length : -jsonBytes(`${old}`));
  }

  /** False if it does not fit. */
  set(name: string, value: ReplyFields[string]): boolean {
    const size = this.#size + this.#growth(name, value);
    if (size > REPLY_BYTES) return false;
    this.fields[name] = value;
    this.#size = size;
    return true;
  }

  /** All of them, or none if they do not fit. */
  add(fields: ReplyFields): boolean {
    let size = this.#size;
    for (const name in fields) size += this.#growth(name, fields[name] ?? '');
    if (size > REPLY_BYTES) return false;
    Object.assign(this.fields, fields);
    this.#size = size;
    return true;
  }

  /** With less text, if need be. */
  squeeze(screen: Screen): boolean {
    return (
      this.add(screenFields(screen, this.#wording)) || this.add(screenFields(screen, this.#wording, SHORT_TEXT_BYTES))
    );
  }

  /** Text that floats over an object. False if it must wait for another reply. */
  float(name: 'hover' | 'title', text: string | undefined): boolean {
    return text === undefined || this.set(name, text && fitted(text, HOVER_BYTES, this.#wording));
  }

  /** False if it must wait for another reply. */
  deliver(item: Waiting, first: boolean): boolean {
    if ('mode' in item) {
      if (item.text === '') return true;
      // A script says before it tells, which would put the end of the story first.
      if (this.#catchingUp && item.mode !== 'tell') return false;
      this.#catchingUp ||= item.missed === true;
      const text = item.mode in this.fields ? `${this.fields[item.mode]}\n${item.text}` : item.text;
      return bytes(text) <= CHAT_BYTES && this.set(item.mode, text);
    }
    const popUp = item.screen();
    if (!popUp) return true;
    const fields = screenFields(popUp, this.#wording);
    if ('token' in this.fields) return fields.token === this.fields.token;
    if (!first) return this.add(fields);
    // No later reply would have more room, and it must not hold up the lines behind it.
    this.squeeze(popUp);
    return true;
  }
}

export function writeReply(contents: Contents, wording: Wording): string {
  const { refusal, screen, extra = {}, backlog, poll, hover, title } = contents;
  const reply = new Envelope(wording);
  reply.add(refusal ? refusalFields(refusal, wording) : { ok: true, v: 1 });
  reply.add(extra);
  reply.add({ poll, cursor: `${backlog.cursor}` });
  if (!reply.squeeze(screen) && !refusal) reply.add(refusalFields(TOO_LONG, wording));

  const pokes = contents.pokes.slice(0, MOST_POKES);
  while (pokes.length > 0 && !reply.set('poke', pokes.join('\n'))) pokes.pop();

  const alone = !refusal && pokes.length === 0;
  const delivered = backlog.waiting.every((item, at) => {
    const fits = reply.deliver(item, alone && at === 0);
    if (fits) reply.fields.cursor = `${item.cursor}`;
    return fits;
  });
  const shown = [reply.float('hover', hover), reply.float('title', title), reply.add(contents.display ?? {})];
  const more = backlog.more || !delivered || shown.includes(false);
  Object.assign(reply.fields, more ? { more: 1 } : contents.last);
  contents.sent?.(reply.fields);
  return JSON.stringify(reply.fields);
}

/** The envelope that a HUD gets, refusals included. */
export type HudReply = Partial<
  Record<
    | 'error'
    | 'message'
    | 'say'
    | 'shout'
    | 'tell'
    | 'dialog'
    | 'textbox'
    | 'buttons'
    | 'picks'
    | 'token'
    | 'url'
    | 'urlText'
    | 'rez'
    | 'poke'
    | 'hover'
    | 'title'
    | 'shown'
    | 'paint'
    | 'press'
    | 'cursor',
    string
  >
> & {
  ok: boolean;
  more?: 1;
  left?: number;
};
