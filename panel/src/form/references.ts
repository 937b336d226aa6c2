/** Fields that hold the id of something else are offered its name instead. */

import type { Load } from '../api/queries.ts';
import { readAll, useLoad } from '../api/queries.ts';
import { type OpenSim, useSim } from '../shell/sim-context.ts';
import { plain } from '../ui/words.ts';
import { isValues, type Option } from './schema.ts';

export type References = Record<string, Option[]>;

/** The names of the fields that refer to each catalog. */
const CATALOG_FIELDS: Record<string, string[]> = {
  classes: ['class', 'classes'],
  weapons: ['weapon', 'weapons'],
  'house-moves': ['moves', 'used'],
};

export const nameOfItem = (id: string, item: unknown): string =>
  isValues(item) && typeof item.name === 'string' ? item.name : plain(id);

const optionsFrom = (items: { id: string; name: string }[]): Option[] =>
  items.map(({ id, name }) => ({ value: id, label: name })).sort((a, b) => a.label.localeCompare(b.label));

async function ofAtlas({ api }: OpenSim): Promise<References> {
  const [factions, domains] = await Promise.all([api.call('GET ~/factions'), api.call('GET ~/domains')]);
  const domain = optionsFrom(domains.items);
  return { faction: optionsFrom(factions.items), domain, guardOf: domain, rulerOf: domain };
}

async function ofCatalog({ api }: OpenSim, kind: string): Promise<References> {
  const { items } = await api.call('GET ~/catalog/:kind', { kind });
  const options = optionsFrom(items.map(({ id, item }) => ({ id, name: nameOfItem(id, item) })));
  return Object.fromEntries((CATALOG_FIELDS[kind] ?? []).map((field) => [field, options]));
}

async function ofCharacters({ api }: OpenSim): Promise<References> {
  const items = await readAll((cursor) => api.call('GET ~/characters', { query: { cursor, limit: 500 } }));
  const named = items.map(({ id, name, username, npc }) => ({
    id,
    npc,
    name: username ? `${name} (${username})` : name,
  }));
  const options = optionsFrom(named);
  return { holders: options, residents: options, guards: optionsFrom(named.filter(({ npc }) => !npc)) };
}

const merged = async (parts: Promise<References>[]): Promise<References> =>
  Object.assign({}, ...(await Promise.all(parts)));

export function useGameReferences(ruleset: string): Load<References> {
  const sim = useSim();
  const kinds = sim.schemas.catalog.filter((one) => one.ruleset === ruleset && one.kind in CATALOG_FIELDS);
  return useLoad([sim.about.id, 'references', ruleset], () =>
    merged([ofAtlas(sim), ...kinds.map(({ kind }) => ofCatalog(sim, kind))]),
  );
}

export function useMapReferences(): Load<References> {
  const sim = useSim();
  return useLoad([sim.about.id, 'map references'], () => merged([ofAtlas(sim), ofCharacters(sim)]));
}
