import { correct } from '../rules/core/commands.ts';
import type { Args } from '../rules/core/form.ts';
import { isRefusal, type Refusal } from '../rules/core/refusal.ts';
import { sheetFields } from './characters.ts';
import { rulesetOf } from './games.ts';
import { saveSheet } from './ledger.ts';
import type { News } from './news.ts';
import { perform } from './perform.ts';
import type { Character, Reading } from './reading.ts';

/** Staff change a sheet. During a fight or at a table that is a command like any other, which the record shows. */
export function correctSheet(
  reading: Reading,
  news: News,
  character: Character,
  input: Args,
  reason?: string,
): Refusal | undefined {
  const ruleset = rulesetOf(character);
  const fields = sheetFields(ruleset, input);
  if (isRefusal(fields)) return fields;
  if (Object.keys(fields).length === 0) return undefined;
  const scene = reading.outside.sceneOf(character.id);
  if (scene?.ruleset === ruleset.id) {
    const order = {
      ruleset,
      command: correct,
      args: { target: character.id, fields },
      actor: { kind: 'staff' as const },
      scene: scene.id,
      reason,
    };
    const played = perform(reading, order, news);
    return isRefusal(played) ? played : undefined;
  }
  const sheet = ruleset.sheet.edit(reading.lore, reading.sheet(character), fields);
  if (isRefusal(sheet)) return sheet;
  saveSheet(reading.sim, character.id, reading.sheet(character), sheet, {
    reason: reason ? `Correction: ${reason}` : 'Correction',
  });
  return undefined;
}
