/** The names that a game's data may use: its stats, moves and statuses, and the words of its formulas. */

import type { z } from 'zod';
import { diceIn, nameOf, namesIn } from '../../../dice/formula.ts';
import { parseFormula } from '../../../dice/read.ts';
import { formula } from '../../../shared/formula.ts';
import { id, words } from '../../../shared/input.ts';

/** Each is the schema of a field that holds such a name. */
export type Names = Record<
  'stat' | 'amount' | 'move' | 'result' | 'status' | 'tag' | 'roll' | 'check',
  z.ZodType<string, string>
>;

/** What a formula can read of the mover's sheet, and with `target.` before it of the target's. */
export const figureNames = (stats: readonly string[]): string[] => ['level', ...stats.map(nameOf)];

export const ofBoth = (names: string[]): string[] => [...names, ...names.map((name) => `target.${name}`)];

export const OWN_DICE = ['weapon', 'grit'];

/** `amount` is the damage or healing that set a trigger off, and `margin` is by how much a check was won. */
export const amountOver = (stats?: readonly string[]): z.ZodString =>
  formula(stats && { names: [...OWN_DICE, 'amount', 'margin', ...ofBoth(figureNames(stats))] }).describe(
    'Dice, numbers, grit, weapon, level or a stat, added up: 1d8+wis',
  );

/** For a first reading, before it is known what the game names. */
export const ANY_NAMES: Names = {
  stat: id,
  amount: amountOver(),
  move: id,
  result: words(24),
  status: id,
  tag: id,
  roll: words(30),
  check: id,
};

export const namesUsed = (text: string): string[] => namesIn(parseFormula(text));

export const hasDice = (text: string): boolean =>
  diceIn(parseFormula(text)).length > 0 || namesUsed(text).some((name) => OWN_DICE.includes(name));

export const needsCause = (text: string): boolean => namesUsed(text).includes('amount');

export const takesAway = (text: string): boolean => /^[-−]/.test(text);
