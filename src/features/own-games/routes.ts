/** The staff routes of a sim's own games. */
import { z } from 'zod';
import { TEMPLATES } from '../../games/own-games.ts';
import { route, whole } from '../../http/route.ts';
import { id } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import type { Sim } from '../../sim/sim.ts';
import { changeGame, makeGame, noSuchGame, retireGame, writtenAt } from './saving.ts';
import { latestVersion, type Written } from './versions.ts';

/** The definition's own fields stand beside these, so what was read can be changed and sent back. */
export type ShownGame = Written & { id: string; version: number };

function showGame(sim: Sim, game: string, version = latestVersion(sim, game)): ShownGame | Refusal {
  const definition = writtenAt(sim, game, version);
  return definition ? { id: game, version, ...definition } : noSuchGame(game);
}

const version = z.int().min(1).optional();

export const gameRoutes = [
  route({
    method: 'GET',
    path: '/games',
    access: 'dm',
    summary: "Every game that the sim can play. One of the sim's own has a `version`",
    handle: ({ sim }) =>
      whole(
        sim.games.all.map(({ id, name, sceneKind }) => ({
          id,
          name,
          sceneKind,
          offered: sim.settings.games.includes(id),
          version: latestVersion(sim, id) || null,
        })),
      ),
  }),
  route({
    method: 'GET',
    path: '/game-templates',
    access: 'dm',
    summary: 'The definitions that a new game can begin as',
    handle: () => whole(Object.entries(TEMPLATES).map(([id, definition]) => ({ id, definition }))),
  }),
  route({
    method: 'POST',
    path: '/games',
    access: 'admin',
    summary:
      "Make a game of the sim's own, and offer it. The other fields are its definition's, and take the place of the template's. With `only`, no other game is offered",
    body: z.looseObject({ id, template: z.string().max(64).optional(), only: z.boolean().optional(), version }),
    status: 201,
    handle({ sim, log, body: { id, template, only, version: _, ...fields } }) {
      if (template !== undefined && !Object.hasOwn(TEMPLATES, template))
        return invalid('template', `must be one of ${Object.keys(TEMPLATES).join(', ')}`);
      if (template === undefined && Object.keys(fields).every((field) => field === 'name'))
        return invalid('template', `give one of ${Object.keys(TEMPLATES).join(', ')}, or a whole definition`);
      const refusal = makeGame(sim, id, { ...TEMPLATES[template ?? ''], ...fields }, only);
      if (refusal) return refusal;
      log('Made a game', `games:${id}`, sim.games.of({ ruleset: id }).name);
      return showGame(sim, id);
    },
  }),
  route({
    method: 'GET',
    path: '/games/:id',
    access: 'dm',
    summary: "A game's definition, with its `id` and `version`",
    handle: ({ sim, params }) => showGame(sim, params.id),
  }),
  route({
    method: 'PUT',
    path: '/games/:id',
    access: 'admin',
    summary:
      'Replace its definition. A fight under way keeps its rules. If `version` is sent and is no longer the latest, nothing is done',
    body: z.looseObject({ id: id.optional(), version }),
    handle({ sim, log, params, body: { id = params.id, version, ...definition } }) {
      const latest = latestVersion(sim, params.id);
      if (latest === 0) return noSuchGame(params.id);
      if (id !== params.id) return invalid('id', "a game's id cannot change");
      if (version !== undefined && version !== latest)
        return refuse('moved-on', `Someone has changed this game since version ${version}, so nothing was done.`);
      const changed = changeGame(sim, id, definition, {});
      if (isRefusal(changed)) return changed;
      if (changed) log('Changed a game', `games:${id}`, `Version ${latest + 1}`);
      return showGame(sim, id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/games/:id',
    access: 'admin',
    summary:
      'Remove a game. One that has had characters is retired: they can still be played, and the `games` setting offers it again',
    handle({ sim, log, params: { id } }) {
      if (latestVersion(sim, id) === 0) return noSuchGame(id);
      const { name } = sim.games.of({ ruleset: id });
      const done = retireGame(sim, id);
      if (!isRefusal(done)) log(done.retired ? 'Retired a game' : 'Removed a game', `games:${id}`, name);
      return done;
    },
  }),
] as const;
