/** A channel that was removed may have leaked, and what was posted has been read. A restore brings back neither. */
import type { Restoring } from '../../sim/feature.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import { parseLine } from '../../store/parse-line.ts';
import { CHANNEL_DECISION, type Hook, hooksOf, markHook, putHook, removeHook } from './hooks.ts';
import { dropPost, dropPostsTo, type Post, waitingPosts } from './outbox.ts';

interface DiscordStanding {
  hooks: Hook[];
  /** Those that Discord has yet to take. */
  posts: Pick<Post, 'n' | 'at'>[];
}

declare module '../../sim/feature.ts' {
  interface FeatureStandings extends DiscordStanding {}
}

export const discordStanding = (sim: Sim): DiscordStanding => ({
  hooks: hooksOf(sim.sql),
  posts: waitingPosts(sim).map(({ n, at }) => ({ n, at })),
});

function followChannels(sim: Sim, { standing, decisions }: Restoring): void {
  for (const { subject: id } of decisions.filter(({ kind }) => kind === CHANNEL_DECISION)) {
    const hook = standing?.hooks?.find((one) => one.id === id);
    if (!hook) removeHook(sim, id);
    // The standing may have been read from a damaged file.
    else if (parseLine(hook.topics)) putHook(sim, hook);
    if (!hook || hook.public) dropPostsTo(sim, id);
  }
}

function dropWhatWasPosted(sim: Sim, { standing: { hooks = [], posts = [] } = {}, exportedAt }: Restoring): void {
  const stillWaits = (post: Post): boolean => posts.some(({ n, at }) => n === post.n && at === post.at);
  for (const { id, sentAt } of hooks.filter((hook) => (hook.sentAt ?? 0) >= exportedAt)) {
    markHook(sim, id, { sentAt });
    for (const post of waitingPosts(sim)) if (post.hook === id && !stillWaits(post)) dropPost(sim, post);
  }
}

export function restoreDiscord({ sim }: Work, restoring: Restoring): string[] {
  const { address } = restoring;
  followChannels(sim, restoring);
  dropWhatWasPosted(sim, restoring);
  if (address) for (const hook of hooksOf(sim.sql)) putHook(sim, { ...hook, address });
  return sim.meta('copy') && hooksOf(sim.sql).length > 0
    ? ['Nothing is posted to Discord until a HUD calls in, or you say on the Discord page that this copy is live.']
    : [];
}
