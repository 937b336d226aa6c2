/** Owns `ledger`, and `balances`, which holds its sums for all but XP. A character's XP is on their sheet. */
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Holder, Leg, Thing } from '../shared/counted.ts';
import type { Page } from './lists.ts';
import { find, query, rows, select } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type LedgerRow = Row<'ledger'>;

const ledger = ownTable('ledger');
const balances = ownTable('balances');

const newest = query((db) => db.selectFrom('ledger').select('n').orderBy('n', 'desc').limit(rows(1)));

/** Kept in memory, since a HUD's face shows its coins, and asks whether it could buy or sell each ware. */
export const balancesOf = cached((store, holder: Holder) => select(store, 'balances', { holder }));

export const storedBalance = (store: Store, holder: Holder, thing: Thing): number =>
  balancesOf(store, holder).find((row) => row.thing === thing)?.amount ?? 0;

function addToBalance(store: Store, { holder, thing, amount }: Leg): void {
  const total = (find(store, 'balances', { holder, thing })?.amount ?? 0) + amount;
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

/** `goods` stands for coins and every item, and nothing for everything. */
const isOf = (thing: string): RawBuilder<SqlBool> => sql`${thing} IN ('', thing, iif(thing = 'xp', '', 'goods'))`;

const pageOfHolder = query((db, p: Page & { holder: Holder; thing: string }) =>
  db
    .selectFrom('ledger')
    .selectAll()
    .where('holder', '=', p.holder)
    .where(isOf(p.thing))
    .where('n', '<', p.before)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

const pageOfAll = query((db, p: Page & { thing: string }) =>
  db
    .selectFrom('ledger')
    .selectAll()
    .where(isOf(p.thing))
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

/** With its balances and all its past. */
export function renameHolder(store: Store, from: Holder, to: Holder): void {
  ledger.update(store, { holder: from }, { holder: to });
  for (const row of select(store, 'balances', { holder: from })) balances.insert(store, { ...row, holder: to });
  balances.remove(store, { holder: from });
}

export const rewordReason = (store: Store, from: string, to: string): void =>
  ledger.update(store, { reason: from }, { reason: to });

export const holdersCounted = query((db, p: { thing: Thing }) =>
  db.selectFrom('balances').select(sql<number>`count(1)`.as('count')).where('thing', '=', p.thing),
);

export const largestBalances = query((db, p: { thing: string; limit: number }) =>
  db
    .selectFrom('balances')
    .selectAll()
    .where('thing', '=', p.thing as Thing)
    .orderBy('amount', 'desc')
    .orderBy('holder')
    .limit(p.limit),
);

const penniless = query((db) =>
  db
    .selectFrom('balances')
    .select('holder')
    .groupBy('holder')
    .having(sql<SqlBool>`NOT max(thing = 'coins')`)
    .orderBy('holder'),
);

/** The first `count` holders: by how many they have of the one thing asked about, or with none by their coins. */
export function firstHolders(store: Store, thing: string, count: number): Holder[] {
  const rich = largestBalances.all(store, { thing: thing || 'coins', limit: count });
  const rest = thing === '' && rich.length < count ? penniless.all(store, {}) : [];
  return [...rich, ...rest].slice(0, count).map(({ holder }) => holder);
}

/** A holder's rows for one thing, oldest first. `other` is whom it came from or went to, if anyone. */
export const dealingsOf = query((db, p: { holder: Holder; thing: Thing }) =>
  db
    .selectFrom('ledger as own')
    .select(['own.transfer', 'own.amount', 'own.reverses'])
    .select(
      sql<Holder | null>`(SELECT holder FROM ledger
        WHERE transfer = own.transfer AND thing = own.thing AND amount = -own.amount)`.as('other'),
    )
    .where('own.holder', '=', p.holder)
    .where('own.thing', '=', p.thing)
    .orderBy('own.n'),
);

/** Those that its entries made, and not their reversals. */
export const transfersOfScene = query((db, p: { scene: string }) =>
  db
    .selectFrom('ledger')
    .select('transfer')
    .distinct()
    .where('scene', '=', p.scene)
    .where('seq', 'is not', null)
    .where('reverses', 'is', null)
    .orderBy('transfer'),
);

const coinsInAll = query((db) =>
  db.selectFrom('balances').select(sql<number | null>`sum(amount)`.as('held')).where('thing', '=', 'coins'),
);

export const coinsHeld = cached((store) => coinsInAll.one(store, {})?.held ?? 0);

/** `day` counts from 1970. */
export const coinsByDay = query((db, p: { since: number }) =>
  db
    .selectFrom((inner) =>
      inner
        .selectFrom('ledger')
        .select([sql<number>`CAST(min(at) / 86400000 AS INTEGER)`.as('day'), sql<number>`sum(amount)`.as('net')])
        .where('thing', '=', 'coins')
        .where('at', '>=', p.since)
        // The plus keeps SQLite from reading the whole ledger in order of transfer.
        .groupBy(sql`+transfer`)
        .as('transfers'),
    )
    .select(['day', sql<number>`sum(max(net, 0))`.as('made'), sql<number>`sum(max(-net, 0))`.as('spent')])
    .groupBy('day'),
);

/** Destroys all that the holder has but XP, in one transfer. */
export function emptyBalances(store: Store, holder: Holder, reason: string, at: number): void {
  const legs = balancesOf(store, holder).map((row) => ({ ...row, amount: -row.amount }));
  if (legs.length > 0) insertTransfer(store, legs, { reason, scene: null, seq: null, reverses: null, at });
}
