/** The coins and items that an entry moves, and that an entry which takes others back returns. */
import { worded } from '../../rules/core/phrase.ts';
import { voidScene } from '../../rules/core/undo.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { reverse, transfer, transfersOfEntries } from '../people/ledger.ts';
import type { Work } from '../work.ts';
import type { Decided } from './performed.ts';

/** It gives no amounts, since a GM may undo and may not read purses. */
const SPENT = refuse('changed-since', 'Someone no longer has what that move gave them. Staff can correct it by hand.');

function giveBack(work: Work, { order, before, played }: Decided): Refusal | undefined {
  const cause = { reason: order.command.label, scene: before.row.id, seq: before.row.seq + 1 };
  for (const made of transfersOfEntries(work.sim, cause.scene, played.undoes ?? [])) {
    const reversed = reverse(work, made, cause);
    if (!isRefusal(reversed)) continue;
    if (order.command.id !== voidScene.id) return SPENT;
    work.outgoing.tellStaff([`Void could not reverse transfer ${made}. ${reversed.message}`]);
  }
  return undefined;
}

/** All of them, or none and a refusal of the whole command. Void is never refused: what it cannot return stays. */
export function enterTransfers(work: Work, decided: Decided): Refusal | undefined {
  const { before, played } = decided;
  const asked = played.events.filter((event) => event.type === 'transfer');
  if (asked.length === 0 && !played.undoes) return undefined;
  return work.attempt(() => {
    for (const { legs, reason } of asked) {
      const made = transfer(work, legs, { reason: worded(reason), scene: before.row.id, seq: before.row.seq + 1 });
      if (isRefusal(made)) return made;
    }
    return giveBack(work, decided);
  });
}
