/** The ledger of XP, coins and items. */
import { z } from 'zod';
import { isRefusal } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { holderName, legsOf, reversalOf, reverse, thingName } from '../../sim/people/ledger.ts';
import { ledgerPage } from '../../store/ledger.ts';
import { numberIn, pageBefore, pageQuery, route } from '../route.ts';

export const ledgerRoutes = [
  route({
    method: 'GET',
    path: '/ledger',
    access: 'dm',
    summary:
      "The ledger. `holder` is a character's id, `place:ID` or `shop:ID`; `thing` is `xp`, `coins`, `item:ID`, or `goods` for all but XP",
    query: pageQuery.extend({ holder: z.string().max(100).optional(), thing: z.string().max(100).optional() }),
    handle: ({ sim, work, query }) =>
      pageBefore(
        query,
        (page) => ledgerPage(sim.sql, query, page),
        (row) => ({
          ...row,
          holderName: holderName(work, row.holder),
          thingName: thingName(sim, row.thing),
          reason: work.named(row.reason),
          reversedBy: reversalOf(sim, row.transfer),
        }),
      ),
  }),
  route({
    method: 'POST',
    path: '/transfers/:id/reverse',
    access: 'dm',
    summary: 'Reverse a transfer whole. It is refused if anyone no longer has what they would give back',
    body: z.object({ reason }),
    handle({ sim, work, params, body, log }) {
      const transfer = numberIn(params.id);
      const reversal = reverse(work, transfer, { reason: `Reversed: ${body.reason}` });
      if (!isRefusal(reversal)) log('Reversed a transfer', legsOf(sim, transfer)[0]?.holder ?? '', body.reason);
      return reversal;
    },
  }),
] as const;
