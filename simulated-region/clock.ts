type Entry = { at: number; order: number; action: () => void };

const before = (a: Entry, b: Entry) => a.at < b.at || (a.at === b.at && a.order < b.order);

/** Virtual time, in milliseconds: a heap of what is to happen, in order of time and then of asking. */
export class Clock {
  now: number;
  #heap: Entry[] = [];
  #order = 0;
  #work: Promise<unknown>[] = [];

  constructor(start: number) {
    this.now = start;
  }

  after(milliseconds: number, action: () => void): void {
    const entry = { at: this.now + Math.round(milliseconds), order: this.#order++, action };
    const heap = this.#heap;
    let at = heap.length;
    for (let parent = heap[(at - 1) >> 1]; parent && before(entry, parent); parent = heap[(at - 1) >> 1]) {
      heap[at] = parent;
      at = (at - 1) >> 1;
    }
    heap[at] = entry;
  }

  /** Time stands still until this is done. Work begun in the same millisecond runs side by side. */
  waitFor(work: Promise<unknown>): void {
    this.#work.push(work);
  }

  /** Runs up to a time, which is asked for again as things happen. */
  async runUntil(end: () => number): Promise<void> {
    for (;;) {
      const next = this.#heap[0];
      if (this.#work.length > 0 && next?.at !== this.now) await Promise.all(this.#work.splice(0));
      else if (next && next.at <= Math.max(end(), this.now)) {
        this.#removeFirst();
        this.now = next.at;
        next.action();
      } else break;
    }
    this.now = Math.max(end(), this.now);
  }

  #removeFirst(): void {
    const heap = this.#heap;
    const last = heap.pop();
    if (!last || heap.length === 0) return;
    let at = 0;
    for (;;) {
      const left = heap[2 * at + 1];
      const right = heap[2 * at + 2];
      const child = left && right && before(right, left) ? right : left;
      if (!child || before(last, child)) break;
      heap[at] = child;
      at = 2 * at + (child === left ? 1 : 2);
    }
    heap[at] = last;
  }
}
