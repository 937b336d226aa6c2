/** Ending or voiding a scene that cannot be read. Its members are known from their index, and its sheets' changes from its journal. */
import type { Actor } from '../../rules/core/play.ts';
import { refusalOf } from '../../rules/core/referee.ts';
import { closeUnreadable, SET_ASIDE } from '../../rules/core/unreadable.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusal.ts';
import { engagedMembers } from '../../store/members.ts';
import type { Order, StoredScene } from '../performed.ts';
import type { Work } from '../work.ts';

export function closingOrder(work: Work, { row }: StoredScene, actor: Actor, voided: boolean): Order {
  const args = { members: engagedMembers(work.sim.sql, row.n), voided };
  return { ruleset: work.gameOf(row), command: closeUnreadable, args, actor, scene: row.id };
}

/** What staff may send to it, under the names that they would use for any scene. */
export const CLOSINGS = [
  { command: 'end', label: 'End', effect: 'Frees everyone in it. What has happened so far stands.', voided: false },
  {
    command: 'void',
    label: 'Void',
    effect: 'Frees everyone in it, and puts every sheet back as it was before.',
    voided: true,
  },
];

/** The order that a command from staff comes to. */
export function closingBy(work: Work, stored: StoredScene, command: string): Order | Refusal {
  const closing = CLOSINGS.find((one) => one.command === command);
  if (!closing) return SET_ASIDE;
  if (stored.row.over && !closing.voided) return refuse('no-scene', 'It has already ended.');
  const order = closingOrder(work, stored, { kind: 'staff' }, closing.voided);
  return refusalOf(work.view(order.ruleset, stored, order.actor), order.command, order.args) ?? order;
}
