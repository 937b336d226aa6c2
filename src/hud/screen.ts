/** What a click can put on a player's screen, cut to what Second Life allows. */
import { who, withNames } from '../rules/core/text.ts';
import { distinctLabels, plainLabel } from './labels.ts';
import { clip, inWorld, jsonBytes, LINE_BYTES, practiceMark } from './text.ts';
import { type DialogState, type Pick, writePick, writeToken } from './token.ts';

export interface Button {
  label: string;
  pick: Pick;
  note?: string | undefined;
}

export interface Screen {
  /** `foot` is the way back. It is on every page, unless without it there would be only one. */
  dialog?: {
    text: string;
    buttons: Button[];
    /** They go with the question and do not answer it, so they are on every page. */
    beside?: Button[];
    foot?: Button[];
    page?: number | undefined;
    /** The field of a command that it asks for. */
    asks?: string;
    token: DialogState;
  };
  textbox?: { text: string; token: DialogState };
  /** For whoever touched a Stone or a prop, which have no wearer to fetch lines. */
  tell?: string | undefined;
  url?: { address: string; text: string };
  rez?: string;
}

export type ReplyFields = Record<string, string | number | boolean>;

export const BACK: Button = { label: 'Back', pick: { to: 'back' } };

const MOST_BUTTONS = 12;
/** More on every page would leave too little room for the answers. */
const MOST_KEPT = 3;

const DIALOG_BYTES = 511;
const URL_TEXT_BYTES = 250;
const NAME_BYTES = [Number.POSITIVE_INFINITY, 48, 24, 15];

function paged({ buttons: answers, beside = [], foot = [], page = 0 }: NonNullable<Screen['dialog']>): {
  shown: Button[];
  place: string;
} {
  if (answers.length + beside.length <= MOST_BUTTONS)
    return { shown: [...answers, ...beside, ...foot].slice(0, MOST_BUTTONS), place: '' };
  const [kept, buttons] = [beside.slice(0, MOST_KEPT), [...answers, ...beside.slice(MOST_KEPT)]];
  const size = MOST_BUTTONS - kept.length - foot.length - 2;
  const pages = Math.ceil(buttons.length / size);
  const at = ((page % pages) + pages) % pages;
  const turn = (label: string, by: number): Button => ({ label, pick: { to: 'page', page: at + by } });
  return {
    shown: [...buttons.slice(at * size, (at + 1) * size), ...kept, turn('<< Prev', -1), ...foot, turn('Next >>', 1)],
    place: ` (page ${at + 1} of ${pages})`,
  };
}

/** Short notes stay whole, and the long ones share what they leave. Each takes a line break too. */
function shareRoom(notes: string[], room: number): string[] {
  if (notes.reduce((size, note) => size + jsonBytes(note) + 2, 0) <= room) return notes;
  const cut = new Map<string, string>();
  let left = room;
  for (const [done, note] of notes.toSorted((a, b) => jsonBytes(a) - jsonBytes(b)).entries()) {
    const short = clip(note, Math.floor(left / (notes.length - done)) - 2, jsonBytes);
    cut.set(note, short);
    left -= jsonBytes(short) + 2;
  }
  return notes.map((note) => cut.get(note) ?? '');
}

export interface Wording {
  named(text: string): string;
  practice: boolean;
}

/** Puts the names in, and makes the text safe. Where it would not fit, long names are cut before anything else is. */
export function fitted(text: string, most: number, { named, practice }: Wording): string {
  let shown = '';
  for (const nameBytes of NAME_BYTES) {
    const whole = nameBytes === Number.POSITIVE_INFINITY;
    const cutNames = (part: string): string => withNames(part, (id) => clip(named(who(id)), nameBytes));
    shown = practiceMark(practice) + inWorld(text, whole ? named : cutNames);
    if (jsonBytes(shown) <= most) return shown;
  }
  return clip(shown, most, jsonBytes);
}

function dialogFields(dialog: NonNullable<Screen['dialog']>, wording: Wording, room: number): ReplyFields {
  const safe = (text: string): string => inWorld(text, wording.named);
  const { shown, place } = paged(dialog);
  const labels = shown.map(({ label }) => safe(label).replaceAll('\n', ' ').trim() || '?');
  const short = distinctLabels(
    labels,
    shown.filter((button) => !dialog.buttons.includes(button) && !dialog.beside?.includes(button)).length,
  );
  // A label that was cut is given in full above the buttons, if there is room for that.
  const notesWith = (names: string[]): string[] =>
    shown
      .map(({ note }, at) => {
        const changed = names[at] !== short[at] && short[at] !== plainLabel(labels[at] ?? '');
        const name = changed ? `${short[at]} (${names[at]})` : names[at];
        if (note) return `${name}: ${safe(note)}`;
        return name === short[at] ? '' : `${name}`;
      })
      .filter(Boolean);
  const left = (notes: string[]): number => room - jsonBytes(['', ...notes].join('\n'));
  const whole = fitted(dialog.text + place, room, wording);
  const fullNotes = notesWith(labels);
  const roomy = left(fullNotes) >= jsonBytes(whole);
  const notes = roomy ? fullNotes : notesWith(short);
  const question = roomy ? whole : fitted(dialog.text + place, Math.max(Math.ceil(room / 2), left(notes)), wording);
  return {
    dialog: [question, ...shareRoom(notes, room - jsonBytes(question))].join('\n'),
    buttons: short.join('\n'),
    picks: shown.map(({ pick }) => writePick(pick)).join('\n'),
    token: writeToken(dialog.token),
  };
}

/** `room` is for a dialog's text, which is the one part of it that can give way. */
export function screenFields(
  { dialog, textbox, tell, url, rez }: Screen,
  wording: Wording,
  room = DIALOG_BYTES,
): ReplyFields {
  const fields = dialog ? dialogFields(dialog, wording, room) : {};
  if (textbox)
    Object.assign(fields, { textbox: fitted(textbox.text, room, wording), token: writeToken(textbox.token) });
  if (tell) fields.tell = fitted(tell, LINE_BYTES, wording);
  if (url) Object.assign(fields, { url: url.address, urlText: fitted(url.text, URL_TEXT_BYTES, wording) });
  if (rez) fields.rez = rez;
  return fields;
}
