/** Characters of one build give one answer, so only the first of each has its sheet read. */
import type { Alike } from '../../store/lists.ts';
import type { Character, Work } from '../work.ts';

/** As it is now: an earlier change may have rewritten its sheet. */
export const rowOf = (work: Work, { id }: { id: string }): Character => work.character(id) as Character;

export function onceForEachBuild<Answer>(work: Work, ask: (first: Character) => Answer): (one: Alike) => Answer {
  const answers = new Map<string, Answer>();
  return (one) => {
    if (!answers.has(one.build)) answers.set(one.build, ask(rowOf(work, one)));
    return answers.get(one.build) as Answer;
  };
}
