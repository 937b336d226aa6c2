/** Owns `standingAnswers`: what a player usually does with each of a character's moves. */

import type { Renames } from '../../rules/combat/definition/renames.ts';
import type { StandingAnswer, When } from '../../rules/core/facts.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Sim } from '../../sim/sim.ts';
import { find, select } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    standingAnswers: {
      character: CharacterId;
      move: string;
      /** Option ids, best first, with spaces between. */
      picks: string;
      /** A `When`; empty for the move's usual one. */
      asked: string;
      /** The scene in which it is not to be offered, and until when. */
      notIn: SceneId | null;
      notUntil: number;
    };
  }
}

const answers = ownTable('standingAnswers');

const UNSAID = { picks: '', asked: '', notIn: null, notUntil: 0 };

export function changeAnswer(
  { sql }: Sim,
  character: CharacterId,
  move: string,
  changes: Partial<Row<'standingAnswers'>>,
): void {
  answers.replace(sql, {
    character,
    move,
    ...UNSAID,
    ...find(sql, 'standingAnswers', { character, move }),
    ...changes,
  });
}

export function answerOf(sim: Sim, character: CharacterId, move: string, scene?: SceneId): StandingAnswer {
  const { picks, asked, notIn, notUntil } = find(sim.sql, 'standingAnswers', { character, move }) ?? UNSAID;
  const when = notIn === scene && sim.now() < notUntil ? 'never' : ((Number(asked) || asked || undefined) as When);
  return { picks: picks ? picks.split(' ') : [], when };
}

/** A pick that is a status is its id, after its tag and a colon. */
export function followRenames({ sql }: Sim, characters: CharacterId[], { moves = {}, statuses = {} }: Renames): void {
  if (Object.keys({ ...moves, ...statuses }).length === 0) return;
  const renamed = (pick: string): string => pick.replace(/(?<=:).+$/, (id) => statuses[id] ?? id);
  for (const character of characters) {
    const rows = select(sql, 'standingAnswers', { character });
    answers.remove(sql, { character });
    for (const { move, picks, ...row } of rows)
      answers.replace(sql, { ...row, move: moves[move] ?? move, picks: picks.split(' ').map(renamed).join(' ') });
  }
}

personalData({
  forget({ sim }, { characters }) {
    for (const character of characters) answers.remove(sim.sql, { character });
  },
});
