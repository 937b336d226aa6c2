/** How much: dice and numbers, with a character's own figures among them, as in `1d8+wis` or `1+2*level`. */
import { z } from 'zod';
import { DICE_LIMITS, readNotation } from '../../../dice/notation.ts';
import { signed } from '../../../dice/roll.ts';
import { STATS, type Stat } from '../character/stats.ts';

const OWN_DICE = ['weapon', 'grit', 'half-grit'] as const;
const FIGURES = ['level', 'half-level', ...STATS] as const;
/** In a trigger: the damage or healing that set it off. */
const CAUSES = ['amount', 'half-amount'] as const;

export type OwnDice = (typeof OWN_DICE)[number];
export type Figure = (typeof FIGURES)[number] | (typeof CAUSES)[number];

export interface Amount {
  /** The plain dice and numbers; empty where there are none. */
  notation: string;
  ownDice: OwnDice[];
  figures: { word: Figure; times: number }[];
}

const isAmong = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  words.includes(word as Word);

const WORDS = [...OWN_DICE, ...FIGURES, ...CAUSES];

/** The amount, or a sentence naming the part that is wrong. */
export function readAmount(text: string): Amount | string {
  if (text.length > DICE_LIMITS.length) return `an amount may be ${DICE_LIMITS.length} characters long at most`;
  const amount: Amount = { notation: '', ownDice: [], figures: [] };
  const tidy = text
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/half[\s-]+/g, 'half_');
  for (const term of tidy.trim().split(/(?=[+-])/)) {
    const [, sign, times = '1', written = ''] = /^([+-]?)\s*(?:(\d)\s*[*x×]\s*)?([a-z_]{3,})\s*$/.exec(term) ?? [];
    const word = written.replace('_', '-');
    if (!word) amount.notation += term;
    else if (!isAmong(WORDS, word)) return `"${word}" is neither dice, a number, nor one of ${WORDS.join(', ')}`;
    else if (!isAmong(OWN_DICE, word)) amount.figures.push({ word, times: Number(`${sign}${times}`) });
    else if (sign === '-' || times !== '1') return `"${word}" can only be added, once for each time it is written`;
    else amount.ownDice.push(word);
  }
  const named = amount.ownDice.length + amount.figures.length > 0;
  const problem = named && !amount.notation ? undefined : readNotation(amount.notation);
  return typeof problem === 'string' ? problem : amount;
}

const MOST_KEPT = 5000;
const parsed = new Map<string, Amount>();

/** For an amount that was checked when it was stored. Each is read once, since every blow has some. */
export function parseAmount(text: string): Amount {
  const amount = parsed.get(text) ?? readAmount(text);
  if (typeof amount === 'string') throw new Error(`Bad amount: ${amount}`);
  if (parsed.size >= MOST_KEPT) parsed.clear();
  parsed.set(text, amount);
  return amount;
}

export const amount = z
  .string()
  .trim()
  .superRefine((text, context) => {
    const problem = readAmount(text);
    if (typeof problem === 'string') context.addIssue({ code: 'custom', message: problem });
  })
  .describe('Dice, numbers, grit, weapon, level or a stat, added up: 1d8+wis');

export function hasDice(text: string): boolean {
  const { notation, ownDice } = parseAmount(text);
  return ownDice.length > 0 || notation.includes('d');
}

export const needsCause = (text: string): boolean =>
  parseAmount(text).figures.some(({ word }) => isAmong(CAUSES, word));

export const takesAway = (text: string): boolean => /^[-−]/.test(text);

export interface Figures {
  level: number;
  stats: Record<Stat, number>;
}

export function figureOf({ level, stats }: Figures, word: Figure, cause = 0): number {
  if (isAmong(STATS, word)) return stats[word];
  const whole = isAmong(CAUSES, word) ? cause : level;
  return word.startsWith('half') ? Math.floor(whole / 2) : whole;
}

/** With a character's level and stats put in as one number, for an amount that stays on somebody else's sheet. */
export function withFiguresOf(owner: Figures, text: string): string {
  const { notation, ownDice, figures } = parseAmount(text);
  const causes = figures.filter(({ word }) => isAmong(CAUSES, word));
  if (causes.length === figures.length) return text;
  const sum = figures.reduce((total, { word, times }) => total + times * figureOf(owner, word), 0);
  return [
    notation,
    ...ownDice.map((word) => `+${word}`),
    ...causes.map(
      ({ word, times }) => `${times < 0 ? '-' : '+'}${Math.abs(times) === 1 ? '' : `${Math.abs(times)}*`}${word}`,
    ),
    signed(Math.max(-DICE_LIMITS.constant, Math.min(DICE_LIMITS.constant, sum))),
  ]
    .join('')
    .replace(/^\+/, '');
}
