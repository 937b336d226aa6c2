import type { CharacterId } from '../../shared/ids.ts';
import { ownTable } from '../../store/table.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';

const calls = ownTable('calls');

export interface Call {
  character: string | null;
  scene: string | null;
  /** May mention characters. */
  text: string;
}

export function callStaff(work: Work, call: Call): void {
  calls.insert(work.sim.sql, { ...call, at: work.now, closedAt: null });
  work.outgoing.changed = true;
  work.emit({ type: 'call', text: call.text });
}

export const closeCall = ({ sim, now }: Work, n: number): void => calls.update(sim.sql, { n }, { closedAt: now });

export const removeCallsOf = (sim: Sim, character: CharacterId): void => calls.remove(sim.sql, { character });
