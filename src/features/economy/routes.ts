/** Who holds which coins and items, and staff's grants and takings. */

import { z } from 'zod';
import { pageAt, pageQuery, route } from '../../http/route.ts';
import { DAY_MS } from '../../shared/calendar.ts';
import { type Holder, itemIdOf, type Leg, MOST_HELD } from '../../shared/counted.ts';
import { reference } from '../../shared/references.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { findContent, resolveName } from '../../sim/content/names.ts';
import { holderName } from '../../sim/people/ledger.ts';
import type { PurseFields } from '../../sim/people/purses.ts';
import { adjust, legInWords, purseInWords, showPurse } from '../../sim/people/purses.ts';
import type { Work } from '../../sim/work.ts';
import { balancesOf, coinsByDay, coinsHeld, firstHolders } from '../../store/ledger.ts';
import { targetOf } from './held-uses.ts';

const change = z.int().min(-MOST_HELD).max(MOST_HELD);

function exists(work: Work, holder: Holder): boolean {
  const { kind, id } = targetOf(holder);
  if (kind === 'characters') return work.undeleted(id) !== undefined;
  return /^(place|shop):[^:]+$/.test(holder) && findContent(work.sim, kind, id) !== undefined;
}

interface Holding extends PurseFields {
  holder: Holder;
  /** `characters`, `places` or `shops`. */
  kind: string;
  name: string;
  text: string;
}

const showHolding = (work: Work, holder: Holder): Holding => ({
  holder,
  kind: targetOf(holder).kind,
  name: holderName(work, holder),
  ...showPurse(work.sim, holder),
  text: purseInWords(work.sim, holder),
});

export const holdingRoutes = [
  route({
    method: 'GET',
    path: '/holdings',
    access: 'dm',
    summary: 'Each character, strongbox and shop that holds anything, richest first; or those that hold one `thing`',
    query: pageQuery.extend({ thing: z.string().max(100).default('') }),
    handle: ({ sim, work, query }) =>
      pageAt(
        query,
        ({ offset, limit }) => firstHolders(sim.sql, query.thing, offset + limit).slice(offset),
        (holder) => showHolding(work, holder),
      ),
  }),
  route({
    method: 'GET',
    path: '/holdings/:holder',
    access: 'dm',
    summary: 'What one character, strongbox or shop holds',
    handle: ({ work, params: { holder } }) =>
      exists(work, holder)
        ? showHolding(work, holder)
        : refuse('not-found', 'There is no such character, place or shop.'),
  }),
  route({
    method: 'POST',
    path: '/transfers',
    access: 'dm',
    summary:
      "Grant coins and items, or with negative amounts take them. `holder` is a character's id, `place:ID` or `shop:ID`",
    body: z.object({
      holder: z.string().max(100),
      coins: change.default(0),
      items: z.record(reference('items'), change).default({}),
      reason,
    }),
    status: 201,
    handle({ sim, work, body: { holder, coins, items, reason }, log }) {
      if (!exists(work, holder)) return invalid('holder', 'is no character, place or shop of this sim');
      if (coins > 0 && targetOf(holder).kind === 'shops') return invalid('coins', 'a shop keeps no coins');
      const held = balancesOf(sim.sql, holder).map(({ thing }) => itemIdOf(thing));
      const legs: Leg[] = [{ holder, thing: 'coins', amount: coins }];
      for (const [name, amount] of Object.entries(items)) {
        const item = resolveName(work, 'items', name, amount < 0 ? held : []);
        if (isRefusal(item)) return invalid('items', item.message);
        legs.push({ holder, thing: `item:${item}`, amount });
      }
      const moved = legs.filter(({ amount }) => amount !== 0);
      const made = adjust(work, moved, reason);
      if (!isRefusal(made))
        log('Granted or took', holder, `${moved.map((leg) => legInWords(sim, leg)).join(', ')}: ${reason}`);
      return made;
    },
  }),
  route({
    method: 'GET',
    path: '/coin-flow',
    access: 'dm',
    summary: 'The coins made and spent on each of the last 30 days (UTC), oldest first, and how many are held now',
    handle: ({ work }) => coinFlow(work),
  }),
] as const;

const DAYS = 30;

export interface CoinFlow {
  held: number;
  /** `at` is the day's start. A transfer between holders neither makes nor spends. */
  days: { at: number; made: number; spent: number }[];
}

function coinFlow({ sim: { sql }, now }: Work): CoinFlow {
  const first = Math.floor(now / DAY_MS) - DAYS + 1;
  const sums = coinsByDay.all(sql, { since: first * DAY_MS });
  const days = Array.from({ length: DAYS }, (_, after) => {
    const { made = 0, spent = 0 } = sums.find(({ day }) => day === first + after) ?? {};
    return { at: (first + after) * DAY_MS, made, spent };
  });
  return { held: coinsHeld(sql), days };
}
