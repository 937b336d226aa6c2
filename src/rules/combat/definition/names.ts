/** The names that a game's data may use: its stats, moves and statuses, and the words of its formulas. */

import type { z } from 'zod';
import { diceIn, nameOf, namesIn } from '../../../dice/formula.ts';
import { parseFormula, type Vocabulary } from '../../../dice/read.ts';
import { figure, formula } from '../../../shared/formula.ts';
import { id, words } from '../../../shared/input.ts';

/** `figure` is a formula about one sheet, with no dice, and `stepCost` may name `step` too. `trait` is a tag of a creature or a weapon. */
type SheetName = 'figure' | 'stepCost' | 'bar' | 'trait' | 'pool' | 'source' | 'ownMove';

/** Each is the schema of a field that holds such a name. */
export type Names = Record<
  'stat' | 'amount' | 'move' | 'moveTag' | 'result' | 'status' | 'tag' | 'roll' | 'check' | SheetName,
  z.ZodType<string, string>
>;

/** The parts of a game that bring names into its formulas. */
interface Named extends Partial<Record<'stats' | 'figures' | 'bars' | 'tables', object>> {
  picks?: Record<string, { entries: object }>;
  tags?: string[];
}

/** What a formula can read of one sheet. */
export function sheetWords({ stats, figures, bars = {}, tables = {}, picks = {}, tags = [] }: Named): Vocabulary {
  const ids = [
    ...['level', 'armor', 'weapon.bonus', ...Object.keys({ ...stats, ...figures })],
    ...Object.keys(bars).flatMap((bar) => [bar, `max-${bar}`, ...(bar === 'hp' ? ['temp-hp'] : [])]),
    ...Object.entries(picks).flatMap(([list, { entries }]) => Object.keys(entries).map((key) => `${list}.${key}`)),
    ...tags.flatMap((tag) => [`is.${tag}`, `weapon.${tag}`]),
  ];
  return { names: ids.map(nameOf), tables: Object.keys(tables).map(nameOf) };
}

export const withWords = (known: Vocabulary, more: string[]): Vocabulary => ({
  ...known,
  names: [...known.names, ...more],
});

/** Of the mover's sheet, and with `target.` before it of the target's. */
export const ofBoth = (known: Vocabulary): Vocabulary =>
  withWords(
    known,
    known.names.map((name) => `target.${name}`),
  );

export const OWN_DICE = ['weapon', 'grit', 'target.weapon', 'target.grit'];

/**
 * `amount` is the damage or healing that set a trigger off. `roll` and `target.roll` are the totals of a check, and
 * `margin` is by how much it was won. `stacks` are those of the status whose rule it is, and `sustained` counts the
 * spells with an upkeep that the mover keeps up.
 */
const OF_PLAY = ['amount', 'margin', 'roll', 'target.roll', 'stacks', 'sustained'];
const OF_FIGHT = ['fight.round', 'fight.allies', 'fight.enemies'];

export const amountOver = (sheet?: Vocabulary): Names['amount'] =>
  formula(sheet && withWords(ofBoth(sheet), [...OWN_DICE, ...OF_PLAY, ...OF_FIGHT])).describe(
    'Dice, numbers, grit, weapon, level or a stat, added up: 1d8+wis',
  );

/** For a first reading, before it is known what the game names. */
export const ANY_NAMES: Names = {
  stat: id,
  amount: amountOver(),
  move: id,
  moveTag: id,
  result: words(24),
  status: id,
  tag: id,
  roll: words(30),
  check: id,
  figure: figure(),
  stepCost: figure(),
  bar: id,
  trait: id,
  pool: id,
  source: id,
  ownMove: id,
};

export const namesUsed = (text: string): string[] => namesIn(parseFormula(text));

export const hasDice = (text: string): boolean =>
  diceIn(parseFormula(text)).length > 0 || namesUsed(text).some((name) => OWN_DICE.includes(name));

export const needsCause = (text: string): boolean => namesUsed(text).includes('amount');

export const takesAway = (text: string): boolean => /^[-−]/.test(text);

/** The id that a formula's name stands for. */
export const idOf = (name: string): string => name.replaceAll('_', '-');
