/** The practice table: for staff, and for players who were given its link. */

import { z } from 'zod';
import { objectIn } from '../../http/json.ts';
import { type Access, DONE, route } from '../../http/route.ts';
import type { HudReply } from '../../hud/reply.ts';
import { checked, id } from '../../shared/input.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { requestBody } from '../../sim/commands/dispatch.ts';
import { revokeKey, rotateEnrollKey } from '../../sim/devices/keys.ts';
import { showScene } from '../../sim/play/show-scene.ts';
import {
  issueSealed,
  UNKNOWN_MAKER,
  unsealed,
  withdrawPracticeLinks,
  withdrawTickets,
} from '../../sim/staff/tickets.ts';
import { select } from '../../store/query.ts';
import { askAsHud } from './made-up-hud.ts';
import { adoptRules, rulesOf, rulesSchema } from './rules.ts';
import { avatarOf, clearAway, regionOf, SEATS, sceneAt, seat } from './sitting.ts';

const RULES_BYTES = 4 * 1024 * 1024;

const named = z.object({ sitting: z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 random hex digits') });

function inSitting<Result>(params: unknown, run: (sitting: string) => Result): Result | Refusal {
  const given = checked(named, params);
  return isRefusal(given) ? given : run(given.sitting);
}

function tableRoutes<const Root extends string>(root: Root, access: Access) {
  const shared = { access, practiceOnly: true };
  return [
    route({
      ...shared,
      method: 'GET',
      path: `${root}/games`,
      summary: 'The games that can be practised',
      handle: ({ sim }) => ({
        sim: sim.about,
        games: sim.gamesOffered.map(({ id, name, sceneKind }) => ({ id, name, sceneKind })),
      }),
    }),
    route({
      ...shared,
      method: 'PUT',
      path: `${root}/sittings/:sitting`,
      summary: 'Seat made-up characters. The caller makes up the id of the sitting, and keeps it secret',
      body: z.object({ game: id, seats: z.int().min(1).max(SEATS) }),
      handle: ({ work, params, body }) =>
        inSitting(params, (sitting) => {
          const game = work.sim.games.named(body.game, 'game');
          const seats = isRefusal(game) ? game : seat(work, sitting, game, body.seats);
          return isRefusal(seats) ? seats : { seats };
        }),
    }),
    route({
      ...shared,
      method: 'GET',
      path: `${root}/sittings/:sitting`,
      summary: "A sitting's fight or table",
      handle: ({ work, params }) =>
        inSitting(params, (sitting) => {
          const stored = sceneAt(work, sitting);
          return { now: work.now, scene: stored ? showScene(work, stored) : null };
        }),
    }),
    route({
      ...shared,
      method: 'POST',
      path: `${root}/sittings/:sitting/hud`,
      summary: "Be one seat's HUD: `request` is what the script would send, and `reply` what it would get",
      body: z.object({
        seat: z
          .int()
          .min(0)
          .max(SEATS - 1),
        request: requestBody,
      }),
      handle: ({ work, params, body, address }) =>
        inSitting(params, (sitting) => {
          const wearer = { avatar: avatarOf(sitting, body.seat), region: regionOf(sitting), address };
          return { reply: JSON.parse(askAsHud(work, wearer, body.request)) as HudReply };
        }),
    }),
    route({
      ...shared,
      method: 'DELETE',
      path: `${root}/sittings/:sitting`,
      summary: 'Take back what a sitting left unfinished, and delete its characters',
      handle: ({ work, params }) =>
        inSitting(params, (sitting) => {
          clearAway(work, sitting);
          return DONE;
        }),
    }),
  ] as const;
}

export const practiceTableRoutes = [
  ...tableRoutes('/practice', 'dm'),
  route({
    method: 'GET',
    path: '/rules',
    access: 'dm',
    summary: "The sim's own games, the games' settings and every catalog, as a practice sim takes them",
    handle: ({ sim }) => rulesOf(sim),
  }),
  route({
    method: 'PUT',
    path: '/practice/rules',
    access: 'admin',
    practiceOnly: true,
    summary: "Play by another sim's rules, as its `rules` route gives them",
    upload: { type: 'application/json', bytes: RULES_BYTES },
    handle({ work, body, log }) {
      const read = objectIn(body as unknown as Uint8Array);
      const rules = isRefusal(read) ? read : checked(rulesSchema, read.json);
      if (isRefusal(rules)) return rules;
      log("Took another sim's rules", 'settings');
      return adoptRules(work, rules) ?? DONE;
    },
  }),
  route({
    method: 'POST',
    path: '/practice/links',
    access: 'dm',
    practiceOnly: true,
    summary: 'A link that opens the practice table, and nothing else, to anyone who has it, for 30 days',
    handle({ sim, env, staff, address, log }) {
      log('Made a link to the practice table', sim.about.id);
      return {
        address,
        ticket: issueSealed(sim, env.secret, 'practice-link', staff.guest ?? staff.id ?? UNKNOWN_MAKER),
      };
    },
    async finish({ address, ticket }, { sim, secret }) {
      const { code, expiresAt } = unsealed(secret, ticket);
      return { url: `${address}/#/practice-link/${sim.about.id}/${code}`, expiresAt };
    },
  }),
  route({
    method: 'DELETE',
    path: '/practice/links',
    access: 'dm',
    practiceOnly: true,
    summary: 'Withdraw every link to the practice table',
    handle({ sim, log }) {
      for (const { subject } of select(sim.sql, 'tickets', { kind: 'practice-link' }))
        withdrawTickets(sim, 'practice-link', subject);
      log('Withdrew the links to the practice table', sim.about.id);
      return DONE;
    },
  }),
  route({
    method: 'DELETE',
    path: '/practice/guests/:id',
    access: 'owner',
    practiceOnly: true,
    summary:
      "Withdraw the links that one of the real sim's staff made, and replace the enrollment key. Revoking them does this",
    handle({ sim, params, log }) {
      withdrawPracticeLinks(sim, params.id);
      // Any guest can read the scripts, and so may have kept the key.
      for (const { id, revokedAt } of select(sim.sql, 'keys', { kind: 'enroll' }))
        if (revokedAt === null) revokeKey(sim, id);
      log('Rotated the enrollment key', rotateEnrollKey(sim).key, "One of the real sim's staff was revoked");
      return DONE;
    },
  }),
  ...tableRoutes('/practice-link', 'practice-link'),
] as const;
