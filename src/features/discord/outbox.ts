/** Owns `outbox`: posts that wait for Discord, stored with what caused them. Each hook's go out in order. */

import { who } from '../../rules/core/text.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Sim } from '../../sim/sim.ts';
import { query, rows } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { hooksOf, markHook, type Topic, topicsOf } from './hooks.ts';

export type Post = Row<'outbox'>;

/** What to post. */
export interface Notice {
  /** Plain text, which may mention characters. */
  text: string;
  /** A page of the panel, from its `/#`. */
  link?: string;
}

const MOST_WAITING = 200;

const outbox = ownTable('outbox');

const heads = query((db) =>
  db
    .selectFrom('outbox')
    .selectAll()
    .where(
      'n',
      'in',
      db
        .selectFrom('outbox')
        .select((eb) => eb.fn.min('n').as('n'))
        .groupBy('hook'),
    ),
);

/** The oldest post of each hook. Those behind it wait their turn. */
export const nextPosts = cached((store) => heads.all(store, {}));

const numbersFor = query((db, p: { hook: string }) =>
  db.selectFrom('outbox').select('n').where('hook', '=', p.hook).orderBy('n').limit(rows(MOST_WAITING)),
);

export const countWaiting = (sim: Sim, hook: string): number => numbersFor.all(sim.sql, { hook }).length;

function postTo(sim: Sim, hook: string, { text, link }: Notice): void {
  if (countWaiting(sim, hook) >= MOST_WAITING) {
    markHook(sim, hook, { failure: `${MOST_WAITING} posts are waiting, so newer ones are being left out.` });
    return;
  }
  const now = Math.floor(sim.host.now());
  outbox.insert(sim.sql, { hook, text, link: link ?? null, at: now, dueAt: now, tries: 0 });
}

/** To every hook that takes the topic. The notice is made only if one does. */
export function post(sim: Sim, topic: Topic, notice: () => Notice): void {
  const takers = hooksOf(sim.sql).filter((hook) => !hook.off && topicsOf(hook).includes(topic));
  if (takers.length === 0) return;
  const made = notice();
  for (const { id } of takers) postTo(sim, id, made);
}

export const dropPost = (sim: Sim, { n, hook, at }: Post): void => outbox.remove(sim.sql, { n, hook, at });

export const dropPostsTo = (sim: Sim, hook: string): void => outbox.remove(sim.sql, { hook });

export const putOff = (sim: Sim, { n, hook, at, tries }: Post, dueAt: number): void =>
  outbox.update(sim.sql, { n, hook, at }, { dueAt, tries: tries + 1 });

export const retryPostsTo = (sim: Sim, hook: string): void =>
  outbox.update(sim.sql, { hook }, { dueAt: Math.floor(sim.host.now()), tries: 0 });

/** In place of any test that still waits. */
export function postTestTo(sim: Sim, hook: string): void {
  const text = `Obelisk will post here for ${sim.about.name}.`;
  outbox.remove(sim.sql, { hook, text });
  postTo(sim, hook, { text });
}

const everyPost = query((db) => db.selectFrom('outbox').selectAll());

export const waitingPosts = (sim: Sim): Post[] => everyPost.all(sim.sql, {});

personalData({
  forget({ sim }, { characters }) {
    for (const waiting of waitingPosts(sim))
      if (characters.some((id) => waiting.text.includes(who(id)))) dropPost(sim, waiting);
  },
});
