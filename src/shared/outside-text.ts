/**
 * Our lines mark mentions and staff's links with ⟦ and ⟧. Every text that a request brings loses those brackets as it is
 * read, so a refusal may quote it, and it still cannot become either.
 */

export type OutsideText = string & { readonly from: 'outside' };

export const outsideText = (text: string): OutsideText => text.replaceAll('⟦', '[').replaceAll('⟧', ']') as OutsideText;

/** An escaped backslash is matched too, so that the letters after it are not taken for an escape. */
const ESCAPED_BRACKET = /\\\\|\\u27e([67])/gi;

/** As `JSON.parse`, with every string and key as outside text. */
export const outsideJson = (json: string): unknown =>
  JSON.parse(
    outsideText(json).replace(ESCAPED_BRACKET, (found, digit) => (digit ? (digit === '6' ? '[' : ']') : found)),
  );

/** For the parameters of a route's path. */
export const outsideFields = (fields: Record<string, string>): Record<string, OutsideText> =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, outsideText(value)]));

export const outsideQuery = (url: string): Record<string, OutsideText> =>
  outsideFields(Object.fromEntries(new URL(url).searchParams));
