/**
 * All that a move can do to someone. A lasting effect's triggers hold only instant effects, so nothing here nests
 * without end.
 */

import { z } from 'zod';
import { recordOf, words } from '../../../shared/input.ts';
import {
  aboutStatus,
  type Conditions,
  conditionsIn,
  MOST_STACKS,
  oneOf,
  STATES,
  unrolled,
  whichMoves,
  whichStatus,
} from './condition.ts';
import { edge, isBurden, MODIFIED, modifiersIn, ROLLS, type StandingModifier } from './modifier.ts';
import { type Names, takesAway } from './names.ts';

/** Each as it reads in a sentence. */
export const RECIPIENTS = {
  target: 'the target',
  self: 'you',
  ally: 'an ally of your choice',
  allies: 'each ally',
  party: 'you and each ally',
  enemies: 'each enemy',
  random: 'someone else, by lot',
  'target-ally': "an ally of the target's, by lot",
};

export const MOMENTS = {
  'fight-starts': 'a fight begins',
  'turn-starts': 'your turn starts',
  'turn-ends': 'your turn ends',
  rolls: 'you have rolled a move',
  attacked: 'a blow is about to land on you',
  'ally-attacked': 'a blow is about to land on an ally',
  'sees-spell': 'someone else in the fight has cast a spell',
  'deals-damage': 'you deal damage',
  'takes-damage': 'you take damage',
  fells: 'you bring someone to 0 HP',
  heals: 'you heal someone',
  'is-healed': 'you are healed',
  'takes-status': 'a move gives you a status',
};

export const ENDINGS = {
  'fight-ends': 'the fight ends',
  'turn-starts': 'their next turn starts',
  'takes-damage': 'they take damage',
  attacked: 'they are attacked',
  used: 'it has been used',
  attacks: 'they attack',
  casts: 'they cast a spell',
  dismissed: 'you let go',
  'caster-casts': 'you cast a spell',
  'caster-takes-damage': 'you take damage',
  'caster-leaves': 'you leave the fight',
  'marked-leaves': 'whom it is about leaves the fight',
  'marked-beaten': 'whom it is about falls or yields, in a fight of theirs',
};

export const BARS = {
  moves: 'make moves',
  attacks: 'attack',
  'attacking-giver': 'turn on whoever left it',
  spells: 'cast spells',
  running: 'Run Away',
  'being-healed': 'be healed',
  'being-targeted': 'be picked as a target by an enemy',
};

export const REDIRECTS = {
  'to-giver': 'attacks on them go to you',
  'at-giver': 'their attacks go at you',
  'at-ally': 'their attacks go at an ally of theirs, by lot',
};

export const AMPLIFIED = {
  double: "double the move's effects",
  maximum: "have the move's dice show their highest",
  targets: "double the move's targets",
};

export type Recipient = keyof typeof RECIPIENTS;
export type Moment = keyof typeof MOMENTS;
export type Ending = keyof typeof ENDINGS;
export type Bar = keyof typeof BARS;

const maybe = (description: string) => z.boolean().optional().describe(description);

export const recipient = oneOf(RECIPIENTS).default('target').describe('Whom it affects');
const lasts = z.enum(['forward', 'ongoing']).default('forward').describe('For one use, or for the rest of the fight');
const prevents = z.array(oneOf(BARS)).max(7).optional();

/** Makes the schema of each kind of effect, which takes these conditions. */
export const kindsWith =
  (conditions: Conditions) =>
  <const Type extends z.ZodType, const Shape extends z.ZodRawShape>(type: Type, does: string, shape: Shape) =>
    z.strictObject({ type, ...shape, if: conditions }).describe(does);

/** The parts of the language that name what is a game's own. A game may spell them in its own way. */
function wordsFor(names: Names) {
  const conditions = conditionsIn(names, oneOf(STATES), [aboutStatus(names)]);
  const kind = kindsWith(conditions);
  return {
    conditions,
    moment: { when: oneOf(MOMENTS), tag: names.tag.optional().describe('For "takes-status": only one with this tag') },
    cured: z.enum(['affliction', 'status', 'spell', 'lasting']),
    curedTag: { tag: names.tag.optional().describe('For "status": only one with this tag') },
    effects: [
      kind(z.literal('status'), "One of the game's statuses. Given only a tag, the sufferer picks", {
        to: recipient,
        ...whichStatus(names),
      }),
      kind(z.literal('forced-roll'), 'A roll that an extension provides', { to: recipient, roll: names.roll }),
    ] as const,
  };
}

export type Words = ReturnType<typeof wordsFor>;

export function languageOf(names: Names, { conditions, moment, cured, curedTag, effects }: Words = wordsFor(names)) {
  const [kind, to, { amount }] = [kindsWith(conditions), recipient, names];
  const modifiers = modifiersIn(names, conditions);

  const INSTANT = [
    kind(z.literal('damage'), 'Several add up to one blow', {
      to,
      dice: amount,
      ignoresArmor: z.boolean().optional(),
      nonLethal: z.boolean().optional(),
    }),
    kind(z.literal('heal'), 'Restores HP', { to, dice: amount, transfer: maybe('The healer loses as much HP') }),
    ...effects,
    kind(z.literal('bonus'), 'Adds to a roll, to damage, to armor or to healing', {
      to,
      value: z.int().min(-5).max(5).default(0),
      dice: amount.optional().describe('Added to the value: 1d4, or level'),
      lasts,
      on: z.enum(MODIFIED).default('any').describe('"Any" is every check'),
      againstTarget: maybe("Only against this move's target"),
      againstMover: maybe("Only against the mover, and until the mover's next turn"),
      stacks: maybe('Its value adds to what this move gave before, and does not replace it'),
    }),
    kind(edge, 'Roll one more die and drop the worst or the best, or roll a miss once more', {
      to,
      lasts,
      on: z.enum(ROLLS).default('any'),
      againstTarget: maybe("Only against this move's target"),
    }),
    kind(z.literal('cure'), 'Takes something away. Where there are several, the mover picks one', {
      to,
      what: cured
        .default('affliction')
        .describe('An affliction is a harmful lasting effect; a spell is whatever a spell left behind'),
      name: words(30).optional().describe('Only what has this name or tag'),
      ...curedTag,
      all: maybe('Every one that fits'),
      transfer: maybe('The mover gets it instead'),
    }),
    kind(z.literal('mana'), 'Gives mana back, or with a minus takes it away', { to, dice: amount }),
    kind(z.literal('bar'), 'Adds to any bar, or with a minus takes from it. Armor does not count', {
      to,
      bar: names.bar,
      dice: amount,
    }),
    kind(z.literal('temp-hp'), 'HP that are lost first, and that a rest ends. Of two lots, the larger stays', {
      to,
      dice: amount,
    }),
    kind(z.literal('spend'), 'Takes stacks off a lasting effect, which ends with its last', {
      to: to.default('self'),
      name: words(30),
      count: unrolled(names).default('1'),
    }),
    kind(z.literal('pay'), 'The mover pays the costs of a move that is only "staked"', {}),
    kind(z.literal('amplify'), "Strengthens the outcome's other effects, but not its costs", {
      what: oneOf(AMPLIFIED),
    }),
    kind(z.literal('say'), "A line of chat, under the move's name", {
      text: words(200),
      dice: amount.optional().describe('A figure to end it with, such as margin'),
    }),
    kind(z.enum(['drop-weapon', 'drop-shield', 'spend-ammo']), 'They lose it', { to }),
    kind(z.literal('cancel'), 'Stops the move that an Interrupt answers, or the blow in an "attacked" trigger', {}),
    kind(z.literal('flee'), 'They get away from the fight', { to: to.default('self') }),
    kind(z.literal('let-go'), 'In the trigger of an upkeep: ends what is being kept up', {}),
    kind(z.literal('noise'), "The mover's HUD shouts", {}),
  ] as const;

  const triggersOf = <Effect extends z.ZodType>(effect: Effect) =>
    z
      .array(
        z.strictObject({
          ...moment,
          if: conditions,
          chance: z.int().min(2).max(6).optional().describe('Only on a d6 of this or more'),
          asks: maybe('Its owner is asked whether to use it'),
          oncePerFight: z.boolean().optional(),
          effects: z.array(effect).min(1).max(4),
        }),
      )
      .max(3)
      .optional();

  const lesserTriggers = triggersOf(z.discriminatedUnion('type', INSTANT));

  const duration = {
    rounds: z.int().min(1).max(20).optional().describe('It ends after so many of their turns, or with the fight'),
    until: z.array(oneOf(ENDINGS)).max(13).optional().describe('Any one of these ends it, and so does a rest'),
    upkeep: z
      .strictObject({ modifiers, prevents, triggers: lesserTriggers })
      .optional()
      .describe('What the caster bears while it lasts. They may let go'),
  };

  // What a status does, and what ends it. A sheet keeps a copy.
  const lastingRules = z.object({
    tag: words(30).optional().describe('A family that cures and conditions can name: "disease"'),
    nature: z.enum(['helpful', 'harmful']).optional().describe('Left out, it is worked out from what it does'),
    prevents,
    forbids: z
      .strictObject(whichMoves(names))
      .optional()
      .describe('Moves that its bearer cannot use, passive ones too'),
    redirects: oneOf(REDIRECTS).optional().describe('The giver is whoever left it'),
    stats: recordOf(z.int().min(-20).max(20), 80, names.stat)
      .optional()
      .describe("Added to the bearer's stats, in checks and in amounts"),
    modifiers,
    stacks: z
      .int()
      .min(1)
      .max(MOST_STACKS)
      .optional()
      .describe('Given again, it adds up, to so many. Its stats and modifiers count once for each stack'),
    hours: z.number().min(0.01).max(720).optional().describe('It ends after so long in real time, and no rest ends it'),
    outlastsRest: maybe('No rest ends it'),
    triggers: lesserTriggers,
    charges: amount.optional().describe('It ends once its triggers have worked so many times'),
    ...duration,
  });

  const effect = z.discriminatedUnion('type', [
    ...INSTANT,
    kind(z.literal('lasting'), 'Stays on a sheet, where it can modify, prevent and trigger', {
      to,
      name: words(30).describe('As it reads after "is": "held", "blessed"'),
      holds: z.boolean().default(false).describe('Takes the moves of both victim and caster'),
      ...lastingRules.shape,
      count: amount.optional().describe('How many stacks this gives; empty for 1'),
      roundsDice: amount.optional().describe('Rolled for how many rounds it lasts, up to 20: 1d4, or margin'),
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

  return { names, conditions, modifiers, triggers: triggersOf(effect), effect, lastingRules };
}

export type Language = ReturnType<typeof languageOf>;
export type Effect = z.output<Language['effect']>;
export type EffectOf<Type> = Extract<Effect, { type: Type }>;
export type Trigger = NonNullable<z.output<Language['triggers']>>[number];
export type LastingRules = z.output<Language['lastingRules']>;

export const recipientOf = (one: Effect): Recipient => ('to' in one ? one.to : 'self');

export const isOnTarget = (one: Effect): boolean => recipientOf(one) === 'target';
export const isOnSelf = (one: Effect): boolean => recipientOf(one) === 'self';

const hinders = ({ on, amount = '', edge }: StandingModifier): boolean =>
  (takesAway(amount) || edge === 'disadvantage') !== isBurden(on);

/** Undefined for one that is only a word on the sheet. */
export function natureOf({
  nature,
  prevents = [],
  forbids,
  redirects,
  stats = {},
  modifiers = [],
  triggers = [],
}: LastingRules): LastingRules['nature'] {
  const changes = Object.values(stats);
  const parts = prevents.length + modifiers.length + triggers.length + changes.length;
  if (nature || (parts === 0 && !forbids && !redirects)) return nature;
  if (redirects) return redirects === 'to-giver' ? 'helpful' : 'harmful';
  const hurts = triggers.every(({ effects }) => effects.every((one) => isOnSelf(one) && isHarm(one)));
  const helps =
    prevents.includes('being-targeted') || !modifiers.every(hinders) || !hurts || changes.some((by) => by > 0);
  return helps && !prevents.includes('moves') ? 'helpful' : 'harmful';
}

export function isHarm(one: Effect): boolean {
  switch (one.type) {
    case 'bonus':
      return (one.value < 0 || takesAway(one.dice ?? '')) !== isBurden(one.on);
    case 'advantage':
    case 'disadvantage':
    case 'reroll':
      return (one.type === 'disadvantage') !== isBurden(one.on);
    case 'lasting':
      return one.holds || (natureOf(one) ?? (isOnSelf(one) ? 'helpful' : 'harmful')) === 'harmful';
    case 'mana':
    case 'bar':
      return takesAway(one.dice);
    case 'flee':
      return one.to !== 'self' && one.to !== 'party';
    default:
      return !['heal', 'cure', 'cancel', 'summon', 'empower', 'let-go', 'amplify', 'say', 'temp-hp'].includes(one.type);
  }
}

export const harmsTarget = (one: Effect): boolean => isOnTarget(one) && isHarm(one);

export const harmsOthers = (one: Effect): boolean => !isOnSelf(one) && isHarm(one);

/** What the mover pays: harm to themselves, or an opening for their target. */
export function isCost(one: Effect): boolean {
  if (one.type === 'bonus' && one.againstMover) return one.value > 0;
  return isOnSelf(one) && isHarm(one);
}
