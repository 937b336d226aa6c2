/** What a pack weighs, and how much its owner may carry. */
import { type Item, weightOf } from '../../rules/core/goods/items.ts';
import { who } from '../../rules/core/text.ts';
import type { Leg } from '../../shared/counted.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { balancesOf } from '../../store/ledger.ts';
import { findContent } from '../content/names.ts';
import type { Work } from '../work.ts';
import { scopeFor } from './formulas.ts';

type Amount = Pick<Leg, 'thing' | 'amount'>;

const hundredths = (weight: number): number => Math.round(weight * 100) / 100;

export const weigh = ({ sim }: Work, amounts: readonly Amount[]): number =>
  weightOf(amounts, (item) => findContent(sim, 'items', item) as Item | undefined);

/** Undefined where there is no limit. A game's own figure `carry-limit` goes before the sim's setting. */
export function loadOf(work: Work, id: string): { weight: number; limit: number } | undefined {
  const character = work.character(id);
  if (!character) return undefined;
  const own = scopeFor(work, character).meaning('carry_limit') as { value: number } | undefined;
  const limit = own?.value ?? (work.sim.settings.carryLimit || undefined);
  return limit === undefined ? undefined : { weight: hundredths(weigh(work, balancesOf(work.sim.sql, id))), limit };
}

/** Whoever is over the limit, as spoils or staff may leave them, can still do whatever makes them no heavier. */
export function checkLoad(work: Work, id: string, gain: number): Refusal | undefined {
  const more = hundredths(gain);
  const load = more > 0 ? loadOf(work, id) : undefined;
  if (!load || hundredths(load.weight + more) <= load.limit) return undefined;
  return refuse(
    'too-much',
    `That weighs ${more}, and ${who(id)} carries ${load.weight} of ${load.limit}. Sell or drop something first.`,
  );
}
