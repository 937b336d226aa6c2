/** A custom move as data. Staff write them for the whole sim, and a GM for one table. */
import { z } from 'zod';
import { type MoveData, type MoveOutcome, moveOutcome, moveShape } from '../../rules/core/move-data.ts';
import { type Tier, tierRange } from '../../rules/core/move-roll.ts';
import { type Phrase, phrases } from '../../rules/core/phrase.ts';
import { sentences, withLinks } from '../../rules/core/text.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { notation } from '../../shared/formula.ts';
import { DEBILITIES, STATS, type Stat } from './stats.ts';

export const KINDS = {
  standing: { label: 'Standing rule', note: 'says how something works; never played' },
  roll: { label: 'Roll', note: 'a player chooses it and rolls' },
  'no-roll': { label: 'No roll', note: 'a player chooses it and it happens' },
  reactive: { label: 'Reactive', note: 'only you trigger it, on a player' },
};

export const VISIBILITIES = ['hidden', 'hinted', 'revealed'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const TIERS = ['hit', 'partial', 'miss'] as const;

const effect = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.enum(['damage', 'heal']),
    amount: notation.describe('A number or dice; armor does not count'),
  }),
  z.strictObject({ kind: z.enum(['debility', 'clear-debility']), debility: z.enum(keysOf(DEBILITIES)) }),
]);
export type Effect = z.output<typeof effect>;
export type Outcome = MoveOutcome<Effect>;

export const outcome = moveOutcome(effect);
export const blankOutcome = (text = ''): Outcome => ({ text, effects: [], pick: 0, options: [] });

export interface CustomMove extends MoveData<Effect, Stat> {
  kind: keyof typeof KINDS;
  visibility: Visibility;
}

export const customMove: z.ZodType<CustomMove> = z
  .strictObject({
    ...moveShape(effect, keysOf(STATS)),
    hit: outcome.default(blankOutcome).describe('On 10+, or always where there is no roll'),
    kind: z
      .enum(keysOf(KINDS))
      .default('roll')
      .describe('A standing rule, a roll, no roll, or one only the GM triggers'),
    visibility: z.enum(VISIBILITIES).default('hidden').describe('What players know of it until their GM shows more'),
  })
  .refine(({ kind, stat }) => kind !== 'roll' || stat !== null, {
    path: ['stat'],
    message: 'a move that is rolled needs a stat, or "none"',
  })
  .refine(({ kind, stat }) => kind === 'roll' || kind === 'reactive' || stat === null, {
    path: ['stat'],
    message: 'must be empty for a move with no roll',
  })
  .refine(({ stat, partial, miss }) => stat !== null || !(partial || miss), {
    path: ['stat'],
    message: 'a move with no roll has one outcome, which is hit',
  });

export function tiersOf({ kind, stat }: CustomMove): readonly Tier[] {
  if (kind === 'standing') return [];
  return stat === null ? ['hit'] : TIERS;
}

export const tierName = (move: CustomMove, tier: Tier): string => (move.stat === null ? 'Then' : tierRange(tier));

export function showEffects(effects: Effect[]): string {
  const each = effects.map((one) => {
    if ('amount' in one) return `${one.kind === 'damage' ? 'lose' : 'regain'} ${one.amount} HP`;
    return `${one.kind === 'debility' ? 'mark' : 'clear'} ${one.debility}`;
  });
  return each.join(', ');
}

function showOutcome({ text, effects, pick, options }: Outcome): string {
  const withEffects = (words: string, list: Effect[]): string =>
    [words, list.length > 0 && `(${showEffects(list)})`].filter(Boolean).join(' ');
  const choices = options.map((option) => withEffects(option.label, option.effects)).join('; ');
  return sentences(withEffects(text, effects), pick > 0 && `Choose ${pick}: ${choices}`);
}

const LINES = phrases('st.custom', {
  heading(name: string, kind: CustomMove['kind'], text: string, stat?: Stat | 'none') {
    const rolls = stat && (stat === 'none' ? 'Roll with no stat' : `Roll +${STATS[stat]}`);
    return sentences(`${name} (${KINDS[kind].label.toLowerCase()})`, text, rolls);
  },
  outcome: (outcome: Outcome, tier?: Tier) => `${tier ? tierRange(tier) : 'Then'}: ${showOutcome(outcome)}`,
});

/** `own` marks what a table's GM wrote. Any player can be a GM, so only staff's addresses are delivered whole. */
export const textOf = ({ own }: { own: boolean }, text: string): string => (own ? text : withLinks(text));

/** All of it, a line for the move and one for each outcome. */
export function showMove(move: CustomMove & { own: boolean }): [Phrase, ...Phrase[]] {
  const outcomes = tiersOf(move).flatMap((tier) => {
    const outcome = move[tier] ?? blankOutcome();
    const written = outcome.text !== '' || outcome.effects.length > 0 || outcome.pick > 0;
    const shown = { ...outcome, text: textOf(move, outcome.text) };
    return written ? [LINES.outcome(shown, move.stat === null ? undefined : tier)] : [];
  });
  return [LINES.heading(move.name, move.kind, textOf(move, move.text), move.stat ?? undefined), ...outcomes];
}
