import { byteLength } from './text.ts';

const ROOM = 128 * 1024;
const PASSWORD_BYTES = 32;
const [WRITTEN, NO_ROOM, NO_NAME, PROTECTED] = [0, 1, 2, 3];

type Entries = Map<string, { value: string; password: string }>;

/** An object's own store, which outlives its scripts. */
export class LinksetData {
  #entries: Entries = new Map();
  #saved: Entries = new Map();

  read(name: string, password: string): string {
    const entry = this.#entries.get(name);
    return entry?.password === password ? entry.value : '';
  }

  write(name: string, value: string, password: string): number {
    if (name === '') return NO_NAME;
    if ((this.#entries.get(name)?.password ?? password) !== password) return PROTECTED;
    const entries = new Map(this.#entries);
    if (value === '') entries.delete(name);
    else entries.set(name, { value, password });
    let bytes = 0;
    for (const [key, entry] of entries) bytes += byteLength(key + entry.value) + (entry.password ? PASSWORD_BYTES : 0);
    if (bytes > ROOM) return NO_ROOM;
    this.#entries = entries;
    return WRITTEN;
  }

  /** Returns how many it deleted, and how many it could not for their passwords. */
  deleteFound(pattern: RegExp, password: string): [number, number] {
    const found = [...this.#entries.keys()].filter((name) => pattern.test(name));
    const deleted = found.filter((name) => this.write(name, '', password) === WRITTEN).length;
    return [deleted, found.length - deleted];
  }

  wipe(): void {
    this.#entries = new Map();
  }

  /** Everything in it, whatever the passwords. */
  peek(): Record<string, string> {
    return Object.fromEntries([...this.#entries].map(([name, { value }]) => [name, value]));
  }

  copy(): LinksetData {
    const copy = new LinksetData();
    copy.#entries = this.#entries;
    return copy;
  }

  /** Marks the point that a crash goes back to. */
  save(): void {
    this.#saved = this.#entries;
  }

  rollBack(): void {
    this.#entries = this.#saved;
  }
}
