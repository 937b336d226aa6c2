/** An item is in use while anyone holds one, and a place or a shop while it holds anything. */
import type { Holder, Leg } from '../../shared/counted.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { nounOf } from '../../sim/content/names.ts';
import { firstOf } from '../../sim/editing/uses.ts';
import type { Target, Use } from '../../sim/feature.ts';
import { holderName, replaceGear, tellHolders, transfer } from '../../sim/people/ledger.ts';
import type { Work } from '../../sim/work.ts';
import { balancesOf, holdersCounted, largestBalances } from '../../store/ledger.ts';

/** The kind and the id of the content that a holder stands for. */
export function targetOf(holder: Holder): Target {
  const [kind = '', id] = holder.split(':');
  return id === undefined ? { kind: 'characters', id: holder } : { kind: `${kind}s`, id };
}

/** `renamed` gives the leg that takes the place of one, if there is a replacement. */
function useOf(work: Work, target: Target, held: Leg[], renamed: (leg: Leg, to: string) => Leg): Use[] {
  const holder = held[0]?.holder ?? '';
  if (!holder) return [];
  function change(to: string | null): Refusal | undefined {
    const legs = held.flatMap((leg) => [{ ...leg, amount: -leg.amount }, ...(to ? [renamed(leg, to)] : [])]);
    const reason = `The ${nounOf(target.kind)} was ${to ? 'replaced' : 'removed'}`;
    tellHolders(work, legs, (name, changes) => `Staff change ${name}'s pack: ${changes}. ${reason}.`);
    if (target.kind === 'items' && to) replaceGear(work, holder, target.id, to);
    const made = transfer(work, legs, { reason });
    return isRefusal(made) ? made : undefined;
  }
  return [{ ...targetOf(holder), name: holderName(work, holder), fields: ['items'], change }];
}

export function inPurses(work: Work, target: Target, most: number): Use[] {
  const { sql } = work.sim;
  if (target.kind === 'items') {
    const thing = `item:${target.id}` as const;
    const uses = largestBalances
      .all(sql, { thing, limit: most })
      .flatMap((row) => useOf(work, target, [row], (leg, to) => ({ ...leg, thing: `item:${to}` })));
    return firstOf(holdersCounted.one(sql, { thing })?.count ?? 0, uses);
  }
  if (target.kind !== 'places' && target.kind !== 'shops') return [];
  const holderOf = (id: string): Holder => `${nounOf(target.kind)}:${id}`;
  return useOf(work, target, balancesOf(sql, holderOf(target.id)), (leg, to) => ({ ...leg, holder: holderOf(to) }));
}
