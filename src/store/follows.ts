/** Owns `follows`: who gets which stretch of a scene's public lines. So a line is stored once, however many get it. */
import { sql } from 'kysely';
import type { SceneId } from '../shared/ids.ts';
import { query } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type Follow = Row<'follows'>;

const follows = ownTable('follows');

/** The `until` of someone who still follows the scene. */
export const STILL = Number.MAX_SAFE_INTEGER;

const stillFollowing = query((db, p: { scene: SceneId }) =>
  // A literal, since SQLite uses a partial index only where it can see that the condition holds.
  db.selectFrom('follows').selectAll().where('scene', '=', p.scene).where('until', '=', sql.lit(STILL)),
);

export const followersOf = cached((store, scene: SceneId) => stillFollowing.all(store, { scene }));

const endingAfter = query((db, p: { recipient: string; cursor: number }) =>
  db.selectFrom('follows').selectAll().where('recipient', '=', p.recipient).where('until', '>', p.cursor),
);

/** The stretches that may hold a line after the cursor. */
export const followsAfter = (store: Store, recipient: string, cursor: number): Follow[] =>
  endingAfter.all(store, { recipient, cursor });

export const addFollow = (store: Store, follow: Follow): void => follows.insert(store, follow);

export function endFollow(store: Store, { recipient, scene, since }: Follow, until: number): void {
  if (until > since) follows.update(store, { recipient, until: STILL, scene }, { until });
  else follows.remove(store, { recipient, until: STILL, scene });
}

export const removeFollowsOf = (store: Store, recipient: string): void => follows.remove(store, { recipient });

/** Those whose lines have all been dropped. */
export const dropOldFollows = follows.deleting((deletion, _: Record<string, never>) =>
  deletion.where((eb) => eb('until', '<', eb.selectFrom('lines').select('n').orderBy('n').limit(1))),
);
