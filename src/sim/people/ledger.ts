/** Every sheet is written here, so no change of XP can miss the ledger. */
import type { BaseSheet } from '../../rules/core/play.ts';
import { updateCharacter } from '../../store/characters.ts';
import { ownTable } from '../../store/table.ts';
import type { Sim } from '../sim.ts';

const ledger = ownTable('ledger');

export interface XpChange {
  amount: number;
  reason: string;
}

export interface Cause {
  /** For whatever part of the change `marks` do not explain. */
  reason: string;
  marks?: XpChange[];
  scene?: string;
}

export function enterXp(sim: Sim, character: string, change: number, { reason, marks = [], scene }: Cause): void {
  const rest = { amount: marks.reduce((left, mark) => left - mark.amount, change), reason };
  for (const { amount, reason } of [...marks, rest]) {
    if (amount !== 0) ledger.insert(sim.sql, { character, amount, reason, scene: scene ?? null, at: sim.now() });
  }
}

export function saveSheet(sim: Sim, id: string, before: BaseSheet, after: BaseSheet, cause: Cause): void {
  updateCharacter(sim.sql, id, { sheet: sim.documents.textOf(id, after) });
  enterXp(sim, id, after.xp - before.xp, cause);
}
