import { byteLength } from './text.ts';
import type { Thing } from './thing.ts';

/** A dialog or a text box on an avatar's screen. It stays there until it is answered. */
export type Dialog = {
  kind: 'dialog' | 'textbox';
  from: Thing;
  text: string;
  /** As the player sees them, top row first. */
  rows: string[][];
  /** In reading order. */
  buttons: string[];
  channel: number;
};

export const TEXT_BOX_BYTES = 250;

/** Why the grid would refuse to show it, if it would. */
export function dialogFault(text: string, buttons: string[]): string | undefined {
  if (text === '' || byteLength(text) >= 512) return `the message must be 1 to 511 bytes, not ${byteLength(text)}`;
  if (buttons.length > 12) return `at most 12 buttons fit, not ${buttons.length}`;
  const bad = buttons.find((label) => label === '' || byteLength(label) > 24);
  return bad === undefined ? undefined : `a button must be 1 to 24 bytes, unlike "${bad}"`;
}

/** The viewer fills rows of three from the bottom up. */
export function layOut(buttons: string[]): string[][] {
  const rows: string[][] = [];
  for (let at = 0; at < buttons.length; at += 3) rows.unshift(buttons.slice(at, at + 3));
  return rows.length > 0 ? rows : [['OK']];
}
