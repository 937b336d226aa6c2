/** What only a practice sim allows: loaded dice, and a clock that can be set. */

import { z } from 'zod';
import { route } from '../../http/route.ts';
import { rewindPresence } from '../../sim/people/presence.ts';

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
    body: z.object({ now: z.iso.datetime({ offset: true }).max(40) }),
    handle({ sim, work, body }) {
      sim.setMeta('clockOffset', Date.parse(body.now) - Math.floor(sim.host.now()));
      if (sim.now() < work.now) rewindPresence(sim);
      return { ok: true, now: new Date(sim.now()).toISOString() };
    },
  }),
] as const;
