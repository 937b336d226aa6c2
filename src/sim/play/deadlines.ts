/** Settles what has fallen due. Every request does this first, so no host needs a timer. */
import { timeout } from '../../rules/core/clocks.ts';
import { update } from '../../store/query.ts';
import { nextDeadline, scenesDue } from '../../store/scenes.ts';
import type { Outgoing } from '../delivery/outgoing.ts';
import { rulesetOf } from '../games.ts';
import type { Sim } from '../sim.ts';
import { Work } from '../work.ts';
import { perform } from './perform.ts';

/** More than a scene can have running at once. Those that a timeout starts are counted from now, and so are not due. */
const MOST_DEADLINES = 100;
const RETRY_MS = 60_000;

function settleScene(sim: Sim, id: string, outgoing: Outgoing): void {
  for (let count = 0; count < MOST_DEADLINES; count++) {
    const work = new Work(sim);
    const row = work.scene(id)?.row;
    if (!row || row.dueAt === null || row.dueAt > work.now) return;
    perform(
      work,
      { ruleset: rulesetOf(row), command: timeout, args: {}, actor: { kind: 'clock' }, scene: id },
      outgoing,
    );
  }
}

export function settleDeadlines(sim: Sim, outgoing: Outgoing): void {
  const next = nextDeadline.one(sim.sql, {})?.dueAt ?? Number.POSITIVE_INFINITY;
  if (next > sim.now() || sim.meta('movedTo')) return;
  for (const { id } of scenesDue.all(sim.sql, { now: sim.now() })) {
    try {
      sim.transaction(() => settleScene(sim, id, outgoing));
    } catch (error) {
      // A fault in one scene must not fail every request to the sim, least of all the staff's attempt to end it.
      sim.host.report(error);
      update(sim.sql, 'scenes', { id }, { dueAt: sim.now() + RETRY_MS });
    }
  }
}
