/** A command's fields are read in order, but people also type "5 crowns to bren", "2 ropes" and "a flask on bo". */

const NUMBER = /^[-−+]?\d[\d,.]*$/;

export const isNumber = (word: string | undefined): boolean => NUMBER.test(word ?? '');

/** Whom it is for comes first, articles go, and "x2" is 2. */
function tidied(words: string[]): string[] {
  const to = words.findIndex((word) => /^to$/i.test(word));
  return [...words.slice(to + 1), ...words.slice(0, Math.max(0, to))]
    .filter((word) => !/^(a|an|the|my|on|at)$/i.test(word))
    .map((word) => word.replace(/^[x×](?=\d+$)|(?<=^\d+)[x×]$/i, ''));
}

/** "2 ropes" is "rop 2": the start of a name will do, so a plural can lose too much. */
function countLast(words: string[]): string[] {
  const at = words.findLastIndex((word, index) => isNumber(word) && index < words.length - 1);
  if (at < 0) return words;
  const thing = words.slice(at + 1).map((word, index, all) => (index === all.length - 1 ? singular(word) : word));
  return [...words.slice(0, at), ...thing, ...words.slice(at, at + 1)];
}

const singular = (word: string): string => word.replace(/(?<=.{3})(ie|e)?s$/i, '');

/** The words as they were typed, and then each other way of reading them. */
export function wordings(words: string[]): string[][] {
  const all = [words, tidied(words), countLast(tidied(words))].filter((one) => one === words || one.length > 0);
  return [...new Map(all.map((one) => [one.join(' '), one])).values()];
}
