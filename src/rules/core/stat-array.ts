/** Making a character by giving each number of a fixed array to a stat. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Args, Fields } from './form.ts';

export interface StatArray {
  /** One question for each number but the last, which goes to the stat left over. */
  fields: Fields<unknown>;
  check(answers: Args): Refusal | undefined;
  toStats(answers: Args): Record<string, number>;
}

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];

/** `labels` holds six stats by key; `array` their six numbers, highest first. */
export function statArray(labels: Record<string, string>, array: readonly number[]): StatArray {
  const stats = Object.keys(labels);
  const given = (answers: Args): string[] => PLACES.flatMap((place) => (answers[place] ? String(answers[place]) : []));
  const field = (at: number): Fields<unknown>[string] => ({
    schema: z.enum(stats),
    ask: `Your stats are ${array.map(signed).join(', ')}. Which one gets ${signed(array[at] ?? 0)}?`,
    choices: () => Object.entries(labels).map(([value, label]) => ({ value, label })),
  });
  return {
    fields: Object.fromEntries(PLACES.map((place, at) => [place, field(at)])),
    check: (answers) =>
      new Set(given(answers)).size < given(answers).length
        ? refuse('stat-twice', 'Each stat takes one number.')
        : undefined,
    toStats(answers) {
      const order = [...new Set([...given(answers), ...stats])];
      return Object.fromEntries(stats.map((stat) => [stat, array[order.indexOf(stat)] ?? 0]));
    },
  };
}
