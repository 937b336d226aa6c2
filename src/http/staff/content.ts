/** The data that staff write: the map, and the rules' catalogs. */
import { z } from 'zod';
import { checked, id } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { ATLAS, type AtlasKind, atlas, removeFromAtlas, saveToAtlas } from '../../sim/content/atlas.ts';
import { CATALOG_KINDS, catalog, changeCatalog, noSuchCatalog } from '../../sim/content/catalog.ts';
import { rezone } from '../../sim/people/presence.ts';
import type { Work } from '../../sim/work.ts';
import { find } from '../../store/query.ts';
import { DONE, route, whole } from '../route.ts';

const MOST_ON_THE_MAP = 1000;

const idParam = z.object({ id });
const anyObject = z.record(z.string(), z.unknown());

function checkPeople(work: Work, item: object): Refusal | undefined {
  for (const [field, value] of Object.entries(item)) {
    const missing = ['holders', 'residents', 'guards'].includes(field)
      ? (value as string[]).find((one) => !work.character(one))
      : undefined;
    if (missing) return invalid(field, `there is no character "${missing}"`);
  }
  return undefined;
}

function atlasRoutes<const Kind extends AtlasKind>(kind: Kind) {
  const notFound = refuse('not-found', `None of the ${kind} has that id.`);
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
      handle({ sim, work, params, body, log }) {
        const named = checked(idParam, params);
        if (isRefusal(named)) return named;
        if (atlas(sim, kind).filter((item) => item.id !== named.id).length >= MOST_ON_THE_MAP)
          return refuse('too-many', `A sim may have ${MOST_ON_THE_MAP} ${kind} at most.`);
        const refusal = checkPeople(work, body);
        if (refusal) return refusal;
        saveToAtlas(sim, kind, named.id, body);

        if (kind === 'zones') rezone(sim);
        log(`Saved one of the ${kind}`, named.id, JSON.stringify(body));
        return { ...named, ...body };
      },
    }),
    route({
      method: 'DELETE',
      path: `/${kind}/:id`,
      access: 'admin',
      summary: `Remove one of the ${kind}`,
      handle({ sim, params, log }) {
        const named = checked(idParam, params);
        if (isRefusal(named) || !find(sim.sql, 'atlas', { kind, ...named })) return notFound;
        removeFromAtlas(sim, kind, named.id);

        if (kind === 'zones') rezone(sim);
        log(`Removed one of the ${kind}`, named.id);
        return DONE;
      },
    }),
  ] as const;
}

export const contentRoutes = [
  ...atlasRoutes('zones'),
  ...atlasRoutes('places'),
  ...atlasRoutes('factions'),
  ...atlasRoutes('domains'),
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
    handle({ sim, params: { kind } }) {
      const rules = CATALOG_KINDS.get(kind);
      if (!rules) return noSuchCatalog(kind);
      return whole(
        Object.entries(catalog(sim, kind))
          .reverse()
          .map(([id, item]) => ({ id, item, odds: rules.odds?.(item) ?? [] })),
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
    handle({ sim, params, query, body, log }) {
      const named = checked(idParam, params);
      const saved = isRefusal(named) ? named : changeCatalog(sim, params.kind, named.id, body, query.dryRun === 'true');
      if (isRefusal(saved)) return saved;
      if (query.dryRun !== 'true') log(`Saved one of the ${params.kind}`, params.id, JSON.stringify(body));
      return { id: params.id, item: saved.item, odds: CATALOG_KINDS.get(params.kind)?.odds?.(saved.item) ?? [] };
    },
  }),
  route({
    method: 'DELETE',
    path: '/catalog/:kind/:id',
    access: 'admin',
    summary: 'Remove an item, unless another refers to it',
    handle({ sim, params, log }) {
      const named = checked(idParam, params);
      const removed = isRefusal(named) ? named : changeCatalog(sim, params.kind, named.id, undefined);
      if (isRefusal(removed)) return removed;
      log(`Removed one of the ${params.kind}`, params.id);
      return DONE;
    },
  }),
] as const;
