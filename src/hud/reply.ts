/** The envelope: one flat JSON object that fits what a script can read. Whatever does not fit waits for the next sync. */
import { type Refusal, refuse } from '../rules/core/refusal.ts';
import { type Fields, fitted, type Screen, screenFields, type Wording } from './screen.ts';
import { bytes, jsonBytes } from './text.ts';

const REPLY_BYTES = 2048;
const CHAT_BYTES = 1000;
const HOVER_BYTES = 254;
const MESSAGE_BYTES = 500;
const SHORT_TEXT_BYTES = 240;
const MOST_POKES = 12;
/** For `more`, and a cursor that grows. */
const SPARE_BYTES = 30;

const TOO_LONG = refuse('too-long', 'That is more text than a dialog can carry. Try it with fewer words.');

/** Something that waits for the script: a message, or a dialog that is made only if it still applies. */
export type Waiting = { cursor: number } & (
  | { mode: 'say' | 'shout' | 'tell'; text: string }
  | { screen(): Screen | undefined }
);

export interface Contents {
  refusal?: Refusal | undefined;
  screen: Screen;
  /** Always sent. */
  extra?: Fields;
  /** Sent only once nothing more is waiting: a Stone must have said its last line before it goes. */
  last?: Fields;
  cursor: number;
  waiting: Waiting[];
  /** `waiting` is not all there is. */
  more: boolean;
  /** The most pressing first. */
  pokes: string[];
  poll: number;
  hover?: string;
  title?: string;
}

export function refusalFields({ error, message }: Refusal, wording: Wording): Fields {
  return { ok: false, v: 1, error, message: fitted(message, MESSAGE_BYTES, wording) };
}

/** A reply as it fills up. */
class Envelope {
  readonly fields: Fields;
  readonly #wording: Wording;
  #size: number;

  constructor(fields: Fields, wording: Wording) {
    this.fields = fields;
    this.#wording = wording;
    this.#size = bytes(JSON.stringify(fields)) + SPARE_BYTES;
  }

  /** All of them, or none if they do not fit. */
  add(fields: Fields): boolean {
    let size = this.#size;
    for (const [name, value] of Object.entries(fields)) {
      size += jsonBytes(`${value}`) + (name in this.fields ? -jsonBytes(`${this.fields[name]}`) : name.length + 6);
    }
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

  /** False if it must wait for another reply. */
  deliver(item: Waiting, first: boolean): boolean {
    if ('mode' in item) {
      if (item.text === '') return true;
      const text = item.mode in this.fields ? `${this.fields[item.mode]}\n${item.text}` : item.text;
      return bytes(text) <= CHAT_BYTES && this.add({ [item.mode]: text });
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
  const { refusal, screen, extra, waiting, poll, hover, title } = contents;
  const head = refusal ? refusalFields(refusal, wording) : { ok: true, v: 1 };
  const reply = new Envelope({ ...head, ...extra, poll, cursor: `${contents.cursor}` }, wording);
  if (!reply.squeeze(screen) && !refusal) reply.add(refusalFields(TOO_LONG, wording));

  const pokes = contents.pokes.slice(0, MOST_POKES);
  while (pokes.length > 0 && !reply.add({ poke: pokes.join('\n') })) pokes.pop();

  const alone = !refusal && pokes.length === 0;
  let more = contents.more;
  for (const [at, item] of waiting.entries()) {
    if (!reply.deliver(item, alone && at === 0)) {
      more = true;
      break;
    }
    reply.fields.cursor = `${item.cursor}`;
  }
  for (const [name, text] of Object.entries({ hover, title })) {
    if (text !== undefined && !reply.add({ [name]: text && fitted(text, HOVER_BYTES, wording) })) more = true;
  }
  return JSON.stringify({ ...reply.fields, ...(more ? { more: 1 } : contents.last) });
}
