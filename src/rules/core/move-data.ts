/** The form in which people write a move as data. Each game adds its own fields, and says which effects there are. */
import { z } from 'zod';
import { id, words } from '../../shared/input.ts';

export interface MoveOption<Effect> {
  id: string;
  label: string;
  effects: Effect[];
}

export interface MoveOutcome<Effect> {
  text: string;
  effects: Effect[];
  /** How many of `options` the mover picks. */
  pick: number;
  options: MoveOption<Effect>[];
}

export interface MoveData<Effect, Stat extends string> {
  name: string;
  text: string;
  /** Null for a move with no roll, whose outcome is always `hit`. */
  stat: Stat | 'none' | null;
  hit: MoveOutcome<Effect>;
  partial?: MoveOutcome<Effect> | undefined;
  miss?: MoveOutcome<Effect> | undefined;
}

export function moveOutcome<Effect>(effect: z.ZodType<Effect>): z.ZodType<MoveOutcome<Effect>> {
  const effects = z.array(effect).max(8).default([]);
  return z
    .strictObject({
      text: words(300, 0).default('').describe('Said in chat'),
      effects,
      pick: z.int().min(0).max(4).default(0).describe('How many of the options the mover picks'),
      options: z
        .array(z.strictObject({ id, label: words(60), effects }))
        .max(9)
        .default([]),
    })
    .refine(({ pick, options }) => pick <= options.length && pick > 0 === options.length > 0, {
      path: ['pick'],
      message: 'must be from 1 to the number of options, or 0 where there are none',
    })
    .refine(({ options }) => new Set(options.map((option) => option.id)).size === options.length, {
      path: ['options'],
      message: 'two options have the same id',
    });
}

export type MoveShape<Effect, Stat extends string> = {
  [Name in keyof MoveData<Effect, Stat>]-?: z.ZodType<MoveData<Effect, Stat>[Name]>;
};

/** The fields of `MoveData`, to spread into a game's own `z.strictObject`. */
export function moveShape<Effect, Stat extends string>(
  effect: z.ZodType<Effect>,
  stats: readonly Stat[],
): MoveShape<Effect, Stat> {
  const outcome = moveOutcome(effect);
  return {
    name: words(60),
    text: words(500, 0).default('').describe('What the move is, and when it applies'),
    stat: z
      .enum([...stats, 'none' as const])
      .nullable()
      .default(null)
      .describe('The stat added to 2d6; "none" rolls with no stat; empty for no roll'),
    hit: outcome.describe('On 10+, or always where there is no roll'),
    partial: outcome.optional().describe('On 7-9'),
    miss: outcome.optional().describe('On 6 or less'),
  };
}
