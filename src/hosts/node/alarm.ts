/** A sim's one timer on Node: it wakes the sim for what staff have scheduled, and for the posts that wait for Discord. */
import type { Sender } from '../../sim/feature.ts';
import { LEAST_REST_MS, nextWaking, wake } from '../../sim/unit/waking.ts';

/** A timer cannot hold a month, and a clock may be set meanwhile. */
const LONGEST_MS = 3600_000;
const AFTER_FAULT_MS = 60_000;

export class Alarm {
  readonly #sender: Sender;
  #timer: NodeJS.Timeout | undefined;
  #at = Number.POSITIVE_INFINITY;
  #state: 'idle' | 'ringing' | 'stopped' = 'idle';

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** After anything is written. */
  set(notBefore = 0): void {
    if (this.#state !== 'idle') return;
    const { sim } = this.#sender;
    const at = Math.max(nextWaking(sim), notBefore);
    if (at >= this.#at) return;
    clearTimeout(this.#timer);
    this.#at = at;
    this.#timer = setTimeout(() => this.#ring(), Math.min(Math.max(at - sim.host.now(), 0), LONGEST_MS)).unref();
  }

  async #ring(): Promise<void> {
    const { host } = this.#sender.sim;
    this.#state = 'ringing';
    this.#at = Number.POSITIVE_INFINITY;
    try {
      await wake(this.#sender);
      if (this.#rest()) this.set(host.now() + LEAST_REST_MS);
    } catch (error) {
      if (!this.#rest()) return;
      host.report(error);
      this.#timer = setTimeout(() => this.#ring(), AFTER_FAULT_MS).unref();
    }
  }

  /** False if the sim was closed meanwhile. */
  #rest(): boolean {
    if (this.#state === 'ringing') this.#state = 'idle';
    return this.#state === 'idle';
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#timer);
  }
}
