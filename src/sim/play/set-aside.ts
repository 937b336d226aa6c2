/** Ending or voiding a scene that cannot be read. Its members are known from their index, and its sheets' changes from its journal. */
import type { Actor } from '../../rules/core/play.ts';
import { closeUnreadable } from '../../rules/core/unreadable.ts';
import { engagedMembers } from '../../store/members.ts';
import { rulesetOf } from '../games.ts';
import type { Work } from '../work.ts';
import type { Order, StoredScene } from './performed.ts';

export function closingOrder(work: Work, { row }: StoredScene, actor: Actor, voided: boolean): Order {
  const args = { members: engagedMembers(work.sim.sql, row.n), voided };
  return { ruleset: rulesetOf(row), command: closeUnreadable, args, actor, scene: row.id };
}
