/** What refers to the things of the map and the catalogs, and the choices on removing one. */
import { z } from 'zod';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { type Content, contentOf, findContent, nameOf, schemaOf } from '../../sim/content/names.ts';
import { noSuchContent, replace, restore } from '../../sim/editing/removing.ts';
import { countOf, usersAmong, usesOf } from '../../sim/editing/uses.ts';
import { sentOften } from '../json.ts';
import { DONE, route, whole } from '../route.ts';
import { isMuchUsed, oneOf } from './content.ts';

const MOST_USES_LISTED = 200;

/** Every form with a list to pick from asks for these. Changed content is a new object. */
const namesIn = remembered((content: Record<string, Content>) =>
  sentOften(whole(Object.entries(content).map(([id, { name, retired }]) => ({ id, name, retired: retired ?? false })))),
);

export const referenceRoutes = [
  route({
    method: 'GET',
    path: '/references/:kind',
    access: 'dm',
    summary: 'The names of one kind on the map or in a catalog, such as `factions` or `weapons`, with the retired',
    handle({ sim, params: { kind } }) {
      if (!schemaOf(sim, kind)) return refuse('not-found', `There are no "${kind.slice(0, 64)}".`);
      return namesIn(contentOf(sim, kind));
    },
  }),
  route({
    method: 'GET',
    path: '/references/:kind/:id',
    access: 'dm',
    summary: `Where one is used: how often, and the first ${MOST_USES_LISTED} sheets, areas and rules`,
    handle({ sim, work, params }) {
      if (!findContent(sim, params.kind, params.id)) return noSuchContent(params);
      const uses = usesOf(work, params, MOST_USES_LISTED);
      return { count: countOf(uses), uses: usersAmong(uses).slice(0, MOST_USES_LISTED) };
    },
  }),
  route({
    method: 'POST',
    path: '/references/:kind/:id/replace',
    access: 'admin',
    summary: 'Remove one, and put another in its place wherever it is used. `with` is a name, an id, or null for none',
    body: z.strictObject({ with: z.string().max(100).nullable() }),
    heavy: (sim, { params }) => isMuchUsed(sim, params),
    handle({ work, params, body, log }) {
      const { kind, id } = params;
      const name = nameOf(work, kind, id);
      const replaced = replace(work, params, body.with);
      if (isRefusal(replaced)) return replaced;
      const other = replaced.with === null ? 'none' : nameOf(work, kind, replaced.with);
      log(`Replaced ${oneOf(kind)}`, `${kind}:${id}`, `${name}, with ${other}`);
      return { ...DONE, ...replaced };
    },
  }),
  route({
    method: 'POST',
    path: '/references/:kind/:id/restore',
    access: 'admin',
    summary: 'Bring back one that was retired',
    heavy: (sim, { params }) => isMuchUsed(sim, params),
    handle({ work, params, log }) {
      const refusal = restore(work, params);
      if (!refusal) log(`Restored ${oneOf(params.kind)}`, `${params.kind}:${params.id}`);
      return refusal ?? DONE;
    },
  }),
] as const;
