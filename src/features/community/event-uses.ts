/** Until it is paid, an event uses its zone and the items of its prize. */
import { refuse } from '../../shared/refusal.ts';
import type { Target, Use } from '../../sim/feature.ts';
import type { Work } from '../../sim/work.ts';
import { eventsOwing, prizeOf, redirectEvent } from './event-nights.ts';

/** With no zone it would pay the whole sim. */
const NEEDS_A_ZONE = refuse('in-use', 'Change the event, or call it off.');

export function inEvents({ sim }: Work, { kind, id }: Target): Use[] {
  return eventsOwing(sim).flatMap((night): Use[] => {
    const about = { kind: 'events', id: `${night.n}`, name: night.name };
    const prize = prizeOf(night);
    if (kind === 'zones' && night.zone === id)
      return [
        { ...about, fields: ['zone'], change: (to) => (to ? void redirectEvent(sim, night, to, prize) : NEEDS_A_ZONE) },
      ];
    if (kind !== 'items' || !Object.hasOwn(prize.items, id)) return [];
    const { [id]: count = 0, ...others } = prize.items;
    function change(to: string | null): undefined {
      const items = to ? { ...others, [to]: count + (others[to] ?? 0) } : others;
      redirectEvent(sim, night, night.zone, { ...prize, items });
    }
    return [{ ...about, fields: ['prize'], change }];
  });
}
