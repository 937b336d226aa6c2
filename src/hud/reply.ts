/** The envelope: one flat JSON object that fits what a script can read. Whatever does not fit waits for the next sync. */
import type { Refusal } from '../rules/core/refusal.ts';
import { type Fields, type Screen, screenFields, type Wording } from './screen.ts';
import { bytes, clip, inert, jsonBytes, practiceMark } from './text.ts';

export const REPLY_BYTES = 2048;
const CHAT_BYTES = 1000;
const HOVER_BYTES = 254;
const MOST_POKES = 12;
/** For `more`, and a cursor that grows. */
const SPARE_BYTES = 30;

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
  pokes: string[];
  poll: number;
  hover?: string;
  title?: string;
}

export function refusalFields({ error, message }: Refusal, { named, practice }: Wording): Fields {
  return { ok: false, v: 1, error, message: clip(practiceMark(practice) + inert(named(message)), 500, jsonBytes) };
}

export function writeReply(contents: Contents, wording: Wording): string {
  const { refusal, screen, extra, waiting, pokes, poll, hover, title } = contents;
  const reply: Fields = {
    ...(refusal ? refusalFields(refusal, wording) : { ok: true, v: 1 }),
    ...extra,
    poll,
    cursor: `${contents.cursor}`,
  };
  let size = bytes(JSON.stringify(reply)) + SPARE_BYTES;
  const add = (fields: Fields): boolean => {
    let grown = size;
    for (const [name, value] of Object.entries(fields)) {
      grown += jsonBytes(`${value}`) + (name in reply ? -jsonBytes(`${reply[name]}`) : name.length + 6);
    }
    if (grown > REPLY_BYTES) return false;
    Object.assign(reply, fields);
    size = grown;
    return true;
  };
  const addScreen = (shown: Screen): boolean => {
    const fields = screenFields(shown, wording);
    const text = fields.dialog === undefined ? 'textbox' : 'dialog';
    return (
      add(fields) || (text in fields && shown === screen && add({ ...fields, [text]: clip(`${fields[text]}`, 120) }))
    );
  };
  const addWaiting = (item: Waiting): boolean => {
    if ('mode' in item) {
      const text = item.mode in reply ? `${reply[item.mode]}\n${item.text}` : item.text;
      return bytes(text) <= CHAT_BYTES && add({ [item.mode]: text });
    }
    const popUp = item.screen();
    return !popUp || (!('token' in reply) && addScreen(popUp));
  };

  if (!addScreen(screen) && !refusal) {
    add(
      refusalFields(
        { error: 'too-long', message: 'That is more text than a dialog can carry. Try it with fewer words.' },
        wording,
      ),
    );
  }
  for (
    let count = Math.min(pokes.length, MOST_POKES);
    count > 0 && !add({ poke: pokes.slice(0, count).join('\n') });
    count--
  );
  let more = contents.more;
  for (const item of waiting) {
    if (!addWaiting(item)) {
      more = true;
      break;
    }
    reply.cursor = `${item.cursor}`;
  }
  for (const [name, text] of Object.entries({ hover, title })) {
    const shown = text && clip(practiceMark(wording.practice) + inert(wording.named(text)), HOVER_BYTES);
    if (shown !== undefined && !add({ [name]: shown })) more = true;
  }
  return JSON.stringify({ ...reply, ...(more ? { more: 1 } : contents.last) });
}
