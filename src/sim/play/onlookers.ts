/** Owns `onlookers`: who was on the scene of a fight when its Stone was thrown, or with no Stone at the lock. */

import type { AvatarId, SceneId } from '../../shared/ids.ts';
import { peopleSeen } from '../../store/people.ts';
import { find } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import { personalData } from '../people/personal-data.ts';
import { GONE_AFTER_MS } from '../people/presence.ts';
import type { Performed } from '../performed.ts';
import { metresBetween, readPlace } from '../places.ts';
import type { Person, Work } from '../work.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    onlookers: { scene: SceneId; avatar: AvatarId; at: number };
  }
}

const onlookers = ownTable('onlookers');

/** Stands for the roll call itself, which may have found nobody. */
const TAKEN = '';
/** No fight lasts so long. */
const KEPT_MS = 48 * 3600_000;

const forgetBefore = onlookers.deleting((deletion, p: { at: number }) => deletion.where('at', '<', p.at));

export function noteOnlookers({ sim, now }: Work, { ruleset, before, after }: Performed): void {
  const [was, is] = [before, after].map(
    ({ scene, unreadable }) => !unreadable && scene.state !== null && ruleset.isClosed?.(scene.state),
  );
  const { id: scene, zone, place } = after.row;
  const { sceneMetres = 0 } = sim.settings as { sceneMetres?: number };
  if (was || !is || zone === null || place === null) return;
  forgetBefore(sim.sql, { at: now - KEPT_MS });
  onlookers.remove(sim.sql, { scene });
  const isThere = (person: Person): boolean =>
    sim.witness?.unseenSince(sim, person.avatar, zone) === undefined &&
    (sceneMetres === 0 ||
      metresBetween(sim.witness?.seenAt(sim, person.avatar) ?? person, readPlace(place)) <= sceneMetres);
  const there = peopleSeen(sim.sql, now - GONE_AFTER_MS, zone).filter(isThere);
  for (const avatar of [TAKEN, ...there.map((person) => person.avatar)])
    onlookers.insert(sim.sql, { scene, avatar, at: now });
}

/** A fight that an earlier release locked had no roll call, and bars nobody by it. */
export const wasOnlooker = ({ sim: { sql } }: Work, scene: SceneId, avatar: AvatarId): boolean =>
  Boolean(find(sql, 'onlookers', { scene, avatar })) || !find(sql, 'onlookers', { scene, avatar: TAKEN });

personalData({
  forget({ sim }, { avatars }) {
    for (const avatar of avatars) onlookers.remove(sim.sql, { avatar });
  },
});
