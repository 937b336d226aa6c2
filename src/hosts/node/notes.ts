/** The server's notes on Node: a small file for each, so that one which is damaged is merely forgotten. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Notes } from '../../http/host.ts';
import { renameDurably } from './folder-sync.ts';

interface Note {
  value: unknown;
  /** Null for as long as its sim is here. */
  until: number | null;
}

export class NoteFolder implements Notes {
  /** With none, they are kept in memory. */
  readonly #folder: string | undefined;
  readonly #now: () => number;
  readonly #memory = new Map<string, Note>();

  constructor(data: string | undefined, now: () => number) {
    this.#folder = data && join(data, 'notes');
    this.#now = now;
    if (this.#folder) mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  #read(name: string): Note | undefined {
    try {
      const note: Note | undefined = this.#folder
        ? JSON.parse(readFileSync(join(this.#folder, name), 'utf8'))
        : this.#memory.get(name);
      return note && (note.until === null || note.until > this.#now()) ? note : undefined;
    } catch {
      return undefined;
    }
  }

  get(name: string): unknown {
    return this.#read(name)?.value;
  }

  set(name: string, value: unknown, until: number | null): void {
    if (!this.#folder) {
      this.#memory.set(name, { value, until });
      return;
    }
    const draft = join(this.#folder, '.draft');
    writeFileSync(draft, JSON.stringify({ value, until }), { mode: 0o600, flush: true });
    renameDurably(draft, join(this.#folder, name));
  }

  remove(name: string): void {
    if (this.#folder) rmSync(join(this.#folder, name), { force: true });
    this.#memory.delete(name);
  }

  names(): string[] {
    return this.#folder ? readdirSync(this.#folder) : [...this.#memory.keys()];
  }

  isLasting(name: string): boolean {
    return this.#read(name)?.until === null;
  }

  prune(): void {
    for (const name of this.names()) if (!this.#read(name)) this.remove(name);
  }
}
