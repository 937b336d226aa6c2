/** What waits on a person: prompts, and calls for staff. */
import { z } from 'zod';
import { STALE_PROMPT } from '../../rules/core/answering.ts';
import { id, words } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { showPrompts } from '../../sim/play/show-scene.ts';
import { answerCall } from '../../sim/staff/calls.ts';
import { staffQueue } from '../../sim/staff/queue.ts';
import type { Work } from '../../sim/work.ts';
import { find } from '../../store/query.ts';
import { scenesWithPrompts } from '../../store/scenes.ts';
import { DONE, numberIn, route, whole } from '../route.ts';
import { sendCommand } from './scenes.ts';

const asking = (work: Work): StoredScene[] =>
  scenesWithPrompts.all(work.sim.sql, {}).flatMap((row) => work.scene(row.id) ?? []);

export const queueRoutes = [
  route({
    method: 'GET',
    path: '/prompts',
    access: 'dm',
    summary: 'Every open prompt, with a row for each character who may answer',
    handle: ({ work }) => whole(asking(work).flatMap((stored) => showPrompts(work, stored))),
  }),
  route({
    method: 'POST',
    path: '/prompts/:id',
    access: 'dm',
    summary: 'Answer a prompt that was put to staff, or `as` a character. Answering for a player takes a `reason`',
    body: z.object({
      picks: z.array(z.string().max(80)).max(12),
      text: words(500, 0).optional(),
      as: id.optional(),
      reason: reason.optional(),
    }),
    handle(call) {
      const stored = asking(call.work).find(({ scene }) =>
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
    handle: ({ work }) =>
      whole(staffQueue(work).map((item) => ({ ...item, sceneKind: work.scene(item.scene ?? '')?.row.kind ?? null }))),
  }),
  route({
    method: 'POST',
    path: '/calls/:id/close',
    access: 'dm',
    summary: 'Take a call off the queue, with an `answer` for the caller if you like',
    body: z.object({ answer: words(300).optional() }),
    handle({ sim, work, params, body, log }) {
      const call = find(sim.sql, 'calls', { n: numberIn(params.id) });
      if (call?.closedAt !== null)
        return refuse('not-found', 'That call is not open. Other staff may have answered it already.');
      answerCall(work, call, body.answer);
      log('Closed a call', call.character ?? '', body.answer);
      return DONE;
    },
  }),
] as const;
