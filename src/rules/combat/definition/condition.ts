/** What a move, an effect, a modifier or a trigger can be made to depend on. */

import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import { hasDice, type Names } from './names.ts';

/** Each as it reads after "is". */
export const STATES = {
  outnumbered: 'outnumbered',
  alone: 'without allies',
  leader: 'the one who started their side',
  attacker: 'among the attackers',
  unmoved: 'yet to make a move',
  unhurt: 'unhurt',
  wounded: 'at half HP or less',
  fighting: 'in a fight',
  'taking-turns': 'in a fight whose turns have begun',
  'unable-to-move': 'unable to move',
  armored: 'in armor',
  shielded: 'holding a shield',
  unarmed: 'unarmed',
  'melee-weapon': 'holding a melee weapon',
  'ranged-weapon': 'holding a ranged weapon',
  'precise-weapon': 'holding a precise weapon',
  'with-ammo': 'carrying ammo',
  ally: 'an ally',
  enemy: 'an enemy',
  marked: 'the one whom the effect is about',
};
export type State = keyof typeof STATES;

export const oneOf = <Word extends string>(table: Record<Word, string>) =>
  z.enum(Object.keys(table) as [Word, ...Word[]]);

const of = z.enum(['self', 'target']).default('self').describe('The target is the other party, whoever began it');
const not = z.boolean().optional().describe('It must not be so');

/** For an effect or a condition about one of the game's own statuses. */
export const whichStatus = ({ status, tag }: Names) => ({
  name: status.optional().describe("One of the game's statuses"),
  tag: tag.optional().describe('Without a name: any that has this tag'),
});

export const aboutStatus = (names: Names) =>
  z
    .strictObject({ type: z.literal('status'), of, ...whichStatus(names), not })
    .describe("Someone has one of the game's statuses");

/** A formula that gives the same result each time. */
export const unrolled = ({ amount }: Names): z.ZodType<string, string> =>
  amount.refine((text) => !hasDice(text), 'is not rolled, so it cannot have dice');

/** Picks out moves by id or by tag. With neither, it is every move. */
export const whichMoves = ({ move, moveTag }: Names) => ({
  which: z.array(move).min(1).max(8).optional().meta({ title: 'Moves' }),
  tags: z.array(moveTag).min(1).max(8).optional().describe('Or any move that has one of these tags'),
});

export interface WhichMoves {
  which?: string[] | undefined;
  tags?: string[] | undefined;
}

export function conditionsIn(names: Names, state: z.ZodType<State>, more: ReturnType<typeof aboutStatus>[]) {
  const single = [
    z.strictObject({ type: z.literal('state'), of, is: state, not }).describe('How someone stands now'),
    z
      .strictObject({
        type: z.literal('has'),
        of,
        name: words(30).describe('Its name or its tag'),
        least: z.int().min(1).max(MOST_STACKS).optional().describe('With at least so many stacks'),
        not,
      })
      .describe('Someone has a lasting effect or a summoned ally'),
    z
      .strictObject({ type: z.literal('move'), ...whichMoves(names), not })
      .describe('The move being made is one of these'),
    z
      .strictObject({ type: z.literal('knows'), of, ...whichMoves(names), not })
      .describe('Someone has one of these passive moves'),
    z
      .strictObject({ type: z.literal('result'), results: z.array(names.result).min(1).max(4), not })
      .describe("The move's roll is one of these"),
    z
      .strictObject({ type: z.literal('tag'), of, name: names.trait, not })
      .describe('Someone, or the weapon in their hand, has a tag'),
    z
      .strictObject({
        type: z.literal('formula'),
        formula: unrolled(names).describe('Such as: hp < target.hp or fight.round > 2'),
        not,
      })
      .describe('A formula with no dice is so'),
    ...more,
  ] as const;
  const any = z
    .strictObject({
      type: z.literal('any'),
      of: z.array(z.discriminatedUnion('type', single)).min(2).max(4).meta({ title: 'Conditions' }),
      not,
    })
    .describe('At least one of several conditions is so');
  return z
    .array(z.discriminatedUnion('type', [...single, any]))
    .max(4)
    .optional()
    .meta({ title: 'Conditions' });
}

export const MOST_STACKS = 20;

export type Conditions = ReturnType<typeof conditionsIn>;
export type Condition = NonNullable<z.output<Conditions>>[number];

/** Those that ask something themselves, taken out of any "any". */
export const leavesOf = (conditions: Condition[] = []): Condition[] =>
  conditions.flatMap((one) => (one.type === 'any' ? one.of : one));

export const asksOfMove = (conditions: Condition[] | undefined): boolean =>
  leavesOf(conditions).some(({ type }) => type === 'move' || type === 'result');

export const asksOfTarget = (condition: Condition): boolean =>
  leavesOf([condition]).some((one) =>
    one.type === 'formula' ? one.formula.includes('target.') : 'of' in one && one.of === 'target',
  );
