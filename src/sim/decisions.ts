/**
 * Owns `decisions`: when staff last decided each thing that an earlier backup must not undo, such as a revocation. A
 * restore makes again those that are later than its file. Bans are not here, since a person's remarks date them.
 */
import { query, select } from '../store/query.ts';
import { ownTable } from '../store/table.ts';
import type { Row } from '../store/tables.ts';
import type { Sim } from './sim.ts';

export type Decision = Row<'decisions'>;

const decisions = ownTable('decisions');
const everyDecision = query((db) => db.selectFrom('decisions').selectAll());

export const allDecisions = (sim: Sim): Decision[] => everyDecision.all(sim.sql, {});

export const decisionsOf = (sim: Sim, kind: string): Decision[] => select(sim.sql, 'decisions', { kind });

const deciding = new WeakSet<Sim>();

/** It takes the place of the last one of that kind about that subject. */
export function keepDecision(sim: Sim, decision: Decision): void {
  decisions.replace(sim.sql, decision);
  deciding.add(sim);
}

/** Since this was last asked. A giver and a HUD revoke keys too, with no request from staff. */
export const hasDecided = (sim: Sim): boolean => deciding.delete(sim);

export const noteDecision = (sim: Sim, kind: string, subject: string, detail = ''): void =>
  keepDecision(sim, { kind, subject, detail, at: Math.floor(sim.host.now()) });
