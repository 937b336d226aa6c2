/** Sends what is due in the outbox. A post whose answer never came is sent again, so it may appear twice. */

import { practiceMark } from '../../hud/text.ts';
import { DAY_MS, HOUR_MS } from '../../shared/calendar.ts';
import type { Sender } from '../../sim/feature.ts';
import type { Sim } from '../../sim/sim.ts';
import { byTheClock, lookAt } from '../../sim/unit/unit-of-work.ts';
import type { Hook } from './hooks.ts';
import { hooksOf, isDiscord, markHook } from './hooks.ts';
import type { Post } from './outbox.ts';
import { dropPost, dropPostsTo, nextPosts, putOff } from './outbox.ts';
import type { Delivery } from './webhook.ts';
import { contentOf, deliver } from './webhook.ts';

const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = HOUR_MS;
const GIVE_UP_MS = DAY_MS;
/** With ten hooks, this stays under the 50 outside requests that Cloudflare allows one alarm. */
const MOST_ROUNDS = 4;

function settle(sim: Sim, post: Post, delivery: Delivery): void {
  const now = Math.floor(sim.host.now());
  if (delivery.outcome === 'sent') markHook(sim, post.hook, { failure: null, sentAt: now });
  else markHook(sim, post.hook, { failure: delivery.why, off: delivery.outcome === 'gone' ? 1 : 0 });
  if (delivery.outcome === 'gone') dropPostsTo(sim, post.hook);
  else if (delivery.outcome !== 'later' || now - post.at > GIVE_UP_MS) dropPost(sim, post);
  else putOff(sim, post, now + Math.min(delivery.waitMs ?? FIRST_WAIT_MS * 2 ** post.tries, LONGEST_WAIT_MS));
}

const NOT_DISCORD: Delivery = {
  outcome: 'gone',
  why: "Its URL is not Discord's, so it is turned off. Paste a new one.",
};

async function send({ sim, publicUrl, discordOrigin, durably, timeoutMs }: Sender, post: Post): Promise<void> {
  // As on a copy that has been made live after a long time.
  if (post.tries === 0 && sim.host.now() - post.at > GIVE_UP_MS)
    return durably(() => byTheClock(sim, () => dropPost(sim, post)));
  const hookNow = (): Hook | undefined => hooksOf(sim.sql).find(({ id }) => id === post.hook);
  const hook = hookNow();
  const site = publicUrl?.replace(/\/+$/, '') ?? sim.settings.publicUrl ?? hook?.address ?? '';
  const text = practiceMark(sim.about.practice) + post.text;
  const content = contentOf(text, post.link ? site + post.link : undefined, (part) => lookAt(sim).named(part));
  // An imported sim may hold any URL at all.
  const delivery =
    hook && isDiscord(hook.url, discordOrigin) ? await deliver(hook.url, content, site, timeoutMs) : NOT_DISCORD;
  await durably(() =>
    byTheClock(sim, () => {
      // Staff may have pasted a new URL while the old one was being tried.
      if (hookNow()?.url === hook?.url) settle(sim, post, delivery);
    }),
  );
}

/** Each hook is tried by itself, so that one which hangs holds up no other. Call it once at a time for a sim. */
export async function sendOutbox(sender: Sender): Promise<void> {
  const { sim, durably } = sender;
  const due = (): Promise<Post[]> =>
    durably(() =>
      sim.meta('movedTo') || sim.meta('copy') ? [] : nextPosts(sim.sql).filter(({ dueAt }) => dueAt <= sim.host.now()),
    );
  const drain = async (first: Post): Promise<void> => {
    let post: Post | undefined = first;
    for (let round = 0; post && round < MOST_ROUNDS; round++) {
      await send(sender, post);
      post = (await due()).find(({ hook }) => hook === first.hook);
    }
  };
  await Promise.all((await due()).map(drain));
}
