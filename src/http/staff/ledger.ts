/** The ledger of XP, coins and items. */
import { z } from 'zod';
import { counted, listed } from '../../rules/core/text.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { changesByHolder, holderName, legsOf, reversalOf, reverse, thingName } from '../../sim/people/ledger.ts';
import type { Work } from '../../sim/work.ts';
import { type LedgerFilter, ledgerPage } from '../../store/ledger.ts';
import type { Page } from '../../store/lists.ts';
import type { Row } from '../../store/tables.ts';
import { numberIn, pageBefore, pageQuery, route } from '../route.ts';

const MOST_NAMED = 5;

/** One row of each transfer that the filter finds, under the transfer's own number. */
function transfersPage({ sim }: Work, filter: LedgerFilter, { before, limit }: Page): Row<'ledger'>[] {
  const rows: Row<'ledger'>[] = [];
  while (rows.length < limit) {
    const [row] = ledgerPage(sim.sql, filter, { before: rows.at(-1)?.n ?? before, limit: 1 });
    if (!row) break;
    rows.push({ ...row, n: row.transfer });
  }
  return rows;
}

/** All that a reversal would undo: "Ann +25 coins, +1 Rope; Bo -25 coins, -1 Rope". `known` needs no name alone. */
function transferInWords(work: Work, transfer: number, known: string | undefined): string {
  const parts = changesByHolder(work.sim, legsOf(work.sim, transfer));
  const alone = known && parts.size === 1 && parts.get(known);
  if (alone) return alone;
  const alike = new Map([...parts.values()].map((changes) => [changes, [] as string[]]));
  for (const [holder, changes] of parts) alike.get(changes)?.push(holder);
  const said = [...alike].map(([changes, holders]) => {
    const names = holders.slice(0, MOST_NAMED).map((holder) => holderName(work, holder));
    const more = holders.length > MOST_NAMED ? [counted(holders.length - MOST_NAMED, 'other')] : [];
    return `${listed([...names, ...more])}${holders.length > 1 ? ' each' : ''} ${changes}`;
  });
  return said.join('; ');
}

const ledgerQuery = pageQuery.extend({ holder: z.string().max(100).optional(), thing: z.string().max(100).optional() });

export const ledgerRoutes = [
  route({
    method: 'GET',
    path: '/transfers',
    access: 'dm',
    summary: 'The transfers in which `GET ~/ledger` finds a row, each of them whole and in words',
    query: ledgerQuery,
    handle: ({ sim, work, query }) =>
      pageBefore(
        query,
        (page) => transfersPage(work, query, page),
        ({ transfer, at, reason, reverses }) => ({
          id: transfer,
          at,
          reason: work.named(reason),
          change: transferInWords(work, transfer, query.holder),
          reverses,
          reversedBy: reversalOf(sim, transfer),
        }),
      ),
  }),
  route({
    method: 'GET',
    path: '/ledger',
    access: 'dm',
    summary:
      "The ledger. `holder` is a character's id, `place:ID` or `shop:ID`; `thing` is `xp`, `coins`, `item:ID`, or `goods` for all but XP",
    query: ledgerQuery,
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
