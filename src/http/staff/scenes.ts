/** Fights and tables: the same routes serve both. */

import { z } from 'zod';
import { correct } from '../../rules/core/commands.ts';
import type { Entry } from '../../rules/core/entry.ts';
import { type Args, argsSchema } from '../../rules/core/form.ts';
import type { SceneRecord } from '../../rules/core/record.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { checked, id } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { offersTo, undoOffer } from '../../sim/commands/staff-offers.ts';
import { sheetFields } from '../../sim/people/characters.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { entriesOf, entriesThatFit } from '../../sim/play/entries.ts';
import { perform } from '../../sim/play/perform.ts';
import { proofUrl } from '../../sim/play/proof.ts';
import { recordOf } from '../../sim/play/record.ts';
import { closingBy } from '../../sim/play/set-aside.ts';
import { type LogEntry, type ShownScene, showEntry, showScene } from '../../sim/play/show-scene.ts';
import { membersOf, storedScene } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { findScene, isLong, scenesInPlay, scenesOfKind } from '../../store/scenes.ts';
import { type List, pageBefore, pageQuery, type RouteCall, route, rowsBefore, whole } from '../route.ts';
import { jsonInParts } from '../streams.ts';

const NEAR_METRES = 30;

const answersSoFar = z
  .string()
  .max(2000)
  .transform((text): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  })
  .pipe(z.record(z.string(), z.record(z.string(), z.unknown()), 'must be a JSON object of fields by command'))
  .meta({
    description: 'JSON of the fields chosen so far, by command',
    example: '{"house-move": {"move": "mend-wounds"}}',
  });

export function logPage(work: Work, { row }: StoredScene, query: z.output<typeof pageQuery>): List<LogEntry> {
  const fetch = (page: { before: number; limit: number }): { n: number; entry: Entry }[] =>
    entriesOf(work.sim, row, page).map((entry) => ({ n: entry.seq, entry }));
  const limit = entriesThatFit(work.sim, row, { ...rowsBefore(query), limit: query.limit });
  return pageBefore({ ...query, limit }, fetch, ({ entry }) => showEntry(work, work.gameOf(row), entry));
}

/** Those who are no part of a fight that is under way, and stay near it. */
function onlookers(work: Work, { row, scene }: StoredScene): { id: string; name: string; metres: number }[] {
  const members = row.over ? {} : membersOf(work.gameOf(row), scene);
  const near = Object.keys(members)
    .flatMap((fighter) => (members[fighter] ? work.facts.nearby(fighter, NEAR_METRES) : []))
    .filter(({ id }) => !(id in members));
  const nearest = near
    .sort((a, b) => a.metres - b.metres)
    .filter(({ id }, at) => near.findIndex((other) => other.id === id) === at);
  return nearest.map((one) => ({ ...one, name: work.character(one.id)?.name ?? '' }));
}

function closeUnreadableScene(
  { work, log }: Pick<RouteCall, 'work' | 'log'>,
  stored: StoredScene,
  { command, reason }: { command: string; reason?: string | undefined },
): ShownScene | Refusal {
  const order = closingBy(work, stored, command);
  if (isRefusal(order)) return order;
  if (!reason) return invalid('reason', 'is missing: the players are told it');
  const closed = perform(work, { ...order, reason });
  if (isRefusal(closed)) return closed;
  log(order.args.voided ? 'Voided, as unreadable' : 'Ended, as unreadable', stored.row.id, reason);
  return showScene(work, closed);
}

/** Staff send a command to a scene, as themselves or as one of its characters. */
export function sendCommand(
  { work, log }: Pick<RouteCall, 'work' | 'log'>,
  before: StoredScene,
  body: Args & { command: string; as?: string | undefined; reason?: string | undefined },
): ShownScene | { ok: true } | Refusal {
  if (before.unreadable) return closeUnreadableScene({ work, log }, before, body);
  const { row } = before;
  const ruleset = work.gameOf(row);
  const command = findCommand(ruleset, body.command);
  if (!command || command.sentBy === 'server' || command.sentBy === 'stone')
    return refuse('unknown-command', `command: ${ruleset.name} has no command "${body.command}" for staff`);
  const args = checked(argsSchema(command.fields), body);
  if (isRefusal(args)) return args;
  if (command === correct) {
    const fields = sheetFields(work, ruleset, args.fields as Args, work.character(`${args.target}`));
    if (isRefusal(fields)) return fields;
    args.fields = fields;
  }
  const character = body.as === undefined ? undefined : work.character(body.as);
  if (body.as !== undefined && (character?.ruleset !== ruleset.id || character.deletedAt !== null))
    return invalid('as', `is not a character of ${ruleset.name}`);
  // Or a character could move in a fight that has ended, or in one scene while taking part in another.
  if (character && !command.scene && work.facts.sceneOf(character.id)?.id !== row.id)
    return refuse('not-in-scene', `${character.name} is not taking part in this ${row.kind} now.`);
  // Playing an NPC or answering what was asked of staff overrules nobody.
  if (!body.reason && !character?.npc && (character || command.sentBy !== 'prompt'))
    return invalid('reason', 'is missing: the players are told it');
  const order = {
    ruleset,
    command,
    args,
    actor: { kind: 'staff' as const, character: character?.id },
    reason: body.reason,
  };
  // A command that always takes a scene of its own, such as a plain roll, still does.
  const ownScene =
    command.scene?.({ ...work.world, me: character?.id ?? '' }, args) === null && character !== undefined;
  const played = perform(work, ownScene ? order : { ...order, scene: row.id });
  if (isRefusal(played)) return played;
  log(character ? `${command.label}, as ${character.id}` : command.label, row.id, body.reason);

  const stored = work.scene(row.id);
  return stored && stored.row.kind !== 'aside' ? showScene(work, stored) : { ok: true };
}

const onScene =
  (kind: 'fight' | 'table') =>
  <Result>(
    { work, params }: Pick<RouteCall, 'work' | 'params'>,
    handle: (stored: StoredScene) => Result,
  ): Result | Refusal => {
    const { id } = params as { id: string };
    const stored = work.scene(id);
    return stored?.row.kind === kind
      ? handle(stored)
      : refuse('not-found', `There is no ${kind} "${id.slice(0, 64)}".`);
  };

function routesFor<const Kind extends 'fight' | 'table'>(kind: Kind) {
  const on = onScene(kind);
  return [
    route({
      method: 'GET',
      path: `/${kind}s`,
      access: 'dm',
      summary: `Every ${kind}, or with \`live\` those that are not over`,
      query: pageQuery.extend({ live: z.enum(['true', 'false']).optional() }),
      handle: ({ sim, work, query }) =>
        pageBefore(
          query,
          (page) =>
            query.live === 'true'
              ? scenesInPlay
                  .all(sim.sql, {})
                  .filter((row) => row.kind === kind && row.n < page.before)
                  .sort((a, b) => b.n - a.n)
              : scenesOfKind.all(sim.sql, { ...page, kind }),
          (row) => showScene(work, storedScene(sim, row)),
        ),
    }),
    route({
      method: 'GET',
      path: `/${kind}s/:id`,
      access: 'dm',
      summary: `One ${kind}, with who stands near it`,
      handle: (call) =>
        on(call, (stored) => Object.assign(showScene(call.work, stored), { near: onlookers(call.work, stored) })),
    }),
    route({
      method: 'GET',
      path: `/${kind}s/:id/log`,
      access: 'dm',
      summary: 'Each command, with its dice and its lines',
      query: pageQuery,
      handle: (call) => on(call, (stored) => logPage(call.work, stored, call.query)),
    }),
    route({
      method: 'GET',
      path: `/${kind}s/:id/commands`,
      access: 'dm',
      summary: 'What staff can do now, as themselves or `as` a character, with the choices for each field',
      query: z.object({ as: id.optional(), answers: answersSoFar.optional() }),
      handle: (call) =>
        on(call, (stored) => ({
          ...whole(offersTo(call.work, stored, call.query.as, call.query.answers)),
          undo: undoOffer(call.work, stored),
        })),
    }),
    route({
      method: 'POST',
      path: `/${kind}s/:id/commands`,
      access: 'dm',
      summary:
        'Send a command, such as pause, resume, skip, remove, end, void or add-npc, with its fields. `as` plays a character',
      body: z.looseObject({
        command: z.string().max(64),
        reason: reason.optional(),
        as: id.optional(),
      }),
      heavy(sim, { params, body }) {
        const row = body.command === 'void' ? findScene(sim.sql, params.id ?? '') : undefined;
        return row !== undefined && isLong(row);
      },
      handle: (call) => on(call, (stored) => sendCommand(call, stored, call.body)),
    }),
    route({
      method: 'GET',
      path: `/${kind}s/:id/record`,
      access: 'dm',
      summary: `What "obelisk verify" reads, once the ${kind} is over`,
      handle(call) {
        const record = on(call, ({ row }) => recordOf(call.sim, row));
        return isRefusal(record) ? record : jsonInParts<SceneRecord>(call.env, record);
      },
    }),
  ] as const;
}

export const sceneRoutes = [
  ...routesFor('fight'),
  ...routesFor('table'),
  route({
    method: 'POST',
    path: '/fights/:id/undo',
    access: 'dm',
    summary: 'Reverse the latest move, and every answer and interrupt that it led to',
    body: z.object({ reason }),
    handle: (call) => onScene('fight')(call, (stored) => sendCommand(call, stored, { command: 'undo', ...call.body })),
  }),
  route({
    method: 'POST',
    path: '/fights/:id/proof',
    access: 'dm',
    summary: 'A link to a finished fight that anyone can read and check',
    handle({ sim, work, params, address, log }) {
      const row = work.scene(params.id)?.row;
      if (row?.kind !== 'fight') return refuse('not-found', 'There is no such fight.');
      if (!row.over) return refuse('not-ended', 'A fight can be shown once it has ended.');
      log('Made a public link', row.id);
      return { url: proofUrl(sim, address, row) };
    },
  }),
] as const;
