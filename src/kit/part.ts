/** One prim of an object, as the archive and the builder both make it. Each is a box with a blank texture. */

export type Vector = readonly [number, number, number];
export type Rotation = readonly [number, number, number, number];

export interface Part {
  name: string;
  /** In metres. Second Life allows nothing under `SMALLEST`. */
  size: Vector;
  /** From the root prim. */
  position: Vector;
  rotation: Rotation;
  /** The top's width as a share of the bottom's: 0 makes a pyramid. */
  top: number;
  /** Six hex digits. */
  colour: string;
  alpha: number;
  /** The same by day and by night. */
  bright: boolean;
}

export const SMALLEST: Vector = [0.01, 0.01, 0.01];

export function part(name: string, size: Vector, position: Vector, more: Partial<Part> = {}): Part {
  return { name, size, position, rotation: [0, 0, 0, 1], top: 1, colour: 'ffffff', alpha: 1, bright: false, ...more };
}

/** Red, green and blue, from 0 to 255. */
export const channelsOf = (colour: string): number[] => [...Buffer.from(colour, 'hex')];
