/** The server's NPCs move by the clock, so the sim is woken for each deadline of a fight that has any. */

import type { Fight } from '../../rules/combat/state/fight.ts';
import type { Timer } from '../../sim/feature.ts';
import type { Performed } from '../../sim/performed.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';

declare module '../../sim/sim.ts' {
  interface Meta {
    /** By fight in which the server plays someone: its next deadline. */
    npcDeadlines: Record<string, number>;
  }
}

function note(sim: Sim, fight: string, at: number | null): void {
  const { [fight]: known = null, ...others } = sim.meta('npcDeadlines') ?? {};
  if (known !== at) sim.setMeta('npcDeadlines', at === null ? others : { ...others, [fight]: at });
}

export function noteDeadline(work: Work, { after }: Performed): void {
  if (after.row.kind !== 'fight') return;
  // As it is now, since this entry may have led to another before any feature heard of it.
  const { row, scene, unreadable } = work.scene(after.row.id) ?? after;
  const fighters = row.over || unreadable ? [] : Object.values((scene.state as Fight).fighters);
  note(work.sim, row.id, fighters.some(({ auto, out }) => auto && !out) ? row.dueAt : null);
}

export const npcTimer: Timer = {
  next(sim) {
    const deadlines = sim.meta('npcDeadlines');
    return deadlines && Math.min(...Object.values(deadlines));
  },
  // The unit of work goes on to settle the fight itself. This only follows one whose deadline moved with no entry.
  settle(work) {
    for (const fight of Object.keys(work.sim.meta('npcDeadlines') ?? {}))
      note(work.sim, fight, work.scene(fight)?.row.dueAt ?? null);
  },
};
