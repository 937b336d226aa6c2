/** Chat carries only so far. Those who follow a scene from further off are told its lines. */
import type { Position } from '../store/tables.ts';
import { metresBetween } from './content/atlas.ts';

export const EARSHOT_METRES = { say: 20, shout: 100 };

export function writePlace({ region, x, y, z }: Position): string {
  return `${[x, y, z].map((axis) => (axis ?? 0).toFixed(1)).join(' ')} ${region}`;
}

export function readPlace(place: string): Position {
  const [x, y, z, ...region] = place.split(' ');
  return { region: region.join(' '), x: Number(x), y: Number(y), z: Number(z) };
}

/** An object that did not say where it is counts as near. */
export function isInEarshot(mode: 'say' | 'shout', place: string | null, here: Position | undefined): boolean {
  return place === null || !here || metresBetween(readPlace(place), here) <= EARSHOT_METRES[mode];
}
