/** A sim's one alarm on Cloudflare. Setting it costs a written row, so it is set only when it must come earlier. */
import type { Sender } from '../../sim/feature.ts';
import type { Sim } from '../../sim/sim.ts';
import { LEAST_REST_MS, nextWaking, wake } from '../../sim/unit/waking.ts';

const DAY = 86_400_000;

export class Alarm {
  readonly #storage: DurableObjectStorage;
  #ringing = false;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Play prunes as it goes. This is for a sim where nobody plays. */
  setForTomorrow(): Promise<void> {
    return this.#storage.setAlarm(Date.now() + DAY);
  }

  /** After anything is written. */
  async bringForward(sim: Sim): Promise<void> {
    const at = Math.max(nextWaking(sim), Date.now());
    if (this.#ringing || at === Number.POSITIVE_INFINITY) return;
    if (at < ((await this.#storage.getAlarm()) ?? Number.POSITIVE_INFINITY)) await this.#storage.setAlarm(at);
  }

  /** A Durable Object lets no request leave it until its writes are safe, so nothing need wait for them here. */
  async ring(sender: Omit<Sender, 'durably'>): Promise<void> {
    this.#ringing = true;
    try {
      await wake({ ...sender, durably: async (run) => run() });
    } finally {
      this.#ringing = false;
    }
    const now = Date.now();
    await this.#storage.setAlarm(Math.min(Math.max(nextWaking(sender.sim), now + LEAST_REST_MS), now + DAY));
  }
}
