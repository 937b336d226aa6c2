/** Owns `hooks`: the Discord channels that a sim posts to. A hook's URL is its only credential, and is never shown. */

import { z } from 'zod';
import { words } from '../../shared/input.ts';
import { invalid, type Refusal, refuse } from '../../shared/refusal.ts';
import { plain } from '../../shared/spelling.ts';
import { noteDecision } from '../../sim/decisions.ts';
import type { Sim } from '../../sim/sim.ts';
import { query } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

export const TOPICS = ['call', 'death', 'fight-ended', 'approval', 'announcement'] as const;
export type Topic = (typeof TOPICS)[number];

/** These say nothing that a player could not have heard in-world. */
const PUBLIC_TOPICS: readonly Topic[] = ['fight-ended', 'announcement'];
const MOST_HOOKS = 10;

/** Saving or removing a channel, which an earlier backup does not undo. */
export const CHANNEL_DECISION = 'discord-channel';

export type Hook = Row<'hooks'>;

export const hookBody = z.strictObject({
  name: words(40).optional().describe('For staff to know it by. Left out, the one saved before stays'),
  url: z
    .string()
    .trim()
    .max(400)
    .optional()
    .describe("The channel's webhook URL. Left out, the one saved before stays"),
  events: z.array(z.enum(TOPICS)).max(TOPICS.length).describe('What is posted there'),
  public: z
    .boolean()
    .default(false)
    .describe('Players can read the channel, so only announcements and finished fights may go to it'),
});

const table = ownTable('hooks', ['topics']);
const everyHook = query((db) => db.selectFrom('hooks').selectAll().orderBy('id'));

export const hooksOf = cached((store) => everyHook.all(store, {}));

export const nameOfHook = ({ id, name }: Hook): string => name ?? plain(id);

export const topicsOf = ({ topics }: Hook): Topic[] => JSON.parse(topics) as Topic[];

const DISCORD = /^https:\/\/((ptb|canary)\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+\/?(\?[\w=&]*)?$/;

/** The server calls no other address. `origin` is the host's stand-in for Discord, if it has one. */
export function isDiscord(url: string, origin: string | undefined): boolean {
  return (
    DISCORD.test(url) ||
    (!!origin && url.startsWith(`${origin.replace(/\/+$/, '')}/`) && z.url().safeParse(url).success)
  );
}

/** Saving turns a hook that had failed on again. `address` is where links in its posts lead, failing any setting. */
export function saveHook(
  sim: Sim,
  id: string,
  body: z.output<typeof hookBody>,
  { address, origin }: { address: string; origin: string | undefined },
): Refusal | undefined {
  const hooks = hooksOf(sim.sql);
  const old = hooks.find((hook) => hook.id === id);
  const url = body.url || old?.url;
  if (!url) return invalid('url', 'is missing');
  if (!isDiscord(url, origin))
    return invalid('url', 'must be a Discord webhook, which begins https://discord.com/api/webhooks/');
  const hidden = body.public && body.events.find((topic) => !PUBLIC_TOPICS.includes(topic));
  if (hidden)
    return invalid('events', `"${hidden}" is for staff alone, so it cannot go to a channel that players read`);
  if (!old && hooks.length >= MOST_HOOKS)
    return refuse('too-many', `A sim may post to ${MOST_HOOKS} channels at most.`);
  noteDecision(sim, CHANNEL_DECISION, id);
  const topics = JSON.stringify([...new Set(body.events)]);
  table.replace(sim.sql, {
    id,
    name: body.name ?? old?.name ?? null,
    url,
    topics,
    public: body.public ? 1 : 0,
    address,
    off: 0,
    failure: null,
    sentAt: old?.sentAt ?? null,
  });
  return undefined;
}

export function removeHook(sim: Sim, id: string): void {
  table.remove(sim.sql, { id });
  noteDecision(sim, CHANNEL_DECISION, id);
}

export const putHook = (sim: Sim, hook: Hook): void => table.replace(sim.sql, hook);

export const markHook = (sim: Sim, id: string, health: Partial<Pick<Hook, 'off' | 'failure' | 'sentAt'>>): void =>
  table.update(sim.sql, { id }, health);
