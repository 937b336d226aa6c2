/** The sim itself: its name, its settings, and the shapes of what staff may write. */

import { z } from 'zod';
import { same } from '../../rules/core/patch.ts';
import { digestOf } from '../../shared/basis.ts';
import { checked, words } from '../../shared/input.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { ATLAS } from '../../sim/content/atlas.ts';
import { heldAt, lastChange } from '../../sim/copies.ts';
import { hashes } from '../../sim/crypto.ts';
import { anyKeyOfKind } from '../../store/lists.ts';
import { route } from '../route.ts';

const inJson = (reused: 'ref' | 'inline'): ((schema: z.ZodType) => z.core.JSONSchema.BaseSchema) =>
  remembered((schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', reused }));

const [jsonSchema, withRefs] = [inJson('inline'), inJson('ref')];

export const simRoutes = [
  route({
    method: 'GET',
    path: '',
    access: 'dm',
    evenIfMoved: true,
    summary: 'The sim, who you are in it, and whether a HUD has ever called in',
    handle: ({ sim, env, staff, address, work }) => ({
      ...sim.about,
      address,
      /** Whether the host was started with it, so that the `publicUrl` setting counts for nothing. */
      addressFixed: env.publicUrl !== undefined,
      now: work.now,
      movedTo: sim.meta('movedTo') ?? null,
      moveHeld: sim.meta('moveHeld') ?? false,
      /** While it is held: the copy that it moves to must be made from an export no earlier than this. */
      changedAt: sim.meta('moveHeld') ? lastChange(sim) : null,
      heldAt: heldAt(sim),
      /** False for an import that may be only a copy, and so posts nothing to Discord. */
      live: !sim.meta('copy'),
      /** Changes with the games, and so with `schemas`. It reads no character, so that a damaged sim's panel opens. */
      schemasTag: digestOf(
        [sim.settings.games, sim.games.all.map(({ id, own }) => [id, own?.definition])],
        hashes.sha256,
      ),
      hudSeen: anyKeyOfKind.one(sim.sql, { kind: 'hud' }) !== undefined,
      you: { id: staff.id, name: staff.name, role: staff.role, avatar: staff.avatar },
    }),
  }),
  route({
    method: 'PATCH',
    path: '',
    access: 'owner',
    summary: 'Rename the sim',
    body: z.strictObject({ name: words(60) }),
    handle({ sim, body, log }) {
      if (body.name === sim.about.name) return sim.about;
      sim.setMeta('about', { ...sim.about, ...body });
      log('Renamed the sim', sim.about.id, body.name);
      return sim.about;
    },
  }),
  route({
    method: 'GET',
    path: '/settings',
    access: 'dm',
    summary: 'Every setting',
    handle: ({ sim }) => sim.settings,
  }),
  route({
    method: 'PATCH',
    path: '/settings',
    access: 'admin',
    summary: 'Change some settings',
    body: z.record(z.string(), z.unknown()),
    handle({ sim, body, log }) {
      const chosen = { ...sim.meta('settings'), ...body };
      const settings = checked(sim.settingsSchema, chosen);
      if (isRefusal(settings)) return settings;
      const changed = Object.keys(body).filter(
        (name) => !same(settings[name as keyof typeof settings], sim.settings[name]),
      );
      sim.setMeta('settings', chosen);
      if (changed.length > 0)
        log(
          'Changed settings',
          'settings',
          JSON.stringify(Object.fromEntries(changed.map((name) => [name, body[name]]))),
        );
      return sim.settings;
    },
  }),
  route({
    method: 'GET',
    path: '/schemas',
    access: 'dm',
    evenIfMoved: true,
    summary:
      'JSON Schemas of the settings, the sheets, the map and the catalogs, from which the panel builds its forms',
    handle: ({ sim }) => ({
      settings: jsonSchema(sim.settingsSchema),
      usualGame: sim.usualGame.id,
      rulesets: sim.games.all.map(({ id, name, sceneKind, sheet, settings, own }) => ({
        id,
        name,
        own: own !== undefined,
        inUse: sim.gamesInUse.some((game) => game.id === id),
        sceneKind,
        stats: sheet.stats,
        settings: Object.keys(settings),
        sheet: jsonSchema(sheet.fields),
      })),
      atlas: Object.fromEntries(Object.entries(ATLAS).map(([kind, schema]) => [kind, jsonSchema(schema)])),
      catalog: [...sim.games.catalogs].map(([kind, { label, ruleset, schema, examples = {}, sheetOf }]) => ({
        kind,
        label,
        ruleset,
        /** NPC templates serve every fight game. */
        inUse: !ruleset || sim.gamesInUse.some((game) => kind in game.catalog || (sheetOf && game.own)),
        schema: withRefs(schema),
        examples,
      })),
    }),
  }),
] as const;
