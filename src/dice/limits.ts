/** What keeps every formula small. `docs/limits.md` states these. */
export const LIMITS = {
  /** Characters. */
  formula: 300,
  typed: 120,
  /** Stored dice with no names in them. */
  notation: 60,
  /** Few enough that every die of a roll fits one line of chat. */
  dice: 50,
  sides: 1000,
  /** Rerolls and explosions stop once a roll has made this many throws beyond its own dice. */
  extraThrows: 50,
  /** The greatest number that may be written, and that a typed roll may come to. */
  number: 1_000_000,
  /** No step of a formula comes to more than this, either side of 0. */
  value: 1_000_000_000,
  /** How many times one formula may call on others by name, counting those that they call on. */
  lookUps: 100,
  /** How often a check's tie is rolled again. */
  ties: 20,
  /** A check's outcomes, and its naturals. */
  outcomes: 10,
  naturalFaces: 20,
} as const;
