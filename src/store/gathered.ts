/**
 * Owns `gathered`. Some values change for everyone all the time, such as when each HUD last called. Cloudflare bills each
 * row that is written, so the latest of a kind wait in memory and are then stored together in one row. A value goes to its
 * own row once it has stopped changing.
 */
import { remembered } from '../shared/remembered.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

declare module './tables.ts' {
  interface Tables {
    gathered: { kind: string; data: string };
  }
}

const gathered = ownTable('gathered', ['data']);
const rowOf = gathered.rowsBy('kind');

/** An own row lags by no more than this, and the time between two prunings. */
const LONGEST_MS = 12 * 3600_000;

interface Entry<Value> {
  /** The time that its own row had. Once that row has another, this entry is void. */
  after: number;
  at: number;
  value: Value;
}

interface OwnRows<Value> {
  timeOf(store: Store, key: string): number | null | undefined;
  write(store: Store, key: string, value: Value): void;
}

const kinds: { settle(store: Store, quietSince: number): void }[] = [];

export class Gathered<Value> {
  readonly #kind: string;
  readonly #own: OwnRows<Value>;
  readonly #waiting = remembered((_: Store) => new Map<string, Entry<Value>>());
  readonly #read = remembered(({ data }: Row<'gathered'>) => new Map<string, Entry<Value>>(JSON.parse(data)));

  constructor(kind: string, own: OwnRows<Value>) {
    this.#kind = kind;
    this.#own = own;
    kinds.push(this);
  }

  #stored(store: Store): Map<string, Entry<Value>> | undefined {
    const row = rowOf(store, this.#kind);
    return row && this.#read(row);
  }

  /** What has been noted since its own row's time was `after`. */
  latest(store: Store, key: string, after: number | null): Value | undefined {
    const entry = this.#waiting(store).get(key) ?? this.#stored(store)?.get(key);
    return entry?.after === after ? entry.value : undefined;
  }

  /** The time of the last value that would outlive a restart. */
  storedAt(store: Store, key: string): number {
    const [entry, own] = [this.#stored(store)?.get(key), this.#own.timeOf(store, key)];
    return entry && entry.after === own ? entry.at : (own ?? 0);
  }

  /** It is stored, with all that wait, if a restart would otherwise go back by `lagMs` or more. */
  note(store: Store, key: string, value: Value, at: number, lagMs: number): void {
    const after = this.#own.timeOf(store, key);
    if (after && after < at) {
      this.#waiting(store).set(key, { after, at, value });
      if (Math.abs(at - this.storedAt(store, key)) >= lagMs) this.settle(store, 0);
    } else this.#own.write(store, key, value);
  }

  /** Stores all that wait. Those that have not changed since `quietSince` go to their own rows. */
  settle(store: Store, quietSince: number): void {
    const entries = [...new Map([...(this.#stored(store) ?? []), ...this.#waiting(store)])];
    const kept = entries.filter(([key, { after, at, value }]) => {
      if (after !== this.#own.timeOf(store, key)) return false;
      if (at >= quietSince && after >= quietSince - LONGEST_MS) return true;
      this.#own.write(store, key, value);
      return false;
    });
    this.#waiting(store).clear();
    const [kind, data, row] = [this.#kind, JSON.stringify(kept), rowOf(store, this.#kind)];
    if (data === (row?.data ?? '[]')) return;
    if (row) gathered.update(store, { kind }, { data });
    else gathered.insert(store, { kind, data });
  }
}

/** Without `quietSince`, every value goes to its own row, as it must before such rows are merged or erased. */
export function settleGathered(store: Store, quietSince = Number.POSITIVE_INFINITY): void {
  for (const kind of kinds) kind.settle(store, quietSince);
}
