/** What players may type in full, by the key of the stat. */
export const LONG_STAT_NAMES: ReadonlyMap<string, string> = new Map(
  ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'].map((name) => [
    name.slice(0, 3),
    name,
  ]),
);
