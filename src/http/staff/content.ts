/** Saving and removing, the same for the map and for the catalogs. */
import { z } from 'zod';
import { checked, id } from '../../shared/input.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { type Content, findContent, nameOf } from '../../sim/content/names.ts';
import { retire } from '../../sim/editing/removing.ts';
import { saveContent } from '../../sim/editing/saving.ts';
import { countOf, usesOf } from '../../sim/editing/uses.ts';
import type { Target } from '../../sim/feature.ts';
import type { Sim } from '../../sim/sim.ts';
import { lookAt } from '../../sim/unit/unit-of-work.ts';
import { DONE, type RouteCall } from '../route.ts';

export const oneOf = (kind: string): string => `one of the ${kind.replaceAll('-', ' ')}`;

export type Call = Pick<RouteCall, 'work' | 'log'>;

export const idParam = z.object({ id });

export const RETIRES = 'One that is in use is retired: those who have it keep it, and nobody else is given it';

/** Each sheet that must change takes about 0.4 ms. */
export const isMuchUsed = (sim: Sim, { kind = '', id = '' }: Partial<Target>): boolean =>
  findContent(sim, kind, id) !== undefined && countOf(usesOf(lookAt(sim), { kind, id }, 1)) > 200;

export const logSaving =
  ({ log }: Call) =>
  (kind: string, id: string, item: Content): void =>
    log(`Saved ${oneOf(kind)}`, `${kind}:${id}`, JSON.stringify(item));

export function save(call: Call, kind: string, params: unknown, body: object): { id: string; item: Content } | Refusal {
  const named = checked(idParam, params);
  if (isRefusal(named)) return named;
  const saved = saveContent(call.work, kind, named.id, body);
  if (isRefusal(saved)) return saved;
  if (saved.changed) logSaving(call)(kind, named.id, saved.item);
  return { id: named.id, item: saved.item };
}

export function remove({ work, log }: Call, kind: string, id: string): { ok: true; retired: boolean } | Refusal {
  const name = nameOf(work, kind, id);
  const removed = retire(work, { kind, id });
  if (isRefusal(removed)) return removed;
  log(`${removed.retired ? 'Retired' : 'Removed'} ${oneOf(kind)}`, `${kind}:${id}`, name);
  return { ...DONE, ...removed };
}
