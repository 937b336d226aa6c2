/** Which kinds of object have called in with the present scripts, for the panel to tick off while they are built. */
import type { Sim } from '../sim.ts';
import type { Arrival } from './arrival.ts';

export type CallIns = Partial<Record<'hud' | 'stone' | 'prop', { at: number; region: string | null }>>;

export function callIns(sim: Sim): CallIns {
  const noted = sim.meta('callIns');
  return noted && noted.key === sim.meta('enrollKey') ? noted.kinds : {};
}

/** Only the first of each kind is noted, so this writes three times in the life of an enrollment key. */
export function noteCallIn(sim: Sim, { key: { kind, parent }, position }: Arrival): void {
  const kinds = callIns(sim);
  if (kind === 'enroll' || kinds[kind] || parent === null || parent !== sim.meta('enrollKey')) return;
  sim.setMeta('callIns', {
    key: parent,
    kinds: { ...kinds, [kind]: { at: sim.host.now(), region: position?.region ?? null } },
  });
}
