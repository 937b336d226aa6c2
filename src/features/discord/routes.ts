/** The Discord channels that the sim posts to. No reply and no audit row holds a hook's URL. */
import { z } from 'zod';
import { DONE, route, whole } from '../../http/route.ts';
import { checked, id } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { inWords, plain } from '../../shared/spelling.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Hook, Topic } from './hooks.ts';
import { hookBody, hooksOf, nameOfHook, removeHook, saveHook, topicsOf } from './hooks.ts';
import { countWaiting, dropPostsTo, postTestTo, retryPostsTo } from './outbox.ts';

interface ShownHook extends Pick<Hook, 'id' | 'failure' | 'sentAt'> {
  name: string;
  events: Topic[];
  public: boolean;
  /** Discord no longer knows it. */
  off: boolean;
  waiting: number;
}

function showHook(sim: Sim, hook: Hook): ShownHook {
  const { id, failure, sentAt } = hook;
  return {
    id,
    name: nameOfHook(hook),
    events: topicsOf(hook),
    public: hook.public === 1,
    off: hook.off === 1,
    failure,
    sentAt,
    waiting: countWaiting(sim, id),
  };
}

const hookOf = (sim: Sim, name: string): Hook | undefined => hooksOf(sim.sql).find((hook) => hook.id === name);

export const discordRoutes = [
  route({
    method: 'GET',
    path: '/discord',
    access: 'dm',
    summary: 'The Discord channels, each with what it is sent and why it last failed',
    handle: ({ sim }) => whole(hooksOf(sim.sql).map((hook) => showHook(sim, hook))),
  }),
  route({
    method: 'PUT',
    path: '/discord/:id',
    access: 'owner',
    summary: 'Post to a Discord channel through its webhook. Saving sends a test',
    body: hookBody,
    handle({ sim, env, params, body, address, log }) {
      const named = checked(z.object({ id }), params);
      if (isRefusal(named)) return named;
      const wasPublic = hookOf(sim, named.id)?.public === 1;
      const refusal = saveHook(sim, named.id, body, { address, origin: env.discordOrigin });
      if (refusal) return refusal;
      // What waited for a channel of the staff's is not for players' eyes.
      if (body.public && !wasPublic) dropPostsTo(sim, named.id);
      retryPostsTo(sim, named.id);
      postTestTo(sim, named.id);
      const shown = showHook(sim, hookOf(sim, named.id) as Hook);
      log('Saved a Discord channel', named.id, `${shown.name}: ${inWords(body.events.map(plain))}`);
      return shown;
    },
  }),
  route({
    method: 'DELETE',
    path: '/discord/:id',
    access: 'owner',
    summary: 'Post to a channel no more',
    handle({ sim, params, log }) {
      const hook = hookOf(sim, params.id);
      if (!hook) return refuse('not-found', 'There is no such Discord channel.');
      removeHook(sim, params.id);
      dropPostsTo(sim, params.id);
      log('Removed a Discord channel', params.id, nameOfHook(hook));
      return DONE;
    },
  }),
] as const;
