import type { Script } from './script.ts';

/** Counts what has happened lately, to each of several things. */
class Window {
  #times = new WeakMap<object, number[]>();
  #milliseconds: number;

  constructor(seconds: number) {
    this.#milliseconds = seconds * 1000;
  }

  recent(subject: object, now: number): number[] {
    const times = (this.#times.get(subject) ?? []).filter((at) => at > now - this.#milliseconds);
    this.#times.set(subject, times);
    return times;
  }

  /** Returns the count with this one. */
  add(subject: object, now: number): number {
    return this.recent(subject, now).push(now);
  }
}

/** Allows a burst, and then a steady rate. */
class Bucket {
  #fullAt = new WeakMap<object, number>();
  #burst: number;
  #gap: number;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#gap = 1000 / perSecond;
  }

  take(subject: object, now: number): boolean {
    const fullAt = Math.max(this.#fullAt.get(subject) ?? 0, now) + this.#gap;
    if (fullAt - now > this.#burst * this.#gap) return false;
    this.#fullAt.set(subject, fullAt);
    return true;
  }
}

/** The grid's limits on how often a script may make a request. */
export class Throttle {
  #calls = new Window(20);
  #serverErrors = new Window(60);
  #objects = new Bucket(3, 1);
  #owners = new Bucket(5, 25);

  allows(script: Script, now: number): boolean {
    const { thing } = script;
    if (this.#serverErrors.recent(script, now).length >= 5) return false;
    if (script.mode === 'opensim') return this.#objects.take(thing, now) && this.#owners.take(thing.owner, now);
    // Refused calls count too.
    const [byObject, byOwner] = [this.#calls.add(thing, now), this.#calls.add(thing.owner, now)];
    return byObject <= 25 && byOwner <= 1000;
  }

  noteServerError(script: Script, now: number): void {
    this.#serverErrors.add(script, now);
  }
}
