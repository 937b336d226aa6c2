/** A move as data. A game's own moves and those that staff add are the same thing, and are played the same way. */

import { z } from 'zod';
import { id, words } from '../../../shared/input.ts';
import { remembered } from '../../../shared/remembered.ts';
import { hidden } from '../../core/hidden.ts';
import type { Tier } from '../../core/move-roll.ts';
import { TIERS } from './checks.ts';
import { unrolled, whichMoves } from './condition.ts';
import { type Effect, harmsOthers, isCost, isHarm, isOnSelf, isOnTarget, type Language, natureOf } from './effect.ts';
import type { Names } from './names.ts';

const spreadIn = ({ amount }: Names) =>
  z.strictObject({
    among: z.enum(['side', 'everyone']).default('side').describe("The target's side, or everyone but the mover"),
    most: amount.optional().describe('How many in all, such as 2 or 1d4; empty for all of them'),
    byLot: z.boolean().optional().describe('Otherwise the mover picks the others'),
    apart: z.boolean().optional().describe('The move is rolled for each of them, and not once for all'),
  });

export type Spread = z.output<ReturnType<typeof spreadIn>>;

const no = (description: string) => z.boolean().default(false).describe(description);

const costIn = (names: Names) =>
  z
    .strictObject({
      bar: names.bar.optional(),
      stacksOf: words(30).optional().describe('In place of a bar: a lasting effect, whose stacks are spent'),
      amount: unrolled(names).default('1'),
    })
    .refine(({ bar, stacksOf }) => !bar !== !stacksOf, {
      path: ['bar'],
      message: 'give a bar or "stacksOf", not both',
    });

export type Cost = z.output<ReturnType<typeof costIn>>;

function changeIn(language: Language) {
  const { names, conditions } = language;
  const { effects, options } = outcomeIn(language).shape;
  return z.strictObject({
    ...whichMoves(names),
    on: z.array(z.enum(TIERS)).min(1).max(3).default(['hit', 'partial']).describe('The outcomes that it changes'),
    if: conditions,
    effects: effects.describe("Added to the outcome's own"),
    options: options.describe("Each takes the place of the outcome's option of the same id, or is added"),
    picks: z.int().min(1).max(3).optional().describe('More of its options are picked'),
    asks: z
      .strictObject({ ask: words(80), options: options.unwrap().min(2) })
      .optional()
      .describe('A question of its own, with one pick, which comes first'),
  });
}

export type Change = z.output<ReturnType<typeof changeIn>>;

/** The fields that every move has. `answered` is the schema of what an Interrupt may answer. */
export function moveFields(language: Language, answered: z.ZodType<string>) {
  const { names, conditions, modifiers, triggers } = language;
  const [{ stat, amount }, spread] = [names, spreadIn(names)];
  return {
    kind: z
      .enum(['standard', 'interrupt', 'free', 'ritual', 'passive'])
      .default('standard')
      .describe('A passive move is never used: its modifiers and triggers are always at work'),
    mana: z.int().min(0).max(100).default(0).describe('Paid when it is declared'),
    costs: z.array(costIn(names)).max(4).optional().describe('Paid with the mana. A cost in HP must leave 1'),
    staked: z.boolean().optional().describe('Its mana and costs must be at hand, but only a "pay" effect takes them'),
    usesPerFight: z.int().min(1).max(20).optional().describe('Empty for no limit, or for a free move once'),
    fromRound: z.int().min(1).max(100).optional().describe('The earliest round. It cannot open a fight'),
    cooldown: z
      .strictObject({
        turns: z.int().min(0).max(100).optional().describe("Its user's turns between two uses; 0 for once a round"),
        seconds: z.int().min(1).max(2_592_000).optional().describe('Real time between two uses, in a fight or out'),
      })
      .optional()
      .describe('The wait after each use'),
    charging: z.int().min(1).max(5).optional().describe('The turns spent on it before the one in which it is made'),
    tags: z.array(id).max(8).optional().describe('Words by which conditions, statuses and other moves pick it out'),
    uses: z.int().min(1).max(100).nullable().default(null).describe('How often it can be used; empty for no limit'),
    refill: z.enum(['rest', 'staff']).default('rest').describe('What gives its uses back'),
    spell: no('No ally can step in against it'),
    target: z
      .enum(['self', 'ally', 'enemy', 'anyone'])
      .default('enemy')
      .describe('For an Interrupt, whose move it answers'),
    spread: spread
      .optional()
      .meta({ title: 'Several targets', description: 'The effects on the target reach others too' }),
    if: conditions.meta({ title: 'Conditions', description: 'It can be used only while all of these are so' }),
    pickDice: amount
      .optional()
      .describe('Rolled for how many options are picked, except on a miss, in place of "pick"'),
    modifiers: modifiers.describe('Standing changes to rolls, damage, armor or healing'),
    triggers: triggers.describe('Effects that follow at a named moment'),
    changes: z
      .array(changeIn(language))
      .max(4)
      .optional()
      .describe("What a passive move adds to its owner's other moves"),
    melee: no('It cannot reach someone who is running away'),
    healsSelf: no('Its user may heal themselves in a fight'),
    save: z
      .strictObject({ stat, retake: z.boolean().default(true) })
      .nullable()
      .default(null)
      .describe("The target's Saving Throw"),
    answers: z
      .array(answered)
      .max(20)
      .default([])
      .describe('What an Interrupt answers: standard, interrupt, attack, spell, or the id of a move'),
    interruptsInterrupts: no('This Interrupt may answer another Interrupt'),
    hidden,
  };
}

export function outcomeIn({ effect }: Language) {
  const effects = z.array(effect).max(8).default([]);

  const option = z.strictObject({
    id: z
      .string()
      .max(64)
      .regex(/^[a-z0-9:-]+$/, 'must be lower-case letters, digits, hyphens and colons')
      .refine((text) => !(text in {}), 'is a reserved word'),
    label: words(60),
    note: words(80).optional().describe('What it does, shown in the dialog'),
    group: id.optional().describe('At most one option of a group may be picked'),
    effects,
    otherwise: effects.unwrap().optional().describe('What follows unless it is picked'),
  });

  return z
    .strictObject({
      verdict: words(80).optional().describe('Ends the line of the roll: "A strong hit!"'),
      text: words(300, 0).default('').describe('Said in chat'),
      effects,
      ask: words(80).optional().describe('The question that offers the options'),
      pick: z.int().min(0).max(4).default(0).describe('How many of the options are picked; left out, one'),
      chooser: z.enum(['self', 'target']).optional().describe('Who picks; empty for the mover'),
      options: z.array(option).max(12).default([]),
    })
    .overwrite((one) => (one.pick === 0 && one.options.length > 0 ? { ...one, pick: 1 } : one))
    .refine(({ pick, options }) => pick <= options.length, {
      path: ['pick'],
      message: 'must be from 1 to the number of options, or 0 where there are none',
    })
    .refine(({ options }) => new Set(options.map((one) => one.id)).size === options.length, {
      path: ['options'],
      message: 'two options have the same id',
    });
}

/** The refusals that a move's needs may give. */
const LACKS = ['condition-unmet', 'no-weapon', 'no-ammo', 'armed'] as const;

export function moveIn(language: Language) {
  const { names, conditions } = language;
  const outcome = outcomeIn(language);
  return z.strictObject({
    name: words(60),
    text: words(500, 0).default('').describe('What the move is, and when it applies'),
    button: z
      .strictObject({ aliases: z.array(words(24)).max(6).default([]).describe('Other words that mean it when typed') })
      .optional()
      .describe("It has a button and a command of its own, under the move's id"),
    needs: z
      .array(z.strictObject({ if: conditions.unwrap(), code: z.enum(LACKS).default(LACKS[0]), otherwise: words(200) }))
      .max(4)
      .optional()
      .describe('What its user must meet, each with what they are told if they do not'),
    check: names.check.optional().describe("Which of the game's checks it rolls; left out, the first"),
    stat: z
      .literal('none')
      .or(names.stat)
      .nullable()
      .default(null)
      .describe('The stat that is added; "none" rolls with no stat; empty for no roll'),
    or: z
      .strictObject({ stat: names.stat, if: conditions })
      .optional()
      .describe('Another stat, which is rolled where it is better or the player asks for it'),
    against: names.stat.optional().describe("The target's stat, in a check that they oppose"),
    hit: outcome.prefault({}).describe('On a hit, or always where there is no roll'),
    partial: outcome.optional(),
    miss: outcome.optional(),
    plain: z.boolean().optional().describe('No bonus adds to its damage'),
    ...moveFields(language, id),
  });
}

export type Move = z.output<ReturnType<typeof moveIn>>;
export type WrittenMove = z.input<ReturnType<typeof moveIn>>;
export type Outcome = Move['hit'];
export type Option = Outcome['options'][number];

const everyEffect = remembered((one: Outcome): readonly Effect[] => [
  ...one.effects,
  ...one.options.flatMap(({ effects, otherwise = [] }) => [...effects, ...otherwise]),
]);

export const effectsIn = (one: Outcome | undefined): readonly Effect[] => (one ? everyEffect(one) : []);

export const effectsOf = remembered(({ hit, partial, miss }: Move): readonly Effect[] =>
  [hit, partial, miss].flatMap(effectsIn),
);

/** With no miss written, a miss has the cost of a partial hit and none of its benefit. */
export function outcomeOf({ hit, partial, miss }: Move, tier: Tier): Outcome {
  if (tier === 'hit') return hit;
  if (tier === 'partial') return partial ?? hit;
  if (miss) return miss;
  const { effects, options, pick } = partial ?? hit;
  const costs = options
    .map((option) => ({ ...option, effects: option.effects.filter(isCost) }))
    .filter((option) => option.effects.length > 0);
  return { text: '', effects: effects.filter(isCost), options: costs, pick: Math.min(pick, costs.length) };
}

/** Outside a fight, such a move opens one. */
export const isHostile = (move: Move): boolean =>
  move.target === 'enemy' ||
  isAttack(move) ||
  effectsIn(move.hit).some((one) => one.type === 'lasting' && harmsOthers(one) && natureOf(one) === 'harmful');

/** One that damages another, or is tagged as an attack. */
export const isAttack = (move: Move): boolean =>
  move.tags?.includes('attack') ||
  effectsIn(move.hit).some(
    (one) => one.type === 'damage' && (isOnTarget(one) ? move.target !== 'self' : !isOnSelf(one)),
  );

export const isFlight = (move: Move): boolean => effectsIn(move.hit).some((one) => one.type === 'flee' && !isHarm(one));

/** Its mana, and its other costs. */
export const costsOf = ({ mana, costs = [] }: Move): Cost[] =>
  mana > 0 ? [{ bar: 'mana', amount: `${mana}` }, ...costs] : costs;
