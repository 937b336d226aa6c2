/** Making a character by giving each number of a fixed array to a stat. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Args, Field, Fields } from './form.ts';

export interface StatArray<Context> {
  /** One question for each number but the last, which goes to the stat left over. Suggested answers all that remain. */
  fields: Fields<Context>;
  check(answers: Args): Refusal | undefined;
  toStats(context: Context, answers: Args): Record<string, number>;
}

/** What the answers so far, such as a class, recommend. */
export interface Advice {
  /** Said above the first question. */
  about?: string;
  /** Stats, the most wanted first. */
  order?: readonly string[] | undefined;
}

const PLACES = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh'.split(' ');
const SUGGESTED = 'suggested';

/** `labels` holds up to twelve stats by key; `array` their numbers, highest first. */
export function statArray<Context = unknown>(
  labels: Record<string, string>,
  array: readonly number[],
  advise: (context: Context, answers: Args) => Advice = () => ({}),
): StatArray<Context> {
  const stats = Object.keys(labels);
  const given = (answers: Args): string[] =>
    PLACES.map((place) => String(answers[place])).filter((one) => stats.includes(one));
  const orderOf = (context: Context, answers: Args): string[] => [
    ...new Set([...given(answers), ...(advise(context, answers).order ?? []), ...stats]),
  ];
  const field = (at: number): Field<Context> => ({
    schema: z.enum([...stats, SUGGESTED]).optional(),
    ask(context, answers) {
      if (PLACES.slice(0, at).some((place) => answers[place] === SUGGESTED)) return undefined;
      const { about } = at === 0 ? advise(context, answers) : {};
      return `${about ? `${about}\n` : ''}Your stats are ${array.map(signed).join(', ')}. Which one gets ${signed(array[at] ?? 0)}?`;
    },
    choices: (context, answers) => [
      {
        value: SUGGESTED,
        label: 'Suggested',
        note: orderOf(context, answers)
          .map((stat, place) => `${labels[stat]} ${signed(array[place] ?? 0)}`)
          .join(', '),
      },
      ...Object.entries(labels).map(([value, label]) => ({ value, label })),
    ],
  });
  return {
    fields: Object.fromEntries(PLACES.slice(0, Math.max(0, stats.length - 1)).map((place, at) => [place, field(at)])),
    check: (answers) =>
      new Set(given(answers)).size < given(answers).length
        ? refuse('stat-twice', 'Each stat takes one number.')
        : undefined,
    toStats(context, answers) {
      const order = orderOf(context, answers);
      return Object.fromEntries(stats.map((stat) => [stat, array[order.indexOf(stat)] ?? 0]));
    },
  };
}
