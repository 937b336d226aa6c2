/** The staff routes of a sim's own games. */
import { z } from 'zod';
import { TEMPLATES } from '../../games/own-games.ts';
import { pageAt, pageQuery, type RouteCall, route, whole } from '../../http/route.ts';
import { RENAMABLE } from '../../rules/combat/definition/renames.ts';
import { same } from '../../rules/core/patch.ts';
import { counted } from '../../rules/core/text.ts';
import { id, recordOf } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import type { Sim } from '../../sim/sim.ts';
import { countsByBuild } from '../../store/characters.ts';
import { changeGame, editGame, type Impact } from './changing.ts';
import { GAME_LIMITS, makeGame, noSuchGame, retireGame, writtenAt } from './saving.ts';
import { renamesBetween } from './sheets.ts';
import { latestVersion, versionsOf, type Written } from './versions.ts';

/** The definition's own fields stand beside these, so what was read can be changed and sent back. */
export type ShownGame = Written & { id: string; version: number };

function showGame(sim: Sim, game: string, version = latestVersion(sim, game)): ShownGame | Refusal {
  const definition = writtenAt(sim, game, version);
  return definition ? { id: game, version, ...definition } : noSuchGame(game);
}

const version = z.int().min(1).max(GAME_LIMITS.versions).optional();
const idOrEntry = z
  .string()
  .max(129)
  .refine(
    (text) => text.split('.', 3).every((part, at) => at < 2 && id.safeParse(part).success),
    'must be an id, or for an entry its list and id, as in race.elf',
  );
const renames = z.partialRecord(z.enum(RENAMABLE), recordOf(idOrEntry, 500, idOrEntry));
const versionNumber = z.coerce.number<number | string>().int().min(1).max(GAME_LIMITS.versions);
const dryRun = z.object({ dryRun: z.enum(['true', 'false']).optional() });

const SAFELY =
  '`impact` says which characters it touches and how, and a fight under way keeps its rules. Nothing is saved with `dryRun`, or if `version` is sent and is no longer the latest';

function partsChanged(sim: Sim, game: string, version: number): string[] {
  const [before, after] = [writtenAt(sim, game, version - 1), writtenAt(sim, game, version) ?? {}];
  return before ? Object.keys({ ...before, ...after }).filter((part) => !same(before[part], after[part])) : [];
}

function change(
  {
    sim,
    work,
    log,
    params: { id },
    query,
  }: Pick<RouteCall, 'sim' | 'work' | 'log'> & { params: { id: string }; query: z.output<typeof dryRun> },
  basedOn: number | undefined,
  action: string,
  save: () => Impact | Refusal,
): (ShownGame & { impact: Impact }) | Refusal {
  const latest = latestVersion(sim, id);
  if (latest === 0) return noSuchGame(id);
  if (basedOn !== undefined && basedOn !== latest)
    return refuse('moved-on', `Someone has changed this game since version ${basedOn}, so nothing was done.`);
  const saved = (): (ShownGame & { impact: Impact }) | Refusal => {
    const impact = save();
    return isRefusal(impact) ? impact : { ...writtenAt(sim, id), id, version: latestVersion(sim, id), impact };
  };
  const isDry = query.dryRun === 'true';
  const result = isDry ? work.tryOut(saved) : saved();
  if (isRefusal(result)) return result;
  if (isDry || !result.impact.changed) return { ...result, version: latest };
  const parts = partsChanged(sim, id, result.version).join(', ') || 'ids';
  const touched = counted(result.impact.touched, 'character');
  log(action, `games:${id}`, `${result.name}, version ${result.version}: ${parts}. It touched ${touched}`);
  return result;
}

/** A change is tried on every character, which takes up to 0.3 ms for each. */
const isMuchPlayed = (sim: Sim, { params }: { params: Record<string, string> }): boolean =>
  countsByBuild.all(sim.sql, {}).reduce((sum, { ruleset, count }) => sum + (ruleset === params.id ? count : 0), 0) >
  400;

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
    summary: "A game's definition, with its `id` and `version`: the latest, unless another is asked for",
    query: z.object({ version: versionNumber.optional() }),
    handle: ({ sim, params, query }) => showGame(sim, params.id, query.version),
  }),
  route({
    method: 'PUT',
    path: '/games/:id',
    access: 'admin',
    summary: `Replace its definition. \`renames\` keeps characters' values under new ids: for each part, such as \`stats\`, it gives the new id of each old one. ${SAFELY}`,
    query: dryRun,
    body: z.looseObject({ id: id.optional(), version, renames: renames.default({}), impact: z.unknown().optional() }),
    heavy: isMuchPlayed,
    handle(call) {
      const { id = call.params.id, version, renames, impact: _, ...definition } = call.body;
      if (id !== call.params.id) return invalid('id', "a game's id cannot change");
      return change(call, version, 'Changed a game', () => editGame(call.work, id, definition, renames));
    },
  }),
  route({
    method: 'GET',
    path: '/games/:id/versions',
    access: 'dm',
    summary: 'Its versions, newest first, each with the parts that differ from the one before',
    query: pageQuery,
    handle({ sim, params: { id }, query }) {
      const versions = versionsOf(sim).get(id)?.toReversed();
      if (!versions) return noSuchGame(id);
      return pageAt(
        query,
        ({ offset, limit }) => versions.slice(offset, offset + limit),
        ({ version, at }) => ({ version, at, parts: partsChanged(sim, id, version) }),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/games/:id/renames',
    access: 'dm',
    summary: 'The ids that differ between two versions. An id that was taken is paired with one that was given up',
    query: z.object({ from: versionNumber, to: versionNumber }),
    handle: ({ sim, params: { id }, query: { from, to } }) =>
      latestVersion(sim, id) === 0 ? noSuchGame(id) : renamesBetween(sim, id, from, to),
  }),
  route({
    method: 'POST',
    path: '/games/:id/restore',
    access: 'admin',
    summary: `Bring back the version \`from\` as a new one, with the values that characters have lost since. ${SAFELY}`,
    query: dryRun,
    body: z.strictObject({ from: z.int().min(1).max(GAME_LIMITS.versions), version }),
    heavy: isMuchPlayed,
    handle(call) {
      const { sim, work, params, body } = call;
      return change(call, body.version, `Brought back version ${body.from} of a game`, () => {
        const definition = writtenAt(sim, params.id, body.from);
        if (!definition) return invalid('from', `the game has no version ${body.from}`);
        const exchange = renamesBetween(sim, params.id, latestVersion(sim, params.id), body.from);
        return changeGame(work, params.id, definition, exchange);
      });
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
