/** Where a call came from, for staff who want to go there. */
import { atlas, metresToBox, zoneAt } from '../content/atlas.ts';
import { readPlace } from '../places.ts';
import type { Sim } from '../sim.ts';

const rounded = (place: string): number[] => {
  const { x, y, z } = readPlace(place);
  return [x, y, z].map((axis) => Math.round(axis ?? 0));
};

/** `The Inn, Mhirdrun 128/128/20` */
export function placeInWords(sim: Sim, place: string): string {
  const position = readPlace(place);
  const zone = zoneAt(sim, position);
  const around =
    atlas(sim, 'places').find((box) => metresToBox(position, box) === 0) ??
    atlas(sim, 'zones').find(({ id }) => id === zone);
  return `${around ? `${around.name}, ` : ''}${position.region} ${rounded(place).join('/')}`;
}

/** A viewer opens this as a teleport, on whichever grid it is logged in to. */
export const teleportUrl = (place: string): string =>
  `secondlife:///app/teleport/${encodeURIComponent(readPlace(place).region ?? '')}/${rounded(place).join('/')}`;
