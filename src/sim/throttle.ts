/** Token buckets, in memory: counting a request must not cost a write. */
export class Throttle {
  /** When each bucket will be full again. */
  readonly #fullAt = new Map<string, number>();
  #sweepAt = 0;
  #latest = 0;

  /** A clock that is set back must not make anyone wait for that time to come round again. */
  #setBack(by: number): void {
    for (const [bucket, fullAt] of this.#fullAt) this.#fullAt.set(bucket, fullAt - by);
    this.#sweepAt -= by;
  }

  /**
   * Counts one against `limit` in `periodMs`. Returns the seconds to wait, or 0 if it may go ahead. A limit of 0 is
   * none.
   */
  take(name: string, limit: number, periodMs: number, now: number): number {
    if (limit === 0) return 0;
    if (now < this.#latest) this.#setBack(this.#latest - now);
    this.#latest = now;
    if (now >= this.#sweepAt) {
      for (const [bucket, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(bucket);
      this.#sweepAt = now + 60_000;
    }
    // Under its limit's name, so that a changed limit starts afresh.
    const bucket = `${limit} ${name}`;
    const fullAt = Math.max(this.#fullAt.get(bucket) ?? 0, now) + periodMs / limit;
    const excess = Math.floor(fullAt - now - periodMs);
    if (excess > 0) return Math.ceil(excess / 1000);
    this.#fullAt.set(bucket, fullAt);
    return 0;
  }
}
