/**
 * Names that the rules use in place of people whom they may not know. The server resolves each when it delivers a line
 * or stores a document, so the journal holds only the stand-in.
 */

/** Whoever holds the place, as the addressee of a `tell`. */
export const holdersOf = (place: string): string => `holders:${place}`;

/** The place of a `holdersOf` addressee. */
export const placeHeldBy = (addressee: string): string | undefined => /^holders:(.+)$/.exec(addressee)?.[1];

/** A key for `shared` state that belongs to the character's player: all their characters and linked alts share it. */
export const personalKey = (character: string, key: string): string => `of:${character}:${key}`;

/** A document's key as it is stored, where a personal one names the person and not the character. */
export const storedKey = (key: string, personOf: (character: string) => string): string =>
  key.replace(/^shared:of:([^:]+)/, (_, character: string) => `shared:of:${personOf(character)}`);
