/**
 * All sims share one thread. A sim's staff and links take turns at it, and rest after a long turn, so that together they
 * use half of it at most and every sim's HUDs are answered in between.
 */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_REST_MS = 10;
const LONGEST_REST_MS = 500;

/** Between the steps of a long job. A request takes several turns of the event loop, so one turn would not do. */
export const makeWay = (): Promise<void> => sleep(3);

export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #restedAt = 0;

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const turn = this.#last.then(async () => {
      const rest = this.#restedAt - performance.now();
      await (rest > SHORTEST_REST_MS ? sleep(rest) : nextTurn());
      const start = performance.now();
      try {
        return work();
      } finally {
        const end = performance.now();
        this.#restedAt = Math.min(Math.max(this.#restedAt, start) + 2 * (end - start), end + LONGEST_REST_MS);
      }
    });
    this.#last = turn.catch(() => {});
    return turn;
  }
}
