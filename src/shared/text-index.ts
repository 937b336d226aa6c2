/** Searching rows by their texts, whatever the case and accents. SQLite knows the case of English letters alone. */
import { folded } from './spelling.ts';

/** Staff search again at each key, so each text is folded once, and all are joined so that one pass looks through them. */
export class TextIndex<Row> {
  readonly #rows: readonly Row[];
  readonly #joined: string;
  /** For each text: where it ends, and the places of the rows that have it. */
  readonly #texts: { end: number; places: number[] }[] = [];

  constructor(rows: readonly Row[], textsOf: (row: Row) => readonly (string | null | undefined)[]) {
    const placesOf = new Map<string, number[]>();
    for (const [place, row] of rows.entries()) {
      for (const text of textsOf(row)) {
        if (!text) continue;
        const places = placesOf.get(text);
        if (places) places.push(place);
        else placesOf.set(text, [place]);
      }
    }
    let joined = '';
    for (const [text, places] of placesOf) {
      // A folded text has no line break, so no match runs from one text into the next.
      joined += `${folded(text)}\n`;
      this.#texts.push({ end: joined.length, places });
    }
    this.#rows = rows;
    this.#joined = joined;
  }

  /** Roughly, in memory. */
  get bytes(): number {
    return 2 * this.#joined.length + 100 * (this.#texts.length + this.#rows.length);
  }

  /** The rows with a text that holds what was typed, in their order. */
  find(typed: string): Row[] {
    const wanted = folded(typed);
    const found = new Set<number>();
    let match = this.#joined.indexOf(wanted);
    for (const { end, places } of this.#texts) {
      if (match < 0) break;
      if (match >= end) continue;
      for (const place of places) found.add(place);
      match = this.#joined.indexOf(wanted, end);
    }
    return found.size === 0 ? [] : this.#rows.filter((_, place) => found.has(place));
  }
}
