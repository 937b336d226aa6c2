/** Taking back all that a character has bought, for the XP that they paid. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { copy } from '../../core/patch.ts';
import type { Definition } from '../definition/definition.ts';
import { entryAt } from '../sheets/changing.ts';
import { withFigures } from '../sheets/editing.ts';
import { definitionOf, type World } from '../state/game.ts';
import { type Purchase, type Sheet, statOf } from '../state/sheet.ts';

/** A stat or an entry that the game has lost was made up for in points at the time. */
function isInGame(definition: Definition, { kind, of = '' }: Purchase): boolean {
  if (kind === 'step') return of in definition.stats;
  return kind !== 'pick' || entryAt(definition, of) !== undefined;
}

function takeOff({ stats }: Definition, sheet: Sheet, { kind, of = '', move, namedMove, mana = 0 }: Purchase): void {
  const [list = '', entry] = of.split('.');
  if (kind === 'step') sheet.stats[of] = Math.max(stats[of]?.least ?? 0, statOf(sheet, of) - 1);
  if (kind === 'pick') sheet.picks[list] = sheet.picks[list]?.filter((one) => one !== entry) ?? [];
  if (kind !== 'level') return;
  sheet.level = Math.max(1, sheet.level - 1);
  sheet.maxMana = Math.max(0, sheet.maxMana - mana);
  sheet.mana = Math.min(sheet.mana, sheet.maxMana);
  sheet.moves = sheet.moves.filter((one) => one !== move);
  sheet.namedMoves = sheet.namedMoves.filter((one) => one !== namedMove);
}

export function refunded(world: World, before: Sheet): Sheet | Refusal {
  const [definition, sheet] = [definitionOf(world), copy(before)];
  const returned = sheet.bought?.filter((one) => isInGame(definition, one)) ?? [];
  if (returned.length === 0) return refuse('no-change', 'That character has bought nothing with XP.');
  for (const one of returned) {
    takeOff(definition, sheet, one);
    sheet.xp += one.xp;
  }
  return withFigures(world, { ...sheet, bought: sheet.bought?.filter((one) => !returned.includes(one)) });
}
