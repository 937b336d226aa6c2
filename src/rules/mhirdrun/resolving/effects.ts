/** All that a move can do to someone. The basic moves yield these, and staff write house moves with the same ones. */
import { z } from 'zod';
import { readNotation } from '../../../dice/notation.ts';
import { words } from '../../../shared/input.ts';
import { DEBILITIES } from '../character/stats.ts';

const to = z.enum(['target', 'self']).default('target').describe('Whom it befalls');
const lasts = z.enum(['forward', 'ongoing']).default('forward').describe('For one roll, or for the rest of the fight');
const ROLLS = ['any', 'attack', 'saving-throw'] as const;

const OWN_DICE = ['weapon', 'grit', 'half-grit'];

const dice = z
  .string()
  .trim()
  .superRefine((text, context) => {
    const problem = OWN_DICE.includes(text) || readNotation(text);
    if (typeof problem === 'string') context.addIssue({ code: 'custom', message: problem });
  })
  .describe('Dice such as 1d8+1, or the mover\'s "grit", "half-grit" or "weapon" (grit with the weapon in hand)');

export const effect = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('damage'),
    to,
    dice,
    ignoresArmor: z.boolean().optional(),
    nonLethal: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('heal'), to, dice }),
  z.strictObject({
    type: z.literal('debility'),
    to,
    debility: z.enum(DEBILITIES).optional().describe('Left out, the sufferer picks'),
  }),
  z.strictObject({ type: z.literal('vulnerable'), to }),
  z.strictObject({
    type: z.literal('bonus'),
    to,
    value: z.int().min(-5).max(5),
    lasts,
    on: z.enum([...ROLLS, 'damage']).default('any'),
    againstMover: z.boolean().optional().describe("Only against the mover, and until the mover's next turn"),
  }),
  z.strictObject({ type: z.enum(['advantage', 'disadvantage']), to, lasts, on: z.enum(ROLLS).default('any') }),
  z.strictObject({
    type: z.literal('lasting'),
    to,
    name: words(30).describe('As it reads on a sheet: "held", "charmed"'),
    holds: z.boolean().default(false).describe('Takes the moves of both victim and caster'),
  }),
  z.strictObject({ type: z.enum(['drop-weapon', 'drop-shield', 'spend-ammo', 'long-drop']), to }),
  z.strictObject({ type: z.enum(['cancel', 'noise']) }),
]);

export type Effect = z.output<typeof effect>;
export type Damage = Extract<Effect, { type: 'damage' }>;

export const isOnTarget = (one: Effect): boolean => 'to' in one && one.to === 'target';

export function isHarm(one: Effect): boolean {
  if (one.type === 'bonus') return one.value < 0;
  if (one.type === 'lasting') return one.to === 'target';
  return one.type !== 'heal' && one.type !== 'advantage' && one.type !== 'cancel';
}

export const harmsTarget = (one: Effect): boolean => isOnTarget(one) && isHarm(one);

/** What the mover pays: harm to themselves, or an opening for their target. */
export function isCost(one: Effect): boolean {
  if (one.type === 'bonus' && one.againstMover) return one.value > 0;
  return !isOnTarget(one) && isHarm(one);
}
