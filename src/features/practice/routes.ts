/** What only a practice sim allows: loaded dice, a clock that can be set, and HUDs with no viewer. */

import { z } from 'zod';
import { route } from '../../http/route.ts';
import type { HudReply } from '../../hud/reply.ts';
import { words } from '../../shared/input.ts';
import { requestBody } from '../../sim/commands/dispatch.ts';
import { uuid } from '../../sim/people/characters.ts';
import { rewindPresence } from '../../sim/people/presence.ts';
import { askAsHud } from './made-up-hud.ts';

export const practiceRoutes = [
  route({
    method: 'POST',
    path: '/practice/dice',
    access: 'dm',
    practiceOnly: true,
    summary: 'Replace the queue of loaded faces',
    body: z.object({ faces: z.array(z.int().min(1).max(1000)).max(1000) }),
    handle({ sim, body }) {
      sim.setMeta('loadedDice', body.faces);
      return { ok: true, ...body };
    },
  }),
  route({
    method: 'POST',
    path: '/practice/clock',
    access: 'dm',
    practiceOnly: true,
    summary: "Set the sim's clock, which runs on from there",
    body: z.object({ now: z.iso.datetime({ offset: true }) }),
    handle({ sim, work, body }) {
      sim.setMeta('clockOffset', Date.parse(body.now) - Math.floor(sim.host.now()));
      if (sim.now() < work.now) rewindPresence(sim);
      return { ok: true, now: new Date(sim.now()).toISOString() };
    },
  }),
  route({
    method: 'POST',
    path: '/practice/hud',
    access: 'dm',
    practiceOnly: true,
    summary: "Be a made-up avatar's HUD: `request` is what the script would send, and `reply` what it would get",
    body: z.object({
      avatar: uuid,
      request: requestBody,
      region: words(64).default('Practice table').describe('Those in different regions do not meet'),
    }),
    handle({ work, body: { avatar, request, region }, address }) {
      return { reply: JSON.parse(askAsHud(work, { avatar, region, address }, request)) as HudReply };
    },
  }),
] as const;
