/** Settles what has fallen due. Every unit of work does this first, so no host needs a timer. */

import { timeout } from '../../rules/core/clocks.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { isAnyDue, scenesDue, updateScene } from '../../store/scenes.ts';
import type { Work } from '../work.ts';
import { perform } from './perform.ts';
import { closingOrder } from './set-aside.ts';

/** More than a scene can have running at once. Those that a timeout starts are counted from now, and so are not due. */
const MOST_DEADLINES = 100;
const RETRY_MS = 60_000;

function settleScene(work: Work, id: SceneId): void {
  for (let count = 0; count < MOST_DEADLINES; count++) {
    const stored = work.scene(id);
    if (!stored || stored.row.dueAt === null || stored.row.dueAt > work.now) return;
    const [{ row }, actor] = [stored, { kind: 'clock' as const }];
    if (!stored.unreadable) perform(work, { ruleset: work.gameOf(row), command: timeout, args: {}, actor, scene: id });
    // A fight or a table waits for staff. A single move has no page, and nothing left to decide.
    else if (row.kind === 'aside') perform(work, closingOrder(work, stored, actor, false));
    else updateScene(work.sim.sql, id, { dueAt: null });
  }
}

export function settleDeadlines(work: Work): void {
  const { sim, now } = work;
  if (!isAnyDue(sim.sql, now) || sim.meta('movedTo')) return;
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

/** Starts what a sheet should have under way, where no move was there to start it. */
export function keepUp(work: Work, id: CharacterId): void {
  const character = work.character(id);
  const ruleset = character && work.gameOf(character);
  if (!character || !ruleset?.upkeep?.isDue(work.sheet(character)) || work.facts.owesAnswer(id)) return;
  // A fight sees to its own fallen when it ends, and until then a move that felled them can be undone.
  const rows = work.facts.scenesOf(id).map((scene) => work.scene(scene.id)?.row);
  if (rows.some((row) => row?.kind === 'fight' && !row.over)) return;
  perform(work, { ruleset, command: ruleset.upkeep.command, args: {}, actor: { kind: 'clock', character: id } });
}
