/** Calls for staff: they wait in the panel's queue, and reach paired HUDs at once. */
import { insert } from '../store/query.ts';
import type { News } from './news.ts';
import type { Reading } from './reading.ts';

export interface Call {
  character: string | null;
  scene: string | null;
  /** May mention characters. */
  text: string;
}

export function callStaff(reading: Reading, news: News, call: Call): void {
  insert(reading.sim.sql, 'calls', { ...call, at: reading.now, closedAt: null });
  news.changed = true;
  news.tellStaff([reading.named(call.text)]);
}
