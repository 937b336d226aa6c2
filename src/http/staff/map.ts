/** The map: zones, places, factions and domains. */
import type { z } from 'zod';
import { who } from '../../rules/core/text.ts';
import { referencesIn } from '../../shared/references.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { ATLAS, type AtlasItem, type AtlasKind, atlas } from '../../sim/content/atlas.ts';
import { nameOf } from '../../sim/content/names.ts';
import type { Work } from '../../sim/work.ts';
import { route, whole } from '../route.ts';
import { RETIRES, remove, save } from './content.ts';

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
        const saved = save(call, kind, call.params, call.body);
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

export const mapRoutes = [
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
] as const;
