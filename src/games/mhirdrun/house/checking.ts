/** What makes a house move unplayable, beyond its shape. Each refusal names the part at fault. */

import { showOdds } from '../../../rules/core/move-roll.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { itemOf } from '../character/catalog.ts';
import type { Sheet } from '../character/sheet.ts';
import { statName } from '../character/stats.ts';
import { harmsOthers, isOnTarget } from '../language/harm.ts';
import { SAVE_THRESHOLDS } from '../moves/saving-throw.ts';
import { STARTER_MOVES } from '../starter/moves.ts';
import {
  BASIC_INTERRUPTS,
  BASIC_STANDARD,
  buildOf,
  builtOn,
  effectsIn,
  effectsOf,
  type HouseMove,
  headingOf,
  houseMove,
  LONGEST_CHAIN,
} from './catalog.ts';
import { EXAMPLES } from './examples.ts';
import { checkParts } from './parts.ts';
import { readingOf } from './reading.ts';

function checkAnswers(move: HouseMove, others: Record<string, HouseMove>): Refusal | undefined {
  if (move.kind !== 'interrupt') {
    if (move.answers.length > 0) return invalid('answers', 'only an Interrupt answers other moves');
    if (move.interruptsInterrupts) return invalid('interruptsInterrupts', 'only an Interrupt can');
    return undefined;
  }
  if (move.answers.length === 0) return invalid('answers', 'an Interrupt must name what it answers');
  for (const name of move.answers.filter((one) => !BASIC_STANDARD.includes(one))) {
    const kind = BASIC_INTERRUPTS.includes(name) ? 'interrupt' : itemOf(others, name)?.kind;
    if (!kind) return invalid('answers', `there is no move "${name}"`);
    if (kind !== 'standard' && kind !== 'interrupt') return invalid('answers', `"${name}" cannot be interrupted`);
    if (kind === 'interrupt' && !move.interruptsInterrupts) {
      return invalid('answers', `"${name}" is an Interrupt, so interruptsInterrupts must be set`);
    }
  }
  return undefined;
}

function checkKind(move: HouseMove): Refusal | undefined {
  const standing = (['modifiers', 'triggers'] as const).find((part) => move[part]?.length);
  const does = move.hit.text !== '' || effectsIn(move.hit).length > 0 || move.hit.options.length > 0;
  if (move.kind !== 'passive')
    return (
      standing && invalid(standing, 'only a passive move has these. Give this one a "lasting" effect that has them')
    );
  const active =
    (['stat', 'mana', 'uses', 'save', 'spread', 'pickDice'] as const).find((part) => move[part]) ??
    (does ? 'hit' : undefined);
  if (active) return invalid(active, 'a passive move is never used, so it has only modifiers and triggers');
  return move.if?.length
    ? invalid('if', 'give each modifier or trigger of a passive move its own conditions')
    : undefined;
}

/** Follows what it requires or replaces, to the end. */
function checkChain(move: HouseMove, all: Record<string, HouseMove>): Refusal | undefined {
  let links = new Set(builtOn(move));
  for (let length = 1; links.size > 0; length++) {
    if (length > LONGEST_CHAIN)
      return invalid(
        move.replaces ? 'replaces' : 'requires',
        `this leads back to itself, or through more than ${LONGEST_CHAIN} moves`,
      );
    links = new Set([...links].flatMap((key) => itemOf(all, key) ?? []).flatMap(builtOn));
  }
  return undefined;
}

function check(move: HouseMove, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  if (move.stat === null && (move.partial || move.miss)) {
    return invalid(move.partial ? 'partial' : 'miss', 'a move with no roll has only a hit; give it a stat');
  }
  const selfish = move.target === 'self' || move.kind === 'ritual';
  if (move.save && !effectsOf(move).some((one) => harmsOthers(one) && !(selfish && isOnTarget(one)))) {
    return invalid('save', 'the move does nobody else any harm to save against');
  }
  if (move.pickDice && move.hit.options.length === 0) return invalid('pickDice', 'the hit has no options to pick from');
  const all = catalog('house-moves') as Record<string, HouseMove>;
  return checkKind(move) ?? checkParts(move) ?? checkAnswers(move, all) ?? checkChain(move, all);
}

function odds({ kind, stat, save }: HouseMove): string[] {
  if (kind === 'passive') return [];
  const at = (name: string, values: number[], thresholds = { hit: 10, partial: 7 }): string[] =>
    values.map((value) => showOdds({ modifiers: [{ name, value }], thresholds }));
  const rolls = stat && stat !== 'none' ? at(statName(stat), [-1, 0, 1, 2, 3]) : [showOdds({ modifiers: [] })];
  const saves = save ? at(statName(save.stat), [0, 1, 2, 3], SAVE_THRESHOLDS) : [];
  return [...(stat ? rolls : ['No roll: it always works.']), ...saves.map((line) => `Saving Throw, ${line}`)];
}

export const houseMoves: CatalogKind<HouseMove> = {
  label: 'House moves',
  schema: houseMove,
  starter: STARTER_MOVES,
  examples: Object.fromEntries(Object.entries(EXAMPLES).map(([key, move]) => [key, houseMove.parse(move)])),
  check,
  heldAs: (key, move, sheet, all) => headingOf(key, move, sheet as Sheet, all),
  grantedIn: 'moves',
  heldBy: (sheet) => buildOf(sheet as Sheet),
  reading: (move, nameOf) => readingOf(move, (id) => nameOf('house-moves', id)),
  odds,
};
