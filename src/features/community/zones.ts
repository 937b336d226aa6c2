import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { resolveName } from '../../sim/content/names.ts';
import type { Work } from '../../sim/work.ts';

/** By its id or its name. `region:NAME` is all of a region that no zone covers. */
export function zoneNamed(work: Work, text: string): string | Refusal {
  if (text.startsWith('region:')) return text.toLowerCase();
  const id = resolveName(work, 'zones', text);
  return isRefusal(id) ? invalid('zone', id.message) : id;
}
