/** What a recipe comes to, and how its maker gets that: at once, or when the work is done. */
import { legsFor, lotsInWords } from '../../rules/core/goods/purse.ts';
import { duration, sentences, who } from '../../rules/core/text.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import type { Target, Timer, Use } from '../../sim/feature.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { holderName, transfer } from '../../sim/people/ledger.ts';
import type { Work } from '../../sim/work.ts';
import type { Row } from '../../store/tables.ts';
import { type Counts, lotsFor } from './book.ts';
import { laborsDue, nextLaborDue, removeLabor, saveLabor } from './tables.ts';

export interface Outcome {
  items: Counts;
  coins: number;
}

export const withMore = (items: Counts, item: string, count: number): Counts => ({
  ...items,
  [item]: (items[item] ?? 0) + count,
});

function finish(work: Work, { avatar, character, name, outcome }: Row<'labors'>): void {
  removeLabor(work.sim.sql, avatar);
  const { items, coins } = JSON.parse(outcome) as Outcome;
  const lots = lotsFor(work, items, coins);
  const made = transfer(work, legsFor(lots, { to: character }), { reason: `Finished: ${name}` });
  const result = isRefusal(made) ? `Nothing comes of it. ${made.message}` : `They get ${lotsInWords(lots)}`;
  tellPlayer(work, character, [sentences(`${who(character)} has finished: ${name}`, result)]);
}

export const laborTimer: Timer = {
  next: (sim) => nextLaborDue(sim.sql),
  settle(work) {
    for (const labor of laborsDue.all(work.sim.sql, { by: work.now })) finish(work, labor);
  },
};

/** A deleted character can be given nothing, so what they have paid for would be lost. */
export function checkDeleting({ sim, now }: Work, character: string): Refusal | undefined {
  const labor = laborsDue.all(sim.sql, { by: Number.MAX_SAFE_INTEGER }).find((one) => one.character === character);
  if (!labor) return undefined;
  const left = duration((labor.dueAt - now) / 1000);
  return refuse('too-soon', `${who(character)} is at work on ${labor.name} for ${left} more, and can be deleted then.`);
}

/** An item is in use while someone is making one. */
export function inLabors(work: Work, target: Target): Use[] {
  if (target.kind !== 'items') return [];
  return laborsDue.all(work.sim.sql, { by: Number.MAX_SAFE_INTEGER }).flatMap((labor) => {
    const { items, coins } = JSON.parse(labor.outcome) as Outcome;
    const { [target.id]: count, ...others } = items;
    if (!count) return [];
    function change(to: string | null): undefined {
      const outcome: Outcome = { items: to ? withMore(others, to, count ?? 0) : others, coins };
      saveLabor(work.sim.sql, { ...labor, outcome: JSON.stringify(outcome) });
    }
    const name = holderName(work, labor.character);
    return { kind: 'characters', id: labor.character, name, fields: ['work under way'], change };
  });
}
