/** Owns `awards`: which transfers of the ledger staff gave as prizes. Players are told of each. */

import { who, withLinks } from '../../rules/core/text.ts';
import { type Leg, MOST_HELD } from '../../shared/counted.ts';
import type { CharacterId } from '../../shared/ids.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { heldBack } from '../../sim/people/characters.ts';
import { balanceOf, holderName, legsOf, reversalOf, transfer } from '../../sim/people/ledger.ts';
import type { Work } from '../../sim/work.ts';
import type { Page } from '../../store/lists.ts';
import { query } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { peopleHere } from './here.ts';
import type { Prize } from './prize.ts';
import { checkPrize, inWords, thingsIn } from './prize.ts';

const awards = ownTable('awards');

export const MOST_AWARDED = 500;

/** The characters being played in the sim now, or in one zone of it. */
export const charactersHere = (work: Work, zone?: string): CharacterId[] =>
  peopleHere(work, zone).flatMap(({ active }) => (active && !heldBack(work.sim, active) ? active : []));

export interface Award {
  characters: CharacterId[];
  prize: Prize;
  reason: string;
  /** The name of the member of staff. */
  by: string;
  /** Someone who has no room for all of it gets what fits, where otherwise the award is refused. */
  whatFits?: boolean;
  /** Each one's XP, where their game pays other than the prize's. */
  xpOf?(character: CharacterId): number;
}

/** To all of them or to none. */
export function award(
  work: Work,
  { characters, prize, reason, by, whatFits, xpOf }: Award,
): { transfer: number } | Refusal {
  const { sim } = work;
  const things = thingsIn(prize);
  const holders = [...new Set(characters)];
  const unknown = holders.find((id) => !work.undeleted(id));
  if (unknown) return invalid('characters', `there is no character "${unknown}"`);
  if (things.length === 0) return invalid('', 'An award needs some XP, coins or items.');
  if (holders.length === 0) return refuse('nobody-there', 'Nobody is there with a character, so nothing was awarded.');
  const dueTo = (holder: CharacterId): typeof things => thingsIn({ ...prize, xp: xpOf?.(holder) ?? prize.xp });
  const shares = holders.map((holder) =>
    dueTo(holder).map(({ thing, amount }): Leg => {
      const room = whatFits ? Math.max(0, MOST_HELD - balanceOf(work, holder, thing)) : amount;
      return { holder, thing, amount: Math.min(amount, room) };
    }),
  );
  const made = checkPrize(sim, prize) ?? transfer(work, shares.flat(), { reason });
  if (isRefusal(made)) return made;
  awards.insert(sim.sql, { n: made.transfer, by });
  for (const [at, id] of holders.entries()) {
    const share = shares[at] ?? [];
    const isShort = share.some(({ amount }, place) => amount !== dueTo(id)[place]?.amount);
    const isCut = (xpOf?.(id) ?? prize.xp) < prize.xp;
    tellPlayer(work, id, [
      ...(share.length > 0 ? [`Staff award ${who(id)} ${inWords(sim, share)}: ${withLinks(reason)}`] : []),
      ...(isCut ? [`The prize had ${prize.xp} XP, but ${who(id)}'s game limits the XP from events.`] : []),
      ...(isShort ? [`The prize was ${inWords(sim, things)}, but nobody can hold more than ${MOST_HELD}.`] : []),
    ]);
  }
  return made;
}

export interface ShownAward {
  /** Its transfer in the ledger. */
  id: number;
  at: number;
  by: string;
  reason: string;
  /** What each of them got, if they had room for it. */
  prize: string;
  characters: { id: CharacterId; name: string }[];
  reversed: boolean;
}

export function showAward(work: Work, { n, by }: Row<'awards'>): ShownAward {
  const legs = legsOf(work.sim, n);
  const [first] = legs;
  const most = new Map<Leg['thing'], number>();
  for (const { thing, amount } of legs) most.set(thing, Math.max(amount, most.get(thing) ?? 0));
  return {
    id: n,
    at: first?.at ?? 0,
    by,
    // An erased person's legs have lost theirs.
    reason: work.named(legs.find(({ reason }) => reason)?.reason ?? ''),
    prize: inWords(
      work.sim,
      [...most].map(([thing, amount]) => ({ thing, amount })),
    ),
    characters: [...new Set(legs.map(({ holder }) => holder))].map((id) => ({ id, name: holderName(work, id) })),
    reversed: reversalOf(work.sim, n) !== null,
  };
}

export const awardsPage = query((db, p: Page) =>
  db.selectFrom('awards').selectAll().where('n', '<', p.before).orderBy('n', 'desc').limit(p.limit),
);
