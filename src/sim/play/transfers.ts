/** The coins and items that an entry moves, and that an entry which takes others back returns. */

import type { Args } from '../../rules/core/form.ts';
import { worded } from '../../rules/core/phrase.ts';
import { refusalOf } from '../../rules/core/referee.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import type { Stage } from '../../rules/core/stage.ts';
import { entriesToUndo, undo, voidScene } from '../../rules/core/undo.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { canReverse, dropLostGear, reverse, transfer, transfersOfEntries } from '../people/ledger.ts';
import type { Decided } from '../performed.ts';
import type { Work } from '../work.ts';
import { unreturnedIn } from './unreturned.ts';

/** It gives no amounts, since a GM may undo and may not read purses. */
const SPENT = refuse('changed-since', 'Someone no longer has what that move gave them. Staff can correct it by hand.');

/** For what is offered: as `refusalOf`, and Undo needs the coins and items of its move to be there still. */
export function whyNotOffered(work: Work, view: Stage, command: Command, args: Args): Refusal | undefined {
  const refusal = refusalOf(view, command, args);
  if (refusal || command.id !== undo.id) return refusal;
  return canReverse(work, transfersOfEntries(work.sim, view.scene.id, entriesToUndo(view))) ? undefined : SPENT;
}

function giveBack(work: Work, { order, before, played }: Decided): Refusal | undefined {
  const cause = { reason: order.command.label, scene: before.row.id, seq: before.row.seq + 1 };
  let kept = false;
  for (const made of transfersOfEntries(work.sim, cause.scene, played.undoes ?? [])) {
    const reversed = reverse(work, made, cause);
    if (!isRefusal(reversed)) continue;
    if (order.command.id !== voidScene.id) return SPENT;
    kept = true;
  }
  if (kept) work.outgoing.tellStaff(unreturnedIn(work, cause.scene).map(({ text }) => `Void: ${text}`));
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

/** The entry's sheets were read before its transfers and stored after them, so they may show gear that has gone. */
export function dropGearLostIn(work: Work, { played }: Decided): void {
  if (!played.undoes && !played.events.some(({ type }) => type === 'transfer')) return;
  for (const key of Object.keys(played.changed))
    if (key.startsWith('sheet:')) dropLostGear(work, key.slice('sheet:'.length));
}
