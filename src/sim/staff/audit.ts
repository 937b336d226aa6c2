/** The log of what staff have done. */

import { ownTable } from '../../store/table.ts';
import type { Role } from '../../store/tables.ts';
import { rulesetOf } from '../games.ts';
import { membersOf } from '../play/journal.ts';
import type { Work } from '../work.ts';

const auditLog = ownTable('audit');

export interface Staffer {
  /** Null for the owner of the server, who is on no sim's list. */
  id: string | null;
  name: string;
  role: Role;
  avatar: string | null;
}

/** Whether any character of theirs, or of a linked alt, is in the scene that was acted on. */
function hasStake(work: Work, { avatar }: Staffer, target: string): boolean {
  const person = avatar && work.person(avatar)?.person;
  if (!person) return false;
  const stored = work.scene(target) ?? work.scene(work.facts.sceneOf(target)?.id ?? '');
  const characters = stored ? Object.keys(membersOf(rulesetOf(stored.row), stored.scene)) : [target];
  return [...characters, stored?.row.opener ?? target].some((id) => work.facts.person(id) === person);
}

/** `target` is the id of what was acted on. */
export function audit(work: Work, staff: Staffer, action: string, target: string, detail = ''): void {
  const flagged = hasStake(work, staff, target) ? 1 : 0;
  auditLog.insert(work.sim.sql, {
    at: work.now,
    staff: staff.id,
    name: staff.name,
    action,
    target,
    detail: detail.slice(0, 1000),
    flagged,
  });
}
