/** Owns `ledger`, and `balances`, which holds its sums for all but XP. A character's XP is on their sheet. */
import { type SqlBool, sql } from 'kysely';
import type { Holder, Leg, Thing } from '../shared/counted.ts';
import type { Page } from './lists.ts';
import { find, query, rows } from './query.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type LedgerRow = Row<'ledger'>;

const ledger = ownTable('ledger');
const balances = ownTable('balances');

const newest = query((db) => db.selectFrom('ledger').select('n').orderBy('n', 'desc').limit(rows(1)));

export const storedBalance = (store: Store, holder: Holder, thing: Thing): number =>
  find(store, 'balances', { holder, thing })?.amount ?? 0;

function addToBalance(store: Store, { holder, thing, amount }: Leg): void {
  const total = storedBalance(store, holder, thing) + amount;
  if (total === 0) balances.remove(store, { holder, thing });
  else balances.replace(store, { holder, thing, amount: total });
}

/** Returns the transfer's number, which is that of its first row. */
export function insertTransfer(
  store: Store,
  legs: readonly Leg[],
  about: Pick<LedgerRow, 'reason' | 'scene' | 'seq' | 'reverses' | 'at'>,
): number {
  const transfer = (newest.one(store, {})?.n ?? 0) + 1;
  for (const { holder, thing, amount } of legs) {
    ledger.insert(store, { transfer, holder, thing, amount, ...about });
    if (thing !== 'xp') addToBalance(store, { holder, thing, amount });
  }
  return transfer;
}

const pageOfHolder = query((db, p: Page & { holder: Holder; thing: string }) =>
  db
    .selectFrom('ledger')
    .selectAll()
    .where('holder', '=', p.holder)
    .where(sql<SqlBool>`${p.thing} IN ('', thing)`)
    .where('n', '<', p.before)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

const pageOfAll = query((db, p: Page & { thing: string }) =>
  db
    .selectFrom('ledger')
    .selectAll()
    .where(sql<SqlBool>`${p.thing} IN ('', thing)`)
    .where('n', '<', p.before)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

export interface LedgerFilter {
  holder?: Holder | undefined;
  thing?: string | undefined;
}

/** Newest first. */
export function ledgerPage(store: Store, { holder, thing = '' }: LedgerFilter, page: Page): LedgerRow[] {
  return holder ? pageOfHolder.all(store, { ...page, holder, thing }) : pageOfAll.all(store, { ...page, thing });
}

/** The amounts stay, so that every sum and every transfer is still whole. */
export const forgetReasons = (store: Store, holder: Holder): void => ledger.update(store, { holder }, { reason: '' });

export const rewordReason = (store: Store, from: string, to: string): void =>
  ledger.update(store, { reason: from }, { reason: to });
