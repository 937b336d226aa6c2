/** A field that its schema declares a reference is offered the names of what it may refer to. */
import { type Load, readAll, useLoad, useRead } from '../api/queries.ts';
import { type OpenSim, useSim } from '../shell/sim-context.ts';
import { plain } from '../ui/words.ts';
import { asSchema, isValues, type Option, type Schema } from './schema.ts';

/** By the name of the field. */
export type References = Record<string, Option[]>;

export const nameOfItem = (id: string, item: unknown): string =>
  isValues(item) && typeof item.name === 'string' ? item.name : plain(id);

/** Each reference in a schema, under the name of the nearest field around it. */
function declaredIn(schema: Schema, field = ''): [string, Schema][] {
  if (schema.refers) return [[field, schema]];
  const { properties = {}, items, propertyNames, anyOf = [], oneOf = [] } = schema;
  return [
    ...Object.entries(properties).flatMap(([name, inner]) => declaredIn(inner, name)),
    ...[items, propertyNames, ...anyOf, ...oneOf].flatMap((inner) => (inner ? declaredIn(inner, field) : [])),
  ];
}

async function optionsOfKind({ api }: OpenSim, kind: string): Promise<Option[]> {
  if (kind === 'characters') {
    const all = await readAll((cursor) => api.call('GET ~/characters', { query: { cursor, limit: 500 } }));
    return all.map(({ id, name, username }) => ({ value: id, label: username ? `${name} (${username})` : name }));
  }
  const { items } = await api.call('GET ~/references/:kind', { kind });
  return items.map(({ id, name, retired }) => ({ value: id, label: retired ? `${name} (retired)` : name, retired }));
}

/** A field that refers to the kind `typed` is offered no list. */
async function referencesOf(sim: OpenSim, schemas: unknown[], typed?: string): Promise<References> {
  const declared = schemas
    .flatMap((schema) => declaredIn(asSchema(schema)))
    .filter(([, { refers }]) => refers !== typed);
  const kinds = [...new Set(declared.map(([, { refers = '' }]) => refers))];
  const loaded = await Promise.all(kinds.map((kind) => optionsOfKind(sim, kind)));
  return Object.fromEntries(
    declared.map(([field, { refers = '', also = [] }]) => {
      const named = loaded[kinds.indexOf(refers)]?.toSorted((a, b) => a.label.localeCompare(b.label)) ?? [];
      return [field, [...also.map((value) => ({ value, label: plain(value) })), ...named]];
    }),
  );
}

/** A captor's name is typed, since listing them would load the whole roster with every sheet. */
export function useGameReferences(ruleset: string): Load<References> {
  const sim = useSim();
  const catalogs = sim.schemas.catalog.filter((one) => one.ruleset === ruleset).map(({ schema }) => schema);
  return useLoad([sim.about.id, 'references', ruleset], () =>
    referencesOf(sim, [sim.game(ruleset)?.sheet ?? {}, ...catalogs], 'characters'),
  );
}

export function useMapReferences(): Load<References> {
  const sim = useSim();
  return useLoad([sim.about.id, 'map references'], () => referencesOf(sim, Object.values(sim.schemas.atlas)));
}

/** What is on offer of one kind, in the server's order. Empty until it has loaded. */
export function useOnOffer(kind: string): { value: string; label: string }[] {
  const items = useRead(useSim().api, 'GET ~/references/:kind', { kind }).data?.items ?? [];
  return items.flatMap(({ id, name, retired }) => (retired ? [] : { value: id, label: name }));
}
