/** What checking a record found, and the words for it that the command line and the proof page share. */

export interface Verdict {
  holds: boolean;
  /** Why it does not hold. */
  problem?: string;
  /** It has only the dice and what was said aloud, so only the dice were checked. */
  excerpt: boolean;
  /** The name of the sim's own game, where it was replayed by the rules that it carries. */
  ownGame?: string;
  entries: number;
  /** How many were played again. The rest are from another version of the rules. */
  replayed: number;
  /** How many have a part that only staff may read, of which this copy has just the hash. */
  withheld: number;
  dice: number;
  loadedDice: number;
  /** The hash of each seed that dice came from. Its start was said in chat before the first of them. */
  seals: string[];
}

/** It claims no more than was checked. */
export function headline({ holds, excerpt, entries, replayed }: Verdict): string {
  if (!holds) return 'The record does not hold';
  if (excerpt) return 'The dice hold, and nothing else can be checked from this copy';
  if (replayed === entries) return 'The record holds';
  return `The record holds as far as it can be checked: ${replayed} of ${entries} entries were replayed`;
}

function rulesFinding({ entries, replayed }: Verdict): string {
  if (replayed === entries) return 'Rules: every entry was played again, with the same result.';
  const others = `${entries - replayed} are from another version of the rules, and were not: their hashes, dice and changes fit, but nothing shows that the rules were followed.`;
  return `Rules: ${replayed} played again${replayed > 0 ? ' with the same result' : ''}; ${others}`;
}

/** What was checked in a record that holds. */
export function findings(verdict: Verdict): string[] {
  const { excerpt, entries, withheld, dice, loadedDice, ownGame } = verdict;
  const ofEntries = excerpt
    ? [
        `Entries: ${entries}, none replayed. The fight began under the first release, whose records hold private things, so this copy has only its dice and what was said aloud. Staff have the whole record.`,
      ]
    : [`Entries: ${entries}, each following from the one before.`, rulesFinding(verdict)];
  return [
    ...ofEntries,
    ...(ownGame ? [`Game: ${ownGame}, the sim's own. It was replayed by the rules that the record carries.`] : []),
    ...(withheld
      ? [`Private: what only staff may read is left out of ${withheld} of them, and a hash stands for it.`]
      : []),
    `Dice: ${dice - loadedDice} came from the sealed seed.`,
    ...(loadedDice ? [`Loaded dice: ${loadedDice} were set by staff, as only a practice sim allows.`] : []),
  ];
}
