import { byteLength } from './text.ts';
import type { Thing } from './thing.ts';

/** A dialog or a text box on an avatar's screen. It stays until it is answered, or its object sends another. */
export type Dialog = {
  kind: 'dialog' | 'textbox';
  from: Thing;
  text: string;
  /** As the player sees them, top row first. */
  rows: string[][];
  /** In reading order. */
  buttons: string[];
  /** What fits on each of them. */
  shown: string[];
  channel: number;
};

export const TEXT_BOX_BYTES = 250;
const SHOWN_CHARACTERS = 10;

/** A viewer makes its own Block and Ignore buttons of these labels, and the script never hears of the click. */
export const BLOCK = 'Client_Side_Mute';
export const IGNORE = 'Client_Side_Ignore';
const TEXT_BOX = '!!llTextBox!!';

/** What a viewer makes of llDialog. llTextBox is a dialog with one special label. */
export function dialogOf(from: Thing, text: string, labels: string[] | 'textbox', channel: number): Dialog {
  const kind = labels === 'textbox' || labels.includes(TEXT_BOX) ? 'textbox' : 'dialog';
  const rows = labels === 'textbox' || kind === 'textbox' ? [] : layOut(labels);
  const buttons = rows.flat();
  const shown = buttons.map((label) => [...label].slice(0, SHOWN_CHARACTERS).join(''));
  return { kind, from, text, rows, buttons, shown, channel };
}

/** Why the grid would refuse to show it, if it would. */
export function dialogFault(text: string, buttons: string[]): string | undefined {
  if (text === '' || byteLength(text) >= 512) return `the message must be 1 to 511 bytes, not ${byteLength(text)}`;
  if (buttons.length > 12) return `at most 12 buttons fit, not ${buttons.length}`;
  const bad = buttons.find((label) => label === '' || byteLength(label) > 24);
  return bad === undefined ? undefined : `a button must be 1 to 24 bytes, unlike "${bad}"`;
}

/** The viewer fills rows of three from the bottom up. */
function layOut(buttons: string[]): string[][] {
  const rows: string[][] = [];
  for (let at = 0; at < buttons.length; at += 3) rows.unshift(buttons.slice(at, at + 3));
  return rows.length > 0 ? rows : [['OK']];
}
