/** A player spends the points that a change to the game gave back. */
import { costOf } from '../../rules/combat/sheets/changing.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { type Carried, type Sheet, statOf } from '../../rules/combat/state/sheet.ts';
import { counted } from '../../rules/core/text.ts';
import { id } from '../../shared/input.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { sheetLines } from '../../sim/commands/characters.ts';
import type { SimEvent } from '../../sim/feature.ts';
import { checkFree } from '../../sim/people/characters.ts';
import { saveSheet } from '../../sim/people/ledger.ts';
import { ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';
import type { Character, Work } from '../../sim/work.ts';
import { pointsOf } from './sheets.ts';

/** Undefined for a character with no points to spend. */
function refundOf(work: Work, character: Character | undefined) {
  const sheet = character && (work.sheet(character) as Sheet);
  if (!character || !sheet?.carried || pointsOf(sheet) === 0) return undefined;
  const ruleset = work.gameOf(character) as CombatRuleset;
  return { character, sheet, carried: sheet.carried, ruleset, definition: ruleset.game.definition };
}

function statsWithRoom({ work, character }: Requester) {
  const refund = refundOf(work, character);
  return Object.entries(refund?.definition.stats ?? {}).flatMap(([stat, { name, most }]) => {
    const value = refund ? statOf(refund.sheet, stat) : most;
    return value < most ? { value: stat, label: name, note: `${value} to ${value + 1}` } : [];
  });
}

const NO_POINTS = refuse('not-enough', 'You have no points to spend.');

export const spendPoint = ownCommand({
  id: 'spend-point',
  label: 'Spend a point',
  help: 'Raises a stat with a point that you were given back when the rules changed.',
  menu: 'Cog/Characters',
  fields: {
    stat: {
      schema: id,
      ask: ({ work, character }) =>
        `You have ${counted(refundOf(work, character)?.carried.points ?? 0, 'point')}. Raise which stat?`,
      choices: statsWithRoom,
    },
  },
  check(requester, { stat }) {
    if (!refundOf(requester.work, requester.character)) return NO_POINTS;
    if (stat !== undefined && !statsWithRoom(requester).some(({ value }) => value === stat))
      return invalid('stat', 'must be one of your stats that is not at its most');
    return checkFree(requester.work, requester.character);
  },
  run(requester, { stat }) {
    const { work } = requester;
    const refund = refundOf(work, requester.character);
    if (!refund) return NO_POINTS;
    const { character, sheet, carried, ruleset } = refund;
    const raised = ruleset.sheet.edit(work.world, sheet, { stats: { [stat]: statOf(sheet, stat) + 1 } });
    if (isRefusal(raised)) return raised;
    const spent: Carried = { ...carried, points: carried.points - 1, spentOn: [...carried.spentOn, stat] };
    saveSheet(work.sim, character.id, sheet, { ...raised, carried: spent } as Sheet, { reason: 'Spend a point' });
    return tellCaller(requester, sheetLines(work, work.character(character.id) ?? character));
  },
});

/** Redo stats shares out all of the game's points anew, the refunded ones among them. */
export function afterRedoing(work: Work, event: SimEvent): void {
  if (event.type !== 'character-made') return;
  const refund = refundOf(work, work.character(event.character));
  if (!refund || refund.character.rolled) return;
  const { character, sheet, carried, definition } = refund;
  const points = Math.max(0, Math.min(carried.points, definition.points - costOf(definition, sheet.stats)));
  saveSheet(work.sim, character.id, sheet, { ...sheet, carried: { ...carried, points } } as Sheet, {
    reason: 'Redo stats',
  });
}
