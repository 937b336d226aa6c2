/**
 * The face on the wire: coloured rectangles with labels, which obelisk-show.lsl gives to the prims of the same names.
 * The script knows nothing of what they mean.
 */

/** Tiles are placed from the top left corner of the root prim, which is this many units wide. */
export const ROOT_UNITS = 40;
export const UNITS_A_METRE = 1000;

/**
 * The pixels to a metre that each size is laid out for. A metre is the view's height divided by the viewer's UI scale,
 * and these are a 1080p screen at 100%, 125% and 150%.
 */
export const FACE_SIZES = { small: 940, medium: 740, large: 600 };

export const BUTTON_TILES = Array.from({ length: 12 }, (_, at) => `b${at + 1}`);
/** The prims that a HUD is built with, beside `fold`. A HUD in someone's inventory never gains one. */
export const LABELLED_TILES = [
  'name',
  'cog',
  'bar1',
  'bar2',
  'bar3',
  'notes',
  'turn',
  'clock',
  'order',
  ...BUTTON_TILES,
];
export const PLAIN_TILES = ['rim', 'plate', 'fill1', 'fill2', 'fill3'];

export interface Tile {
  name: string;
  /** Left, top, width, height, and a layer from 0 at the back to 3. A Stone's signs have none. */
  box?: [number, number, number, number, number] | undefined;
  /** Colours are six hex digits. */
  tint?: string | undefined;
  ink?: string | undefined;
  /** What a press sends. With none it opens the menu. */
  pick?: string | undefined;
  text?: string | undefined;
}

function writeTile({ name, box, tint = '', ink = '', pick = '', text = '' }: Tile): string {
  const lines = text.replaceAll('|', '¦').split('\n');
  return [name, ...(box ?? ['', '', '', '', '']), tint, ink, pick, ...lines].join('|');
}

export const writePaint = (tiles: Tile[]): string => tiles.map(writeTile).join('\n');

export function readPaint(paint: string): Tile[] {
  return paint.split('\n').map((line) => {
    const [name = '', left, top, width, height, layer, tint, ink, pick, ...lines] = line.split('|');
    const box = left ? ([left, top, width, height, layer].map(Number) as Tile['box']) : undefined;
    return { name, box, tint, ink, pick, text: lines.join('\n') };
  });
}

/** A viewer gives floating text a dark shadow, so every ink is light and every tile dark enough to carry it. */
export const COLOURS = {
  rim: '3a4152',
  plate: '151821',
  panel: '222735',
  button: '313950',
  lit: '946214',
  litPanel: '4a3410',
  gold: 'e9b44c',
  ink: 'f2f0ea',
  dimInk: 'a3abbd',
  fadedInk: '7f889d',
  litInk: 'fff6dc',
  warningInk: 'ffb38a',
  health: '2a7348',
  lowHealth: 'a8362f',
  power: '35619e',
  strain: '76479a',
  side1: 'ff9d8a',
  side2: '8ec5ff',
};
