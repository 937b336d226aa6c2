/** Searching rows by their texts, whatever the case and accents. SQLite knows the case of English letters alone. */
import { folded } from './spelling.ts';

type Texts = readonly (string | null | undefined)[];

/** A folded text has no line break, so no match runs from one text into the next. */
const linesOf = (texts: Texts): string => [...new Set(texts)].map((text) => (text ? `${folded(text)}\n` : '')).join('');

/** Staff search again at each key, so the texts are folded once, and joined so that one pass looks through them all. */
export class TextIndex<Row> {
  readonly #rows: readonly Row[];
  readonly #text: string;
  /** Where each row's texts end. */
  readonly #ends: number[];

  constructor(rows: readonly Row[], textsOf: (row: Row) => Texts) {
    const lines = rows.map((row) => linesOf(textsOf(row)));
    let end = 0;
    this.#rows = rows;
    this.#text = lines.join('');
    this.#ends = lines.map(({ length }) => (end += length));
  }

  get characters(): number {
    return this.#text.length;
  }

  /** The rows with a text that holds what was typed, in their order. */
  find(typed: string): Row[] {
    const wanted = folded(typed);
    let match = this.#text.indexOf(wanted);
    if (match < 0) return [];
    return this.#rows.filter((_, at) => {
      const end = this.#ends[at] ?? 0;
      if (match < 0 || match >= end) return false;
      match = this.#text.indexOf(wanted, end);
      return true;
    });
  }
}
