/** Gear that came from a pack follows its item, and its player is told. */
import { sheetChanges } from '../../rules/core/commands.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import type { SheetRules } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { updateCharacter } from '../../store/characters.ts';
import { storedBalance } from '../../store/ledger.ts';
import { tellPlayer } from '../listeners.ts';
import type { Work } from '../work.ts';

type Change = (rules: SheetRules, sheet: BaseSheet) => BaseSheet | undefined;

function changeGear(work: Work, id: CharacterId, change: Change): void {
  const { sim } = work;
  const character = work.character(id);
  if (!character) return;
  const [game, before] = [work.gameOf(character), work.sheet(character)];
  const after = change(game.sheet, before) ?? before;
  if (after === before) return;
  updateCharacter(sim.sql, id, { sheet: sim.documents.textOf(id, after) });
  const changes = sheetChanges(game, work.world, before, after);
  if (changes.length > 0) tellPlayer(work, id, [`${who(id)}'s gear changes with their pack: ${changes.join('; ')}.`]);
}

/** Takes off the sheet whatever gear the character no longer owns, however it left them. */
export const dropLostGear = (work: Work, id: CharacterId): void =>
  changeGear(work, id, (rules, sheet) =>
    rules.withoutLostGear?.(sheet, (item) => storedBalance(work.sim.sql, id, `item:${item}`) > 0),
  );

export const replaceGear = (work: Work, id: CharacterId, from: string, to: string): void =>
  changeGear(work, id, (rules, sheet) => rules.withItemReplaced?.(work.world, sheet, from, to));
