/** The command that a mistyped word was most likely meant to be. */
import { distance } from 'fastest-levenshtein';
import { type Action, namesOf, viable } from './action.ts';
import { plain } from './matching.ts';

const MOST_WORDS = 3;

/** Two letters swapped count as one slip. */
function slips(typed: string, name: string): number {
  const sorted = (text: string): string => [...text].sort().join('');
  const edits = distance(typed, name);
  return edits === 2 && sorted(typed) === sorted(name) ? 1 : edits;
}

/** Between two that are as near, the one that can be done now. */
export function nearestAction(words: string[], actions: Action[]): Action | undefined {
  const starts = words.slice(0, MOST_WORDS).map((_, at) => plain(words.slice(0, at + 1).join(' ')));
  const near = actions.flatMap((action) => {
    const counts = namesOf(action).flatMap((name) =>
      starts.map((typed) => slips(typed, plain(name))).filter((count) => count <= plain(name).length / 3),
    );
    return counts.length > 0 ? { action, rank: Math.min(...counts) * 2 + Number(!viable(action, {})) } : [];
  });
  return near.sort((a, b) => a.rank - b.rank)[0]?.action;
}
