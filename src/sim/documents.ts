/** Scenes and sheets as JSON and as objects. Each is read once for as long as its text stays the same, and then shared. */
import { readOnly } from './read-only.ts';

const MOST_KEPT = 256;

interface Kept {
  text: string;
  value: unknown;
  /** The text was made from the value. One that was read may be of an older shape than its value. */
  written: boolean;
}

export class Documents {
  readonly #kept = new Map<string, Kept>();

  #keep(id: string, kept: Kept): void {
    if (this.#kept.size >= MOST_KEPT && !this.#kept.has(id)) this.#kept.clear();
    readOnly(kept.value);
    this.#kept.set(id, kept);
  }

  read<Value>(id: string, text: string, reader: () => Value): Value {
    const kept = this.#kept.get(id);
    if (kept?.text === text) return kept.value as Value;
    const value = reader();
    this.#keep(id, { text, value, written: false });
    return value;
  }

  /** Its JSON, without making that again if this is the value kept. */
  textOf(id: string, value: unknown): string {
    const kept = this.#kept.get(id);
    return kept?.written && kept.value === value ? kept.text : JSON.stringify(value);
  }

  /** As `textOf`, and keeps the value, which must be plain JSON with nothing undefined in it. */
  stringify(id: string, value: unknown): string {
    const text = this.textOf(id, value);
    this.#keep(id, { text, value, written: true });
    return text;
  }
}
