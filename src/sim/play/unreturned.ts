/** What a Void could not give back, since whoever got it has parted with it. */
import { listed } from '../../rules/core/text.ts';
import type { Holder, Thing } from '../../shared/counted.ts';
import type { SceneId } from '../../shared/ids.ts';
import { dealingsOf, transfersOfScene } from '../../store/ledger.ts';
import { balanceOf, holderName, legsOf, reversalOf, thingName } from '../people/ledger.ts';
import type { Work } from '../work.ts';

export interface Unreturned {
  transfer: number;
  /** The whole of it, in sentences. */
  text: string;
  /** Each thing that someone gained by it: how many of them they have now, and whom they have passed some to since. */
  kept: { holder: Holder; thing: Thing; amount: number; has: number; passedTo: Holder[] }[];
}

function unreturned(work: Work, transfer: number): Unreturned {
  const { sim } = work;
  const legs = legsOf(sim, transfer);
  const kept = legs
    .filter(({ amount }) => amount > 0)
    .map(({ holder, thing, amount }) => {
      const since = dealingsOf.all(sim.sql, { holder, thing }).filter((row) => row.transfer > transfer);
      const passed = since.filter((row) => row.amount < 0 && row.reverses === null && !reversalOf(sim, row.transfer));
      const passedTo = [...new Set(passed.flatMap(({ other }) => other ?? []))];
      return { holder, thing, amount, has: balanceOf(work, holder, thing), passedTo };
    });
  const names = (holders: Holder[]): string => listed(holders.map((holder) => holderName(work, holder)));
  const lost = legs.filter(({ amount }) => amount < 0);
  const owed = listed(lost.map(({ thing, amount }) => `${-amount} ${thingName(sim, thing)}`));
  const sentences = kept.map(({ holder, thing, has, passedTo }) => {
    const passed = passedTo.length > 0 ? `, and passed some to ${names(passedTo)}` : '';
    return `${holderName(work, holder)} has ${has} ${thingName(sim, thing)} now${passed}.`;
  });
  const owners = names([...new Set(lost.map(({ holder }) => holder))]);
  const gained = listed(kept.map(({ thing, amount }) => `${amount} ${thingName(sim, thing)}`));
  const lead = lost.length > 0 ? `${owed} could not go back to ${owners}.` : `${gained} could not be taken back.`;
  return { transfer, text: [lead, ...sentences].join(' '), kept };
}

/** The transfers of a voided scene that still stand. */
export const unreturnedIn = (work: Work, scene: SceneId): Unreturned[] =>
  transfersOfScene
    .all(work.sim.sql, { scene })
    .filter(({ transfer }) => reversalOf(work.sim, transfer) === null)
    .map(({ transfer }) => unreturned(work, transfer));
