/** What waits on a person: prompts, and calls for staff. */
import { z } from 'zod';
import { STALE_PROMPT } from '../../rules/core/answering.ts';
import { id, words } from '../../rules/core/input.ts';
import { isRefusal, refuse } from '../../rules/core/refusal.ts';
import { reason } from '../../sim/actions/staff.ts';
import { listenerFor } from '../../sim/listeners.ts';
import { staffQueue } from '../../sim/queue.ts';
import type { Reading, StoredScene } from '../../sim/reading.ts';
import { showPrompts } from '../../sim/show-scene.ts';
import { find, update } from '../../store/query.ts';
import { scenesWithPrompts } from '../../store/scenes.ts';
import { DONE, route, whole } from '../route.ts';
import { sendCommand } from './scenes.ts';

const asking = (reading: Reading): StoredScene[] =>
  scenesWithPrompts.all(reading.sim.sql, {}).flatMap((row) => reading.scene(row.id) ?? []);

export const queueRoutes = [
  route({
    method: 'GET',
    path: '/prompts',
    access: 'dm',
    summary: 'Every open prompt, with a row for each character who may answer',
    handle: ({ reading }) => whole(asking(reading).flatMap((stored) => showPrompts(reading, stored))),
  }),
  route({
    method: 'POST',
    path: '/prompts/:id',
    access: 'dm',
    summary: 'Answer a prompt that was put to staff, or `as` a character. Answering for a player takes a `reason`',
    body: z.object({
      picks: z.array(z.string()),
      text: z.string().optional(),
      as: id.optional(),
      reason: reason.optional(),
    }),
    handle(call) {
      const stored = asking(call.reading).find(({ scene }) =>
        scene.prompts.some((prompt) => prompt.id === call.params.id),
      );
      const answered = stored
        ? sendCommand(call, stored, { command: 'choose', prompt: call.params.id, ...call.body })
        : STALE_PROMPT;
      return isRefusal(answered) ? answered : DONE;
    },
  }),
  route({
    method: 'GET',
    path: '/queue',
    access: 'dm',
    summary: 'Calls for staff, prompts for staff or their NPCs (deaths to confirm, rituals), and stalled fights',
    handle: ({ reading }) =>
      whole(
        staffQueue(reading).map((item) => ({ ...item, sceneKind: reading.scene(item.scene ?? '')?.row.kind ?? null })),
      ),
  }),
  route({
    method: 'POST',
    path: '/calls/:id/close',
    access: 'dm',
    summary: 'Take a call off the queue, with an `answer` for the caller if you like',
    body: z.object({ answer: words(300).optional() }),
    handle({ sim, reading, news, params, body, log }) {
      const call = find(sim.sql, 'calls', { n: /^\d{1,15}$/.test(params.id) ? Number(params.id) : 0 });
      if (call?.closedAt !== null) return refuse('not-found', 'There is no such open call.');
      update(sim.sql, 'calls', { n: call.n }, { closedAt: reading.now });
      const listener = listenerFor(reading, call.character ?? '');
      if (listener && body.answer) news.chat(listener, 'tell', [`Staff answer your call: ${body.answer}`]);
      log('Closed a call', call.character ?? '', body.answer);
      return DONE;
    },
  }),
] as const;
