/** A game's rules in plain sentences, for its rulebook and its editor. All of it is text, and none is markup. */

export interface Grid {
  caption: string;
  /** The first heads the column of row names. */
  headings: string[];
  rows: string[][];
}

/** A move, a class, a status or a check. */
export interface Article {
  id: string;
  name: string;
  /** A few words beside the name, such as a price. */
  note?: string | undefined;
  /** Staff's own words. */
  text?: string | undefined;
  rules: string[];
  grids?: Grid[];
  /** What it grants. */
  articles?: Article[];
}

export interface Chapter {
  id: string;
  title: string;
  rules: string[];
  grids?: Grid[];
  articles?: Article[];
}

/** Without the parts that a game has no use for. */
export const present = <One>(all: (One | false | undefined | null | '' | 0)[]): One[] => all.filter(Boolean) as One[];
