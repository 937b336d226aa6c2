import { correct, sheetChanges } from '../../rules/core/commands.ts';
import type { Args } from '../../rules/core/form.ts';
import { same } from '../../rules/core/patch.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { tellPlayer } from '../listeners.ts';
import { sheetFields } from '../people/characters.ts';
import { saveSheet } from '../people/ledger.ts';
import { correctPurse, withoutPurse } from '../people/purses.ts';
import type { Character, Work } from '../work.ts';
import { checkCaptor, freeCaptivesOf } from './captives.ts';
import { keepUp } from './deadlines.ts';
import { perform } from './perform.ts';

/** During a fight or at a table this is a command like any other, which the record shows. */
function correctFields(
  work: Work,

  character: Character,
  input: Args,
  reason?: string,
): Refusal | undefined {
  const ruleset = work.gameOf(character);
  const fields = sheetFields(work, ruleset, input, character);
  if (isRefusal(fields)) return fields;
  const sheet = ruleset.sheet.edit(work.world, work.sheet(character), fields);
  if (same(sheet, work.sheet(character))) return undefined;
  const captor = isRefusal(sheet) ? undefined : ruleset.captivity?.captorOf(work.world, sheet);
  const badCaptor = captor && fields.boundBy ? checkCaptor(work, character, captor) : undefined;
  if (badCaptor) return badCaptor;
  const scene = work.facts.sceneOf(character.id);
  if (scene?.ruleset === ruleset.id) {
    const order = {
      ruleset,
      command: correct,
      args: { target: character.id, fields },
      actor: { kind: 'staff' as const },
      scene: scene.id,
      reason,
    };
    const played = perform(work, order);
    return isRefusal(played) ? played : undefined;
  }
  if (isRefusal(sheet)) return sheet;
  saveSheet(work.sim, character.id, work.sheet(character), sheet, {
    reason: reason ? `Correction: ${reason}` : 'Correction',
  });
  const changes = sheetChanges(ruleset, work.world, work.sheet(character), sheet);
  if (changes.length > 0)
    tellPlayer(work, character.id, [
      `Staff change ${who(character.id)}'s ${changes.join('; ')}.`,
      ...(reason ? [`Their reason: ${withLinks(reason)}`] : []),
    ]);
  keepUp(work, character.id);
  freeCaptivesOf(work, character.id);
  return undefined;
}

/** Staff change a sheet, and its coins and items. Those go to the ledger alone, so that no record shows a purse. */
export function correctSheet(work: Work, character: Character, input: Args, reason?: string): Refusal | undefined {
  return work.attempt(
    () =>
      correctFields(work, character, withoutPurse(input), reason) ??
      correctPurse(work, character.id, input, reason ? `Correction: ${reason}` : 'Correction'),
  );
}
