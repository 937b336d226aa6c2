/** Advantage and disadvantage as a command takes them: two flags from a script, or one question in a menu. */
import { z } from 'zod';
import { type Edge, edgeOf, signed } from '../../dice/roll.ts';
import type { ArgsOf } from '../core/form.ts';

export const edgeFields = {
  edge: {
    schema: z.enum(['advantage', 'disadvantage', 'none']).optional(),
    ask: 'With advantage or disadvantage? If you have both, they cancel.',
    choices: () => [
      { value: undefined, label: 'Plain roll' },
      { value: 'advantage', label: 'Advantage' },
      { value: 'disadvantage', label: 'Disadvantage' },
    ],
  },
  advantage: { schema: z.boolean().optional() },
  disadvantage: { schema: z.boolean().optional() },
};

/** For a roll that should take two clicks: advantage stands beside its question. */
export const edgeBeside = { ...edgeFields, edge: { ...edgeFields.edge, beside: true as const } };

export const modifierBeside = {
  schema: z.int().min(-20).max(20).optional(),
  ask: 'Add what to the roll?',
  beside: 'Modifier',
  choices: () => [
    ...[-3, -2, -1, 1, 2, 3, 4, 5, 6].map((value) => ({ value, label: signed(value) })),
    { value: undefined, label: 'None' },
  ],
};

export type EdgeArgs = Partial<ArgsOf<typeof edgeFields>>;

/** `hindered` is disadvantage from the rules themselves, such as a debility. */
export function edgeFrom({ edge, advantage, disadvantage }: EdgeArgs, hindered = false): Edge {
  return edgeOf(
    advantage === true || edge === 'advantage',
    hindered || disadvantage === true || edge === 'disadvantage',
  );
}
