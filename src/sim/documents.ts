/** Scenes and sheets as JSON and as objects. Each is read once for as long as its text stays the same, and then shared. */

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
    if (kept?.text === text) {
      // The row's own string, so that an equal one is not kept beside it.
      kept.text = text;
      return kept.value as Value;
    }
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

function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}

/**
 * Scenes, sheets and catalog items are shared between requests, so nothing may change one in place. Under test they are
 * frozen, so that code which tries fails at once. A server does without, since V8 reads frozen lists slowly.
 */
export const readOnly: <Value>(value: Value) => Value = process.env.NODE_ENV === 'test' ? frozen : (value) => value;
