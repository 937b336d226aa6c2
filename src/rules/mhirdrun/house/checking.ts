/** What makes a house move unplayable, beyond its shape. Each refusal names the part at fault. */
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { showOdds } from '../../core/move-roll.ts';
import type { CatalogKind } from '../../core/ruleset.ts';
import { itemOf } from '../character/catalog.ts';
import type { Sheet } from '../character/sheet.ts';
import { statName } from '../character/stats.ts';
import { SAVE_THRESHOLDS } from '../moves/saving-throw.ts';
import { type Effect, harmsTarget } from '../resolving/effects.ts';
import { BASIC_INTERRUPTS, BASIC_STANDARD, effectsOf, type HouseMove, hasMove, houseMove } from './catalog.ts';
import { EXAMPLES } from './examples.ts';

/** The path of the first effect that matches. */
function pathOf(move: HouseMove, matches: (one: Effect) => boolean): string | undefined {
  for (const tier of ['hit', 'partial', 'miss'] as const) {
    const { effects = [], options = [] } = move[tier] ?? {};
    const lists = [effects, ...options.map((option) => option.effects)];
    const list = lists.findIndex((some) => some.some(matches));
    if (list >= 0) return `${tier}${list > 0 ? `.options.${list - 1}` : ''}.effects.${lists[list]?.findIndex(matches)}`;
  }
  return undefined;
}

function checkAnswers(move: HouseMove, others: Record<string, HouseMove>): Refusal | undefined {
  if (move.kind !== 'interrupt') {
    if (move.answers.length > 0) return invalid('answers', 'only an Interrupt answers other moves');
    if (move.interruptsInterrupts) return invalid('interruptsInterrupts', 'only an Interrupt can');
    const cancel = pathOf(move, ({ type }) => type === 'cancel');
    return cancel ? invalid(cancel, 'only an Interrupt has a move to cancel') : undefined;
  }
  if (move.answers.length === 0) return invalid('answers', 'an Interrupt must name what it answers');
  for (const name of move.answers.filter((one) => !BASIC_STANDARD.includes(one))) {
    const kind = BASIC_INTERRUPTS.includes(name) ? 'interrupt' : itemOf(others, name)?.kind;
    if (!kind) return invalid('answers', `there is no move "${name}"`);
    if (kind === 'free' || kind === 'ritual') return invalid('answers', `"${name}" cannot be interrupted`);
    if (kind === 'interrupt' && !move.interruptsInterrupts) {
      return invalid('answers', `"${name}" is an Interrupt, so interruptsInterrupts must be set`);
    }
  }
  return undefined;
}

function check(move: HouseMove, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  if (move.stat === null && (move.partial || move.miss)) {
    return invalid(move.partial ? 'partial' : 'miss', 'a move with no roll has only a hit; give it a stat');
  }
  const selfish = move.target === 'self' || move.kind === 'ritual';
  if (move.save && (selfish || !effectsOf(move).some(harmsTarget))) {
    return invalid('save', 'the move does nobody else any harm to save against');
  }
  const hold = pathOf(move, (one) => one.type === 'lasting' && one.holds && (selfish || one.to === 'self'));
  if (hold) return invalid(hold, 'a caster cannot hold themselves');
  return checkAnswers(move, catalog('house-moves') as Record<string, HouseMove>);
}

function odds({ stat, save }: HouseMove): string[] {
  const at = (name: string, values: number[], thresholds = { hit: 10, partial: 7 }): string[] =>
    values.map((value) => showOdds({ modifiers: [{ name, value }], thresholds }));
  const rolls = stat && stat !== 'none' ? at(statName(stat), [-1, 0, 1, 2, 3]) : [showOdds({ modifiers: [] })];
  const saves = save ? at(statName(save.stat), [0, 1, 2, 3], SAVE_THRESHOLDS) : [];
  return [...(stat ? rolls : ['No roll: it always works.']), ...saves.map((line) => `Saving Throw, ${line}`)];
}

export const houseMoves: CatalogKind<HouseMove> = {
  label: 'House moves',
  schema: houseMove,
  examples: Object.fromEntries(Object.entries(EXAMPLES).map(([key, move]) => [key, houseMove.parse(move)])),
  check,
  heldAs: (key, move, sheet) => (hasMove(sheet as Sheet, key, move) ? move.kind : undefined),
  odds,
};
