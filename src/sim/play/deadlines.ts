/** Settles what has fallen due. Every unit of work does this first, so no host needs a timer. */
import { timeout } from '../../rules/core/clocks.ts';
import type { SceneId } from '../../shared/ids.ts';
import { nextDeadline, scenesDue, updateScene } from '../../store/scenes.ts';
import { rulesetOf } from '../games.ts';
import type { Work } from '../work.ts';
import { perform } from './perform.ts';

/** More than a scene can have running at once. Those that a timeout starts are counted from now, and so are not due. */
const MOST_DEADLINES = 100;
const RETRY_MS = 60_000;

function settleScene(work: Work, id: SceneId): void {
  for (let count = 0; count < MOST_DEADLINES; count++) {
    const row = work.scene(id)?.row;
    if (!row || row.dueAt === null || row.dueAt > work.now) return;
    perform(work, { ruleset: rulesetOf(row), command: timeout, args: {}, actor: { kind: 'clock' }, scene: id });
  }
}

export function settleDeadlines(work: Work): void {
  const { sim, now } = work;
  if (nextDeadline(sim.sql) > now || sim.meta('movedTo')) return;
  for (const { id } of scenesDue.all(sim.sql, { now })) {
    try {
      work.attempt(() => settleScene(work, id));
    } catch (error) {
      // A fault in one scene must not fail every request to the sim, least of all the staff's attempt to end it.
      sim.host.report(error);
      updateScene(sim.sql, id, { dueAt: now + RETRY_MS });
    }
  }
}
