/** Whoever is drawn into a fight stands up from the table at which they sit as another character. */
import { findCommand } from '../../rules/core/referee.ts';
import { placeholdersOf } from '../../store/characters.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import type { Performed } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';
import { perform } from './perform.ts';

export function standUpFighters(work: Work, { ruleset, before, after }: Performed): void {
  if (after.row.kind !== 'fight') return;
  const { sql } = work.sim;
  const [was, is] = [membersOf(ruleset, before.scene), membersOf(ruleset, after.scene)];
  for (const fighter of Object.keys(is).filter((id) => is[id] && !was[id])) {
    const avatar = work.character(fighter)?.avatar;
    for (const { id } of avatar ? [...work.charactersOf(avatar), ...placeholdersOf(sql, avatar)] : []) {
      const table = sceneOfCharacter(sql, id);
      const command = table && findCommand(work.gameOf(table), 'leave-table');
      const actor = { kind: 'clock' as const, character: id };
      if (command) perform(work, { ruleset: work.gameOf(table), command, args: {}, actor, scene: table.id });
    }
  }
}
