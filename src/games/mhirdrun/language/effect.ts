/**
 * All that a move can do to someone. The basic moves yield these, and staff write house moves with the same ones.
 * A lasting effect's triggers hold only instant effects, so nothing here nests without end.
 */
import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import { DEBILITIES } from '../character/stats.ts';
import { amount } from './amount.ts';
import { conditions } from './condition.ts';
import { edge, MODIFIED, modifiers, ROLLS } from './modifier.ts';

/** Each as it reads in a sentence. */
export const RECIPIENTS = {
  target: 'the target',
  self: 'you',
  ally: 'an ally of your choice',
  allies: 'each ally',
  party: 'you and each ally',
  enemies: 'each enemy',
  random: 'someone else, by lot',
};

export const MOMENTS = {
  'fight-starts': 'a fight begins',
  'turn-starts': 'your turn starts',
  'turn-ends': 'your turn ends',
  rolls: 'you have rolled a move',
  attacked: 'a blow is about to land on you',
  'deals-damage': 'you deal damage',
  'takes-damage': 'you take damage',
  fells: 'you bring someone to 0 HP',
  heals: 'you heal someone',
  'is-healed': 'you are healed',
  'takes-debility': 'a move gives you a debility',
};

export const ENDINGS = {
  'fight-ends': 'the fight ends',
  'turn-starts': 'their next turn starts',
  'takes-damage': 'they take damage',
  attacks: 'they attack',
  casts: 'they cast a spell',
  dismissed: 'you let go',
  'caster-casts': 'you cast a spell',
  'caster-takes-damage': 'you take damage',
  'caster-leaves': 'you leave the fight',
  'marked-leaves': 'whom it is about leaves the fight',
};

export const BARS = {
  moves: 'make moves',
  attacks: 'attack',
  spells: 'cast spells',
  running: 'Run Away',
  'being-healed': 'be healed',
  'being-targeted': 'be picked as a target by an enemy',
};

export type Recipient = keyof typeof RECIPIENTS;
export type Moment = keyof typeof MOMENTS;
export type Ending = keyof typeof ENDINGS;
export type Bar = keyof typeof BARS;

const oneOf = <Word extends string>(table: Record<Word, string>) => z.enum(Object.keys(table) as [Word, ...Word[]]);
const maybe = (description: string) => z.boolean().optional().describe(description);

const to = oneOf(RECIPIENTS).default('target').describe('Whom it affects');
const lasts = z.enum(['forward', 'ongoing']).default('forward').describe('For one use, or for the rest of the fight');
const prevents = z.array(oneOf(BARS)).max(6).optional();

const kind = <const Type extends z.ZodType, const Shape extends z.ZodRawShape>(
  type: Type,
  does: string,
  shape: Shape,
) => z.strictObject({ type, ...shape, if: conditions }).describe(does);

const INSTANT = [
  kind(z.literal('damage'), 'Several add up to one blow', {
    to,
    dice: amount,
    ignoresArmor: z.boolean().optional(),
    nonLethal: z.boolean().optional(),
  }),
  kind(z.literal('heal'), 'Restores HP', { to, dice: amount, transfer: maybe('The healer loses as much HP') }),
  kind(z.literal('debility'), '-1 to one stat', {
    to,
    debility: z.enum(DEBILITIES).optional().describe('Left out, the sufferer picks'),
  }),
  kind(z.literal('vulnerable'), 'The next attack on them gets +1 and ignores armor', { to }),
  kind(z.literal('bonus'), 'Adds to a roll, to damage, to armor or to healing', {
    to,
    value: z.int().min(-5).max(5).default(0),
    dice: amount.optional().describe('Added to the value: 1d4, or level'),
    lasts,
    on: z.enum(MODIFIED).default('any').describe('"Any" is every 2d6 roll'),
    againstTarget: maybe("Only against this move's target"),
    againstMover: maybe("Only against the mover, and until the mover's next turn"),
    stacks: maybe('Its value adds to what this move gave before, and does not replace it'),
  }),
  kind(edge, 'Roll 3d6 and keep the best or the worst two, or roll a miss once more', {
    to,
    lasts,
    on: z.enum(ROLLS).default('any'),
    againstTarget: maybe("Only against this move's target"),
  }),
  kind(z.literal('cure'), 'Takes something away. Where there are several, the mover picks one', {
    to,
    what: z
      .enum(['affliction', 'debility', 'vulnerable', 'spell', 'lasting'])
      .default('affliction')
      .describe('An affliction is a harmful lasting effect; a spell is whatever a spell left behind'),
    name: words(30).optional().describe('Only what has this name or tag'),
    all: maybe('Every one that fits'),
    transfer: maybe('The mover gets it instead'),
  }),
  kind(z.literal('mana'), 'Gives mana back, or with a minus takes it away', { to, dice: amount }),
  kind(z.enum(['drop-weapon', 'drop-shield', 'spend-ammo', 'long-drop']), 'As in the basic moves', { to }),
  kind(z.literal('cancel'), 'Stops the move that an Interrupt answers, or the blow in an "attacked" trigger', {}),
  kind(z.literal('noise'), "The mover's HUD shouts", {}),
] as const;

const triggersOf = <Effect extends z.ZodType>(effect: Effect) =>
  z
    .array(
      z.strictObject({
        when: oneOf(MOMENTS),
        if: conditions,
        chance: z.int().min(2).max(6).optional().describe('Only on a d6 of this or more'),
        asks: maybe('Its owner is asked whether to use it'),
        oncePerFight: z.boolean().optional(),
        effects: z.array(effect).min(1).max(4),
      }),
    )
    .max(3)
    .optional();

const duration = {
  rounds: z.int().min(1).max(20).optional().describe('It ends after so many of their turns, or with the fight'),
  until: z.array(oneOf(ENDINGS)).max(10).optional().describe('Any one of these ends it, and so does a rest'),
  upkeep: z
    .strictObject({ modifiers, prevents })
    .optional()
    .describe('What the caster bears while it lasts. They may let go'),
};

/** What a lasting effect does, and what ends it. A sheet keeps a copy. */
export const lastingRules = z.object({
  tag: words(30).optional().describe('A family that cures and conditions can name: "disease"'),
  nature: z.enum(['helpful', 'harmful']).optional().describe('Left out, it is worked out from what it does'),
  prevents,
  modifiers,
  triggers: triggersOf(z.discriminatedUnion('type', INSTANT)),
  charges: amount.optional().describe('It ends once its triggers have worked so many times'),
  ...duration,
});

export const effect = z.discriminatedUnion('type', [
  ...INSTANT,
  kind(z.literal('lasting'), 'Stays on a sheet, where it can modify, prevent and trigger', {
    to,
    name: words(30).describe('As it reads after "is": "held", "blessed"'),
    holds: z.boolean().default(false).describe('Takes the moves of both victim and caster'),
    ...lastingRules.shape,
  }),
  kind(z.literal('summon'), "An ally who attacks at the end of each of the mover's turns", {
    name: words(30),
    hp: amount.default('1'),
    dice: amount.default('grit').describe('Its damage'),
    skill: z.int().min(-3).max(5).default(1).describe('Added to its rolls'),
    armor: z.int().min(0).max(5).default(0),
    guards: maybe('It takes the blows meant for its summoner'),
    ...duration,
  }),
  kind(z.literal('empower'), "Improves the mover's summoned ally", {
    hp: amount.optional().describe('More HP'),
    dice: amount.optional().describe('Its new damage'),
    skill: z.int().min(1).max(3).optional().describe('More skill'),
    armor: z.int().min(1).max(3).optional().describe('More armor'),
    guards: maybe('It takes the blows meant for its summoner'),
  }),
]);

export const triggers = triggersOf(effect);

export type Effect = z.output<typeof effect>;
export type EffectOf<Type> = Extract<Effect, { type: Type }>;
export type Trigger = NonNullable<z.output<typeof triggers>>[number];
export type LastingRules = z.output<typeof lastingRules>;
