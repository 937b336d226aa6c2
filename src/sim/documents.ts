/**
 * Scenes and sheets as JSON and as objects. Each is parsed once for as long as its text stays the same, and shared
 * frozen.
 */
import { frozen } from '../rules/core/patch.ts';

const MOST_KEPT = 256;

export class Documents {
  readonly #kept = new Map<string, { text: string; value: unknown }>();

  #keep<Value>(id: string, text: string, value: Value): Value {
    if (this.#kept.size >= MOST_KEPT && !this.#kept.has(id)) this.#kept.clear();
    this.#kept.set(id, { text, value: frozen(value) });
    return value;
  }

  parse<Value>(id: string, text: string): Value {
    const kept = this.#kept.get(id);
    return kept?.text === text ? (kept.value as Value) : this.#keep(id, text, JSON.parse(text) as Value);
  }

  /** Its JSON, without making that again if this is the value kept. */
  textOf(id: string, value: unknown): string {
    const kept = this.#kept.get(id);
    return kept && kept.value === value ? kept.text : JSON.stringify(value);
  }

  /** As `textOf`, and keeps the value, which must be plain JSON with nothing undefined in it. */
  stringify(id: string, value: unknown): string {
    const text = this.textOf(id, value);
    this.#keep(id, text, value);
    return text;
  }
}
