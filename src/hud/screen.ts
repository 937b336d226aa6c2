/** What a click can put on a player's screen, cut to what Second Life allows. */
import { bytes, clip, inert, jsonBytes, practiceMark } from './text.ts';
import { type Pick, type Token, writePick, writeToken } from './token.ts';

export interface Button {
  label: string;
  pick: Pick;
  note?: string | undefined;
}

export interface Screen {
  /** `foot` is on every page. */
  dialog?: { text: string; buttons: Button[]; foot?: Button[]; page?: number; token: Token };
  textbox?: { text: string; token: Token };
  /** For whoever touched a Stone or a prop, which have no wearer to fetch lines. */
  tell?: string;
  url?: { address: string; text: string };
  rez?: string;
}

export type Fields = Record<string, string | number | boolean>;

const MOST_BUTTONS = 12;
const LABEL_BYTES = 24;
const DIALOG_BYTES = 511;

function paged({ buttons, foot = [], page = 0 }: NonNullable<Screen['dialog']>): { shown: Button[]; place: string } {
  if (buttons.length + foot.length <= MOST_BUTTONS) return { shown: [...buttons, ...foot], place: '' };
  const size = MOST_BUTTONS - foot.length - 2;
  const pages = Math.ceil(buttons.length / size);
  const at = ((page % pages) + pages) % pages;
  const turn = (label: string, by: number): Button => ({ label, pick: { to: 'page', page: at + by } });
  return {
    shown: [...buttons.slice(at * size, (at + 1) * size), turn('<< Prev', -1), ...foot, turn('Next >>', 1)],
    place: ` (${at + 1}/${pages})`,
  };
}

/** The script knows a button by its label alone, so no two may be alike. */
function distinct(labels: string[]): string[] {
  const taken = new Set<string>();
  return labels.map((label) => {
    let short = clip(label, LABEL_BYTES);
    for (let count = 2; taken.has(short); count++) short = `${clip(label, LABEL_BYTES - 5)} (${count})`;
    taken.add(short);
    return short;
  });
}

/** The question keeps its place at the top; the notes share what room is left. */
function dialogText(question: string, notes: string[]): string {
  const whole = [question, ...notes].join('\n');
  if (jsonBytes(whole) <= DIALOG_BYTES) return whole;
  const top = clip(question, Math.max(250, DIALOG_BYTES - jsonBytes(['', ...notes].join('\n'))), jsonBytes);
  let room = DIALOG_BYTES - jsonBytes(top);
  const cut = new Map<string, string>();
  for (const [done, note] of notes.toSorted((a, b) => bytes(a) - bytes(b)).entries()) {
    const short = clip(note, Math.floor(room / (notes.length - done)) - 2, jsonBytes);
    cut.set(note, short);
    room -= jsonBytes(short) + 2;
  }
  return [top, ...notes.map((note) => cut.get(note))].join('\n');
}

export interface Wording {
  named(text: string): string;
  practice: boolean;
}

export function screenFields({ dialog, textbox, tell, url, rez }: Screen, { named, practice }: Wording): Fields {
  const safe = (text: string): string => inert(named(text));
  const marked = (text: string): string => practiceMark(practice) + safe(text);
  const fields: Fields = {};
  if (dialog) {
    const { shown, place } = paged(dialog);
    const labels = shown.map(({ label }) => safe(label).replaceAll('\n', ' ').trim() || '?');
    const short = distinct(labels);
    const notes = shown.flatMap(({ note }, at) => {
      const name = short[at] === labels[at] || bytes(labels[at] ?? '') > LABEL_BYTES ? labels[at] : short[at];
      if (note) return `${name}: ${safe(note)}`;
      return name === short[at] ? [] : `${name}`;
    });
    fields.dialog = dialogText(marked(dialog.text) + place, notes);
    fields.buttons = short.join('\n');
    fields.picks = shown.map(({ pick }) => writePick(pick)).join('\n');
    fields.token = writeToken(dialog.token);
  }
  if (textbox)
    Object.assign(fields, { textbox: dialogText(marked(textbox.text), []), token: writeToken(textbox.token) });
  if (tell) fields.tell = clip(marked(tell), 900, jsonBytes);
  if (url) Object.assign(fields, { url: url.address, urlText: clip(marked(url.text), 250) });
  if (rez) fields.rez = rez;
  return fields;
}
