import unhomoglyph from 'unhomoglyph';

/** Spaces, punctuation, accents, and whatever a viewer does not draw. */
const UNSEEN = /[^\p{L}\p{M}\p{N}]|[\p{Default_Ignorable_Code_Point}\p{Script=Inherited}]/gu;

/**
 * The same for any two names that a reader could take for each other, by Unicode's table of confusable characters.
 * It is stored with each character, so a change here, or another version of `unhomoglyph`, needs a migration.
 */
export function likenessOf(name: string): string {
  // Capitals and small letters have different look-alikes. The table makes "I" an "l", so "i" must become one too.
  return unhomoglyph(unhomoglyph(name.normalize('NFKD')).toLowerCase())
    .toLowerCase()
    .replace(UNSEEN, '')
    .replaceAll('i', 'l');
}
