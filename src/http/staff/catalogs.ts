/** The rules' catalogs: classes, weapons, house moves and the like. */

import { z } from 'zod';
import { checked } from '../../shared/input.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { type Listed, onOffer, searchCatalog } from '../../sim/content/browsing.ts';
import { checkCatalogChange, MOST_ITEMS, noSuchCatalog } from '../../sim/content/catalog.ts';
import { type Content, findContent, nameOf } from '../../sim/content/names.ts';
import { noSuchContent } from '../../sim/editing/removing.ts';
import { checkEdit, readContent } from '../../sim/editing/saving.ts';
import type { Work } from '../../sim/work.ts';
import { pageAt, pageQuery, route, searchQuery } from '../route.ts';
import { type Call, idParam, isMuchUsed, RETIRES, remove, save } from './content.ts';

function tryOut({ work }: Call, kind: string, params: unknown, body: object): { id: string; item: Content } | Refusal {
  const named = checked(idParam, params);
  if (isRefusal(named)) return named;
  const item = readContent(work, kind, named.id, body);
  if (isRefusal(item)) return item;
  const edited = { kind, id: named.id, item };
  return checkEdit(work, edited) ?? checkCatalogChange(work.sim, kind, named.id, item) ?? edited;
}

/** Odds are worked out by trying every roll, which for a whole catalog takes most of a second. */
const knownOdds = new WeakMap<Content, string[]>();

interface Explained {
  id: string;
  item: unknown;
  odds: string[];
  reading: string;
}

/** `alone` is false in a list, which leaves out what would be said of the whole catalog. */
function explained(work: Work, kind: string, { id, item }: Listed, alone = true): Explained {
  const rules = work.sim.games.catalogs.get(kind);
  const odds = knownOdds.get(item) ?? rules?.odds?.(item) ?? [];
  knownOdds.set(item, odds);
  const reading = rules?.reading?.(item, (kind, id) => nameOf(work, kind, id)) ?? '';
  const [more] = work.sim.features.flatMap(({ explain }) => explain?.(work, { kind, id, item }, alone) ?? []);
  return { id, item, odds, reading, ...more };
}

export const catalogRoutes = [
  route({
    method: 'GET',
    path: '/catalog/:kind',
    access: 'dm',
    summary:
      'One catalog; GET ~/schemas lists the kinds. With `q`, even an empty one, it is by name, and each word searched for must be in the name, the description, the kind, or a rule named, such as a class',
    query: pageQuery.extend({
      q: searchQuery.shape.q.unwrap().optional(),
      limit: pageQuery.shape.limit.unwrap().default(MOST_ITEMS),
    }),
    handle({ work, params: { kind }, query }) {
      const rules = work.sim.games.catalogs.get(kind);
      if (!rules) return noSuchCatalog(work.sim, kind);
      const items = query.q === undefined ? onOffer(work.sim, kind).reverse() : searchCatalog(work, kind, query.q);
      return pageAt(
        query,
        ({ offset, limit }) => items.slice(offset, offset + limit),
        (found) => explained(work, kind, found, false),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/catalog/:kind/:id',
    access: 'dm',
    summary: 'One item, unless it is retired',
    handle({ sim, work, params: { kind, id } }) {
      const rules = sim.games.catalogs.get(kind);
      if (!rules) return noSuchCatalog(sim, kind);
      const item = findContent(sim, kind, id);
      return item && !item.retired ? explained(work, kind, { id, item }) : noSuchContent({ kind, id });
    },
  }),
  route({
    method: 'PUT',
    path: '/catalog/:kind/:id',
    access: 'admin',
    summary:
      'Add or change an item. A fight under way keeps the version it began with. With `dryRun`, only check it and give its odds',
    query: z.object({ dryRun: z.enum(['true', 'false']).optional() }),
    body: z.record(z.string(), z.unknown()),
    handle(call) {
      const { params, query, body } = call;
      const rules = call.work.sim.games.catalogs.get(params.kind);
      if (!rules) return noSuchCatalog(call.work.sim, params.kind);
      const saved = (query.dryRun === 'true' ? tryOut : save)(call, params.kind, params, body);
      return isRefusal(saved) ? saved : explained(call.work, params.kind, saved);
    },
  }),
  route({
    method: 'DELETE',
    path: '/catalog/:kind/:id',
    access: 'admin',
    summary: `Remove an item. ${RETIRES}`,
    heavy: (sim, { params }) => isMuchUsed(sim, params),
    handle: ({ params: { kind, id }, ...call }) =>
      call.work.sim.games.catalogs.has(kind) ? remove(call, kind, id) : noSuchCatalog(call.work.sim, kind),
  }),
] as const;
