/** Positions: as text, how far apart two are, and whether chat carries from one to the other. */
import type { Position } from '../store/tables.ts';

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

export const sameRegion = (a: string | null, b: string | null): boolean =>
  a !== null && (a === b || a.toLowerCase() === b?.toLowerCase());

export function metresBetween(a: Position, b: Position): number {
  if (!sameRegion(a.region, b.region)) return Number.POSITIVE_INFINITY;
  return Math.hypot((a.x ?? 0) - (b.x ?? 0), (a.y ?? 0) - (b.y ?? 0), (a.z ?? 0) - (b.z ?? 0));
}
