/** The shapes of the dice, formulas and checks that staff store. */

import { z } from 'zod';
import type { Check } from '../dice/check.ts';
import { firstDice } from '../dice/edge.ts';
import { figureOf } from '../dice/evaluate.ts';
import { diceIn } from '../dice/formula.ts';
import { LIMITS } from '../dice/limits.ts';
import { oddsOf } from '../dice/odds.ts';
import { parseFormula, readFormula, type Vocabulary } from '../dice/read.ts';
import { words } from './input.ts';

export type FormulaSchema = z.ZodType<string, string>;

/** A number is taken as its digits. Unlike a transform, this leaves the defaults around it in a JSON Schema. */
const written = z
  .union([z.string().meta({ format: 'formula' }), z.number()])
  .overwrite((one) => (typeof one === 'number' ? `${one}` : one.trim())) as unknown as FormulaSchema;

/** With no vocabulary any name will do, for a caller that learns the names later and checks them then. */
export function formula(known?: Vocabulary, most: number = LIMITS.formula): FormulaSchema {
  return written.superRefine((text, context) => {
    const problem = text.length > most ? `may be ${most} characters long at most` : readFormula(text, known);
    if (typeof problem === 'string') context.addIssue({ code: 'custom', message: problem, continue: false });
  });
}

/** A formula that gives the same result each time, such as a bar's maximum or a condition. */
export const figure = (known?: Vocabulary): FormulaSchema =>
  formula(known).refine((text) => diceIn(parseFormula(text)).length === 0, 'is not rolled, so it cannot have dice');

/** Dice and numbers with no names, such as a class's grit. */
export const notation = formula({ names: [] }, LIMITS.notation);

const canDealDamage = (text: string): boolean =>
  figureOf(text) >= 0 || [...(oddsOf(text)?.keys() ?? [0])].some((total) => total >= 0);

export const damageDice = notation.refine(canDealDamage, 'could only ever be less than 0. Give dice such as 1d8');

const whole = z.int().min(-LIMITS.number).max(LIMITS.number);

function checkMakesSense({ roll, against, tie, naturals = [], outcomes }: Check, context: z.RefinementCtx): void {
  const problem = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  if (tie && against === undefined) problem('needs something to roll against', 'tie');
  outcomes.forEach(({ id, from }, at) => {
    const before = outcomes.slice(0, at);
    if (before.some((one) => one.id === id)) problem(`"${id}" is listed twice`, 'outcomes', at, 'id');
    if (at === outcomes.length - 1) {
      if (from !== undefined)
        problem(`"${id}" is the last outcome, and takes every roll that is left`, 'outcomes', at, 'from');
    } else if (from === undefined) {
      if (!naturals.some(({ outcome }) => outcome === id))
        problem(`"${id}" can never happen: give it a least result, or a natural face`, 'outcomes', at, 'from');
    } else if (before.some((one) => one.from !== undefined && one.from <= from))
      problem(`"${id}" can never happen: list the outcomes from the highest result down`, 'outcomes', at, 'from');
  });
  naturals.forEach(({ outcome, of }, at) => {
    if (!outcomes.some(({ id }) => id === outcome))
      problem(`"${outcome}" is not one of the outcomes`, 'naturals', at, 'outcome');
    const dice = of === 'target' ? against : roll;
    if (dice === undefined || !firstDice(parseFormula(dice)))
      problem(`needs dice written in the ${of ?? 'roller'}'s roll, such as 1d20+2`, 'naturals', at, 'faces');
  });
}

/** `more` are the fields that a game adds to each outcome. An outcome is named as players say it: `hit`, `7-9`. */
export function check<More extends z.ZodRawShape>(known?: Vocabulary, more = {} as More) {
  const id = words(24);
  const side = z.enum(['roller', 'target']);
  const natural = z.strictObject({
    faces: z.array(whole).min(1).max(LIMITS.naturalFaces),
    outcome: id,
    of: side.optional(),
    unlessMatched: z.boolean().optional(),
  });
  return z
    .strictObject({
      roll: formula(known),
      against: formula(known).optional(),
      under: z.boolean().optional(),
      tie: z.enum([...side.options, 'again']).optional(),
      naturals: z.array(natural).max(LIMITS.outcomes).optional(),
      outcomes: z
        .array(z.strictObject({ id, from: whole.optional(), ...more }))
        .min(1)
        .max(LIMITS.outcomes),
    })
    .superRefine((written, context) => checkMakesSense(written as Check, context));
}
