/** The data that staff write: the map, and the rules' catalogs. */
import { z } from 'zod';
import type { CatalogKind } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { checked, id } from '../../shared/input.ts';
import { referencesIn } from '../../shared/references.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { ATLAS, type AtlasItem, type AtlasKind, atlas } from '../../sim/content/atlas.ts';
import { CATALOG_KINDS, checkCatalogChange, noSuchCatalog } from '../../sim/content/catalog.ts';
import { type Content, contentOf, findContent, nameOf } from '../../sim/content/names.ts';
import { retire } from '../../sim/content/removing.ts';
import { makeFirstNamed, readContent, saveContent } from '../../sim/content/saving.ts';
import type { Work } from '../../sim/work.ts';
import { DONE, type RouteCall, route, whole } from '../route.ts';

export const oneOf = (kind: string): string => `one of the ${kind.replaceAll('-', ' ')}`;

type Call = Pick<RouteCall, 'work' | 'log'>;

const idParam = z.object({ id });
const anyObject = z.record(z.string(), z.unknown());

const RETIRES = 'One that is in use is retired: those who have it keep it, and nobody else is given it';

export const logSaving =
  ({ log }: Call) =>
  (kind: string, id: string, item: Content): void =>
    log(`Saved ${oneOf(kind)}`, `${kind}:${id}`, JSON.stringify(item));

function save(call: Call, kind: string, params: unknown, body: object): { id: string; item: Content } | Refusal {
  const named = checked(idParam, params);
  if (isRefusal(named)) return named;
  const saved = saveContent(call.work, kind, named.id, body);
  if (isRefusal(saved)) return saved;
  if (saved.changed) logSaving(call)(kind, named.id, saved.item);
  return { id: named.id, item: saved.item };
}

function remove({ work, log }: Call, kind: string, id: string): { ok: true; retired: boolean } | Refusal {
  const name = nameOf(work, kind, id);
  const removed = retire(work, { kind, id });
  if (isRefusal(removed)) return removed;
  log(`${removed.retired ? 'Retired' : 'Removed'} ${oneOf(kind)}`, `${kind}:${id}`, name);
  return { ...DONE, ...removed };
}

function atlasRoutes<const Kind extends AtlasKind>(kind: Kind) {
  return [
    route({
      method: 'GET',
      path: `/${kind}`,
      access: 'dm',
      summary: `The sim's ${kind}`,
      handle: ({ sim }) => whole(atlas(sim, kind)),
    }),
    route({
      method: 'PUT',
      path: `/${kind}/:id`,
      access: 'admin',
      summary: `Add or replace one of the ${kind}`,
      body: ATLAS[kind] as unknown as z.ZodType<object, z.input<(typeof ATLAS)[Kind]>>,
      handle(call) {
        const { sim, work, params, body } = call;
        const before = findContent(sim, kind, (params as { id: string }).id);
        const saved =
          makeFirstNamed(work, { schema: ATLAS[kind], value: body, before }, logSaving(call)) ??
          save(call, kind, params, body);
        return isRefusal(saved) ? saved : ({ id: saved.id, ...saved.item } as AtlasItem<Kind>);
      },
    }),
    route({
      method: 'DELETE',
      path: `/${kind}/:id`,
      access: 'admin',
      summary: `Remove one of the ${kind}. ${RETIRES}`,
      handle: (call) => remove(call, kind, (call.params as { id: string }).id),
    }),
  ] as const;
}

function tryOut({ work }: Call, kind: string, params: unknown, body: object): { id: string; item: Content } | Refusal {
  const named = checked(idParam, params);
  if (isRefusal(named)) return named;
  const item = readContent(work, kind, named.id, body);
  return isRefusal(item) ? item : (checkCatalogChange(work.sim, kind, named.id, item) ?? { id: named.id, item });
}

/** Odds are worked out by trying every roll, which for a whole catalog takes most of a second. */
const knownOdds = new WeakMap<Content, string[]>();

function explained(work: Work, rules: CatalogKind, item: Content): { odds: string[]; reading: string } {
  const odds = knownOdds.get(item) ?? rules.odds?.(item) ?? [];
  knownOdds.set(item, odds);
  return { odds, reading: rules.reading?.(item, (kind, id) => nameOf(work, kind, id)) ?? '' };
}

function namesOnTheMap(work: Work): { field: string; id: string; name: string }[] {
  const referred = Object.entries(ATLAS).flatMap(([kind, schema]) =>
    atlas(work.sim, kind as AtlasKind).flatMap((item) => referencesIn(schema, item)),
  );
  const once = new Map(referred.map((one) => [`${one.field} ${one.id}`, one]));
  return [...once.values()].map(({ field, kind, id }) => ({
    field,
    id,
    name: kind === 'characters' ? work.named(who(id)) : nameOf(work, kind, id),
  }));
}

export const contentRoutes = [
  ...atlasRoutes('zones'),
  ...atlasRoutes('places'),
  ...atlasRoutes('factions'),
  ...atlasRoutes('domains'),
  route({
    method: 'GET',
    path: '/map-names',
    access: 'dm',
    summary: 'The name of each character, faction and domain that the map refers to, with the field that holds its id',
    handle: ({ work }) => whole(namesOnTheMap(work)),
  }),
  route({
    method: 'GET',
    path: '/marks',
    access: 'dm',
    summary: 'Where paired HUDs have lately marked a corner',
    handle: ({ sim }) => whole(sim.meta('marks') ?? []),
  }),
  route({
    method: 'GET',
    path: '/catalog/:kind',
    access: 'dm',
    summary: `The items of one catalog: ${[...CATALOG_KINDS.keys()].join(', ')}`,
    handle({ sim, work, params: { kind } }) {
      const rules = CATALOG_KINDS.get(kind);
      if (!rules) return noSuchCatalog(kind);
      return whole(
        Object.entries(contentOf(sim, kind))
          .filter(([, item]) => !item.retired)
          .reverse()
          .map(([id, item]) => ({ id, item: item as unknown, ...explained(work, rules, item) })),
      );
    },
  }),
  route({
    method: 'PUT',
    path: '/catalog/:kind/:id',
    access: 'admin',
    summary:
      'Add or change an item. A fight under way keeps the version it began with. With `dryRun`, only check it and give its odds',
    query: z.object({ dryRun: z.enum(['true', 'false']).optional() }),
    body: anyObject,
    handle(call) {
      const { params, query, body } = call;
      const rules = CATALOG_KINDS.get(params.kind);
      if (!rules) return noSuchCatalog(params.kind);
      const saved = (query.dryRun === 'true' ? tryOut : save)(call, params.kind, params, body);
      return isRefusal(saved)
        ? saved
        : { id: saved.id, item: saved.item as unknown, ...explained(call.work, rules, saved.item) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/catalog/:kind/:id',
    access: 'admin',
    summary: `Remove an item. ${RETIRES}`,
    handle: ({ params: { kind, id }, ...call }) =>
      CATALOG_KINDS.has(kind) ? remove(call, kind, id) : noSuchCatalog(kind),
  }),
] as const;
