/** The 2d6 roll of a move: its modifiers, its tier, its line of chat and its odds. */
import { chanceOf, percent } from '../../dice/distribution.ts';
import { oddsOf } from '../../dice/odds.ts';
import { type Die, type Edge, signed } from '../../dice/roll.ts';
import { type Phrase, phrases, type Wording, worded } from './phrase.ts';
import { rollFaces, showFaces } from './shown-roll.ts';

export interface Modifier {
  /** As a bystander reads it: `STR`, `target vulnerable`. */
  name: Wording;
  value: number;
}

export type Tier = 'hit' | 'partial' | 'miss';

/** The least totals for a hit and a partial hit. */
export interface Thresholds {
  hit: number;
  partial: number;
}

export interface MoveRoll {
  modifiers: Modifier[];
  edge?: Edge;
  thresholds?: Thresholds;
  /** The name of what lets a miss be rolled once more. */
  reroll?: Wording | undefined;
}

const DICE: Record<Edge, string> = { none: '2d6', advantage: '3d6kh2', disadvantage: '3d6kl2' };
const USUAL: Thresholds = { hit: 10, partial: 7 };

export function sumModifiers(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

/** A modifier as a phrase keeps it. */
export type Term = [name: Wording, value: number];

export const termsOf = (modifiers: readonly Modifier[]): Term[] => modifiers.map(({ name, value }) => [name, value]);

/** ` +2 STR -1 weak`, to follow the dice. */
export const showTerms = (terms: readonly Term[]): string =>
  terms.map(([name, value]) => ` ${signed(value)} ${worded(name)}`).join('');

export function tierOf(total: number, { hit, partial }: Thresholds = USUAL): Tier {
  if (total >= hit) return 'hit';
  return total >= partial ? 'partial' : 'miss';
}

/** `10+`, `7-9`, `6-`. */
export function tierRange(tier: Tier, { hit, partial }: Thresholds = USUAL): string {
  return { hit: `${hit}+`, partial: `${partial}-${hit - 1}`, miss: `${partial - 1}-` }[tier];
}

const LINES = phrases('roll', {
  move: (faces: number[], terms: Term[], total: number, edge?: Edge) =>
    `${showFaces(DICE[edge ?? 'none'], faces)}${showTerms(terms)} = ${total}`,
  again: (first: Phrase, name: Wording, second: Phrase) =>
    `${worded(first)}, and again for ${worded(name)}: ${worded(second)}`,
});

interface Rolled {
  total: number;
  tier: Tier;
  /** Reads `2d6 [4, 5] +2 STR = 11`. */
  shown: Phrase;
  rerolled?: true;
}

function rollOnce({ modifiers, edge = 'none', thresholds }: MoveRoll, die: Die): Rolled {
  const dice = rollFaces(DICE[edge], die);
  const total = dice.total + sumModifiers(modifiers);
  const shown = LINES.move(dice.faces, termsOf(modifiers), total, edge === 'none' ? undefined : edge);
  return { total, tier: tierOf(total, thresholds), shown };
}

export function rollMove(move: MoveRoll, die: Die): Rolled {
  const first = rollOnce(move, die);
  if (first.tier !== 'miss' || !move.reroll) return first;
  const second = rollOnce(move, die);
  return { ...second, shown: LINES.again(first.shown, move.reroll, second.shown), rerolled: true };
}

/** The chance of each tier, from 0 to 1. */
function chances(move: MoveRoll): Record<Tier, number> {
  const odds = oddsOf(DICE[move.edge ?? 'none']) ?? new Map();
  const bonus = sumModifiers(move.modifiers);
  const chance = (tier: Tier): number => chanceOf(odds, (total) => tierOf(total + bonus, move.thresholds) === tier);
  const again = move.reroll ? chance('miss') : 0;
  return {
    hit: chance('hit') * (1 + again),
    partial: chance('partial') * (1 + again),
    miss: chance('miss') * (move.reroll ? again : 1),
  };
}

/** `2d6 +2 STR: 42% for 10+, 42% for 7-9, 17% for 6-`. */
export function showOdds(move: MoveRoll): string {
  const tiers = Object.entries(chances(move)) as [Tier, number][];
  const odds = tiers.map(([tier, chance]) => `${percent(chance)} for ${tierRange(tier, move.thresholds)}`);
  const edge = move.edge && move.edge !== 'none' ? ` with ${move.edge}` : '';
  const reroll = move.reroll ? `, and again on a miss for ${worded(move.reroll)}` : '';
  return `2d6${showTerms(termsOf(move.modifiers))}${edge}${reroll}: ${odds.join(', ')}`;
}
