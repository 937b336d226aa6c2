/** Calls for staff: they wait in the panel's queue, and reach paired HUDs at once. */
import { insert } from '../../store/query.ts';
import type { Outgoing } from '../delivery/outgoing.ts';
import type { Work } from '../work.ts';

export interface Call {
  character: string | null;
  scene: string | null;
  /** May mention characters. */
  text: string;
}

export function callStaff(work: Work, outgoing: Outgoing, call: Call): void {
  insert(work.sim.sql, 'calls', { ...call, at: work.now, closedAt: null });
  outgoing.changed = true;
  outgoing.tellStaff([work.named(call.text)]);
}
