/** A HUD's reply, read as the scripts read it. */
import { BUTTON_TILES, COLOURS, readPaint, type Tile } from '../../../src/hud/face/tiles.ts';
import type { HudReply } from '../../../src/hud/reply.ts';

export type HudRequest =
  | { command: 'menu' | 'sync' | 'rez-failed' }
  | { command: 'type'; text: string }
  | { command: 'click'; token: string; pick?: string; text?: string };

/** A dialog, or with no buttons a text box. */
export interface Dialog {
  text: string;
  token: string;
  buttons: { label: string; pick: string }[];
}

/** The page already says that all of it is practice. */
const unmarked = (text: string): string => text.replace(/^\[Practice\] /gm, '');

export const linesOf = (text: string | undefined): string[] => (text ? unmarked(text).split('\n') : []);

export function dialogOf({ dialog, textbox, buttons, picks, token }: HudReply): Dialog | undefined {
  if (!token) return undefined;
  const values = picks?.split('\n') ?? [];
  return {
    text: unmarked(dialog ?? textbox ?? ''),
    token,
    buttons: buttons?.split('\n').map((label, at) => ({ label, pick: values[at] ?? '' })) ?? [],
  };
}

export interface Painted {
  paint: string;
  press: string;
  /** When its countdown ends, by this computer's clock. */
  until: number | undefined;
}

export const faceOf = ({ paint, press = '', left }: HudReply): Painted | undefined =>
  paint ? { paint, press, until: left && Date.now() + left * 1000 } : undefined;

/** Only the main menu leads to the cog. */
export const isMainMenu = (dialog: Dialog | undefined): boolean =>
  dialog?.buttons.some(({ label, pick }) => pick === '/Cog' && label === 'Cog') ?? false;

export const labelOf = ({ text = '' }: Tile): string => text.replace(/( ›)?(\n.*)?$/, '');

/** Those that are not dimmed. */
export const buttonsOn = (face: Painted | undefined): Dialog['buttons'] =>
  readPaint(face?.paint ?? '')
    .filter(({ name, ink }) => BUTTON_TILES.includes(name) && ink !== COLOURS.fadedInk)
    .map((tile) => ({ label: labelOf(tile), pick: tile.pick ?? '' }));

/** It shows the answers to a question, and not the main menu. */
export const isAsking = (face: Painted | undefined): boolean => buttonsOn(face).some(({ pick }) => /^[=#]/.test(pick));
