/**
 * The storage port: all that a host must give to keep a sim. It is synchronous, so nothing can come between two
 * queries.
 */

/** No booleans and no blobs: the two hosts bind them differently. */
export type SqlValue = string | number | null;

export interface Sql {
  all(query: string, parameters?: readonly SqlValue[]): unknown[];
  run(query: string, parameters?: readonly SqlValue[]): void;
  /** Commits if `work` returns, and rolls back if it throws. May be nested. */
  transaction<Result>(work: () => Sync<Result>): Result;
}

/** A transaction would end at an async callback's first `await`, so the types refuse one. */
export type Sync<Result> = Result & (Result extends PromiseLike<unknown> ? never : unknown);
