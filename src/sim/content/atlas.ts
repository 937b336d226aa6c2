/** The map and its powers: zones, places, factions and domains. */

import { z } from 'zod';
import { damageDice } from '../../shared/formula.ts';
import { words } from '../../shared/input.ts';
import { reference } from '../../shared/references.ts';
import { select } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Position } from '../../store/tables.ts';
import { sameRegion } from '../places.ts';
import type { Sim } from '../sim.ts';

const corner = z.tuple([z.number(), z.number(), z.number()]);
const box = { name: words(60), region: words(64), min: corner, max: corner };
const characters = z.array(reference('characters')).max(100).default([]);

const isBox = ({ min, max }: Box): boolean => min.every((low, axis) => low <= (max[axis] ?? low));
const NOT_A_BOX = { path: ['max'], message: 'must be at least min on each axis' };

export const ATLAS = {
  zones: z.object({ ...box, domain: reference('domains').nullable().default(null) }).refine(isBox, NOT_A_BOX),
  places: z
    .object({
      ...box,
      holders: characters,
      residents: characters,
      guards: characters.describe('Player characters who guard it'),
      faction: reference('factions').nullable().default(null),
      strongbox: z.boolean().default(false).describe('Its holders can keep coins and items here, which a raid can rob'),
      npcs: z
        .array(
          z.object({
            name: words(60),
            damage: damageDice.nullable().default(null).describe('Empty for a guard without stats'),
          }),
        )
        .max(10)
        .default([]),
    })
    .refine(isBox, NOT_A_BOX),
  factions: z.object({ name: words(60) }),
  domains: z.object({ name: words(60) }),
};

export type AtlasKind = keyof typeof ATLAS;
export type AtlasItem<Kind extends AtlasKind> = z.output<(typeof ATLAS)[Kind]> & { id: string };

interface Box {
  region: string;
  min: [number, number, number];
  max: [number, number, number];
}

const table = ownTable('atlas');

const allOf = cached(
  (store, kind: AtlasKind): Record<string, object> =>
    Object.fromEntries(select(store, 'atlas', { kind }).map(({ id, data }) => [id, JSON.parse(data)])),
);

const liveOf = cached((store, kind: AtlasKind): object[] =>
  Object.entries(allOf(store, kind)).flatMap(([id, item]) => ('retired' in item ? [] : { id, ...item })),
);

export const isAtlasKind = (kind: string): kind is AtlasKind => Object.hasOwn(ATLAS, kind);

/** By id, with the retired. */
export const wholeAtlas = (sim: Sim, kind: AtlasKind): Record<string, object> => allOf(sim.sql, kind);

export function atlas<Kind extends AtlasKind>(sim: Sim, kind: Kind): AtlasItem<Kind>[] {
  return liveOf(sim.sql, kind) as AtlasItem<Kind>[];
}

export const saveToAtlas = (sim: Sim, kind: AtlasKind, id: string, item: object): void =>
  table.replace(sim.sql, { kind, id, data: JSON.stringify(item) });

export const removeFromAtlas = (sim: Sim, kind: AtlasKind, id: string): void => table.remove(sim.sql, { kind, id });

const axes = ({ x, y, z }: Position): number[] => [x ?? 0, y ?? 0, z ?? 0];

/** 0 inside the box, and infinite from another region. */
export function metresToBox(from: Position, { region, min, max }: Box): number {
  if (!sameRegion(from.region, region)) return Number.POSITIVE_INFINITY;
  return Math.hypot(...axes(from).map((at, axis) => Math.max((min[axis] ?? 0) - at, 0, at - (max[axis] ?? 0))));
}

const volume = ({ min, max }: Box): number => min.reduce((product, low, axis) => product * ((max[axis] ?? 0) - low), 1);

/** The smallest zone around a position. What no zone covers of a region is one zone more. */
export function zoneAt(sim: Sim, position: Position): string {
  const around = atlas(sim, 'zones').filter((zone) => metresToBox(position, zone) === 0);
  return around.sort((a, b) => volume(a) - volume(b))[0]?.id ?? `region:${position.region?.toLowerCase()}`;
}

/** Somewhere else on the grid than the sim's regions. */
export function isElsewhere({ settings: { regions } }: Sim, position: Position | undefined): boolean {
  return position !== undefined && regions.length > 0 && !regions.some((name) => sameRegion(position.region, name));
}
